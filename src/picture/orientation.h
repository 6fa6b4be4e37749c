// Cameras store a picture as the sensor lay, with a note of which way is up.
#pragma once

#include <string_view>

#include "picture/image.h"

namespace monty {

/// The orientation, 1 to 8, in a block of EXIF data with or without its "Exif" prefix. 1 if there is none.
int exif_orientation(std::string_view exif);

/// Turns and mirrors a stored picture. TIFF numbers its orientations as EXIF does.
Image upright(Image stored, int orientation);

}  // namespace monty
