// Writing a looping GIF, a frame at a time.
#pragma once

#include <memory>
#include <string>

#include "picture/image.h"

namespace monty {

class GifWriter {
 public:
  GifWriter(int width, int height);
  ~GifWriter();
  GifWriter(GifWriter&&) noexcept;
  GifWriter& operator=(GifWriter&&) noexcept;

  /// Adds an opaque frame, shown for `hundredths` of a second.
  void add(const Image& frame, int hundredths);
  /// The file's bytes. Call it once, after at least one frame.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace monty
