// Changing the size of a picture made of pixels.
#pragma once

#include "picture/image.h"

namespace monty {

/// Each pixel counts in proportion to its alpha, so the colour of transparent ones cannot seep in.
Image resized(const Image& image, int width, int height);

}  // namespace monty
