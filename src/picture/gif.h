// Writing a looping GIF, a frame at a time.
#pragma once

#include <string>

#include "picture/image.h"

namespace monty {

class GifWriter {
 public:
  GifWriter(int width, int height);

  /// Adds an opaque frame, shown for `hundredths` of a second.
  void add(const Image& frame, int hundredths);
  /// The file's bytes.
  std::string finish();
};

}  // namespace monty
