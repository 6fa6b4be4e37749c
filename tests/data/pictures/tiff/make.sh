#!/usr/bin/env bash
# Writes one small picture in many layouts of TIFF, with ImageMagick. Its tiles overhang both edges.
set -euo pipefail
cd "$(dirname "$0")"

write() {
  local name=$1 paint='#cc6633'
  shift
  [[ $name == grey* ]] && paint='#cccccc'
  convert -size 21x18 'xc:#333333' -fill "$paint" -draw 'rectangle 17,0 20,16' -compress zip "$@" "$name.tif"
}
tiled=(-define tiff:tile-geometry=16x16)
faint=(-alpha set -channel A -evaluate set 60% +channel)
float=(-define quantum:format=floating-point)

write grey-16-tiled -type Grayscale -depth 16 "${tiled[@]}"
write grey-4 -type Grayscale -depth 4
write grey-alpha-tiled "${faint[@]}" -type GrayscaleAlpha -depth 8 "${tiled[@]}"
write grey-float-64 -type Grayscale "${float[@]}" -depth 64
write palette -type Palette
write rgb-12 -type TrueColor -depth 12 -compress none
write rgb-16-big-endian -type TrueColor -depth 16 -define tiff:endian=msb -define tiff:rows-per-strip=5
write rgb-float-16 -type TrueColor "${float[@]}" -depth 16
write rgb-float-32-planar -type TrueColor "${float[@]}" -depth 32 -interlace plane
write rgb-alpha-planar-tiled "${faint[@]}" -type TrueColorAlpha -depth 8 -interlace plane "${tiled[@]}"
write rgb-alpha-associated "${faint[@]}" -type TrueColorAlpha -depth 16 -define tiff:alpha=associated
write rgb-spare-channel "${faint[@]}" -type TrueColorAlpha -depth 8 -define tiff:alpha=unspecified
write cmyk-16 -alpha off -colorspace CMYK -depth 16
write cmyk-alpha "${faint[@]}" -colorspace CMYK -depth 8
