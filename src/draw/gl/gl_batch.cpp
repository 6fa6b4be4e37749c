#include "draw/gl/gl_batch.h"

#include <stdexcept>
#include <string>

#include "core/embedded.h"
#include "core/messages.h"
#include "draw/opengl.h"

namespace monty {
namespace {

/// A full batch is sent at once, so its 16-bit indices cannot overflow.
constexpr int most_quads = 4096;

void attach_shader(GLuint program, GLenum stage, std::string_view name) {
  // The files leave the version out, so that the same ones serve GLSL ES.
  const std::string source = glsl_version() + ('\n' + std::string(embedded(name)));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

GLuint link_program() {
  const GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, "stage.vert");
  attach_shader(program, GL_FRAGMENT_SHADER, "stage.frag");
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  std::array<char, 512> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw std::runtime_error(tr("the graphics driver refused Monty's shaders: {log}", log.data()));
}

void describe_attribute(GLuint location, int count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(Vertex), reinterpret_cast<void*>(offset));
}

}  // namespace

Batch::Batch() : program_(link_program()) {
  glGenVertexArrays(1, &layout_);
  glBindVertexArray(layout_);
  glGenBuffers(2, buffers_.data());
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  describe_attribute(0, 3, GL_FLOAT, offsetof(Vertex, x));
  describe_attribute(1, 4, GL_FLOAT, offsetof(Vertex, u));
  describe_attribute(2, 4, GL_FLOAT, offsetof(Vertex, half_width));
  describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));

  std::vector<GLushort> indices;
  for (int quad = 0; quad < most_quads; ++quad) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(static_cast<GLushort>(4 * quad + corner));
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(GLushort), indices.data(), GL_STATIC_DRAW);
}

Batch::~Batch() {
  glDeleteBuffers(2, buffers_.data());
  glDeleteVertexArrays(1, &layout_);
  glDeleteProgram(program_);
}

void Batch::begin(Box viewport) const {
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glUseProgram(program_);
  glUniform2f(glGetUniformLocation(program_, "viewport"), viewport.width, viewport.height);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Batch::add(const Texture& texture, const std::array<Vertex, 4>& corners) {
  if (texture.id() != texture_ || vertices_.size() == 4 * most_quads) flush();
  texture_ = texture.id();
  vertices_.insert(vertices_.end(), corners.begin(), corners.end());
}

void Batch::flush() {
  if (vertices_.empty()) return;
  glBindTexture(GL_TEXTURE_2D, texture_);
  glBufferData(GL_ARRAY_BUFFER, vertices_.size() * sizeof(Vertex), vertices_.data(), GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(vertices_.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
  vertices_.clear();
}

}  // namespace monty
