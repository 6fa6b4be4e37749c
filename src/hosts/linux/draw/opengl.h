// OpenGL 3.3 or OpenGL ES 3, whichever the window has, through libepoxy.
#pragma once

#include <epoxy/gl.h>

namespace monty {

inline const char* glsl_version() { return epoxy_is_desktop_gl() ? "#version 330 core" : "#version 300 es"; }

}  // namespace monty
