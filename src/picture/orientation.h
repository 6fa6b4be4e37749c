// Cameras store a picture as the sensor lay, with a note of which way is up.
#pragma once

#include <string_view>

#include "picture/image.h"

namespace monty {

/// The orientation, 1 to 8, in a block of EXIF data with or without its "Exif" prefix, or failing that in a packet of
/// XMP. 1 if neither has one.
int stated_orientation(std::string_view exif, std::string_view xmp);

/// Turns and mirrors a stored picture. TIFF numbers its orientations as EXIF does.
Image upright(Image stored, int orientation);

}  // namespace monty
