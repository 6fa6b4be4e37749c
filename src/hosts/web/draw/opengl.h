// WebGL 2, which is OpenGL ES 3 to us.
#pragma once

#include <GLES3/gl3.h>

namespace monty {

inline const char* glsl_version() { return "#version 300 es"; }

}  // namespace monty
