// OpenGL 3.3. Windows exports only version 1.1, so each function is asked of the driver when it is first called.
#pragma once

#include <SDL_video.h>

// With these, the header declares the functions, whose types we need, and leaves out <windows.h>.
#define GL_GLEXT_PROTOTYPES
#ifndef APIENTRY
#define APIENTRY WINAPI
#define WINAPI __stdcall
#endif
#include <GL/glcorearb.h>

namespace monty {

template <typename Function>
struct GlFunction;

template <typename Result, typename... Arguments>
struct GlFunction<Result(Arguments...)> {
  const char* name;
  Result (*address)(Arguments...) = nullptr;

  Result operator()(Arguments... arguments) {
    if (address == nullptr) address = reinterpret_cast<decltype(address)>(SDL_GL_GetProcAddress(name));
    return address(arguments...);
  }
};

// Within our namespace these stand in for the real ones. One that is missing here is missing at link time.
#define MONTY_GL(name) inline GlFunction<decltype(::name)> name{#name};
MONTY_GL(glAttachShader)
MONTY_GL(glBindBuffer)
MONTY_GL(glBindFramebuffer)
MONTY_GL(glBindTexture)
MONTY_GL(glBindVertexArray)
MONTY_GL(glBlendFunc)
MONTY_GL(glBufferData)
MONTY_GL(glCheckFramebufferStatus)
MONTY_GL(glClear)
MONTY_GL(glClearColor)
MONTY_GL(glCompileShader)
MONTY_GL(glCreateProgram)
MONTY_GL(glCreateShader)
MONTY_GL(glDeleteBuffers)
MONTY_GL(glDeleteFramebuffers)
MONTY_GL(glDeleteProgram)
MONTY_GL(glDeleteShader)
MONTY_GL(glDeleteTextures)
MONTY_GL(glDeleteVertexArrays)
MONTY_GL(glDisable)
MONTY_GL(glDrawElements)
MONTY_GL(glEnable)
MONTY_GL(glEnableVertexAttribArray)
MONTY_GL(glFramebufferTexture2D)
MONTY_GL(glGenBuffers)
MONTY_GL(glGenFramebuffers)
MONTY_GL(glGenTextures)
MONTY_GL(glGenVertexArrays)
MONTY_GL(glGetProgramInfoLog)
MONTY_GL(glGetProgramiv)
MONTY_GL(glGetString)
MONTY_GL(glGetUniformLocation)
MONTY_GL(glLinkProgram)
MONTY_GL(glReadPixels)
MONTY_GL(glScissor)
MONTY_GL(glShaderSource)
MONTY_GL(glTexImage2D)
MONTY_GL(glTexParameteri)
MONTY_GL(glTexSubImage2D)
MONTY_GL(glUniform2f)
MONTY_GL(glUseProgram)
MONTY_GL(glVertexAttribPointer)
MONTY_GL(glViewport)
#undef MONTY_GL

inline const char* glsl_version() { return "#version 330 core"; }

}  // namespace monty
