// The pixels of a TIFF in grey, RGB, CMYK or a palette. libtiff's own way to RGBA knows few of the layouts, and gets
// some of those wrong, so it only uncompresses them.
#pragma once

#include <tiffio.h>

#include <optional>

#include "picture/image.h"

namespace monty {

/// A tag that holds one number, or its default.
template <typename Number>
Number tiff_field(TIFF* tiff, std::uint32_t tag) {
  Number value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

/// As they are stored, before any turning. Nothing if the colours are of another kind. Throws `Damaged` or `Unusable`.
std::optional<Image> read_tiff_samples(TIFF* tiff, int width, int height);

}  // namespace monty
