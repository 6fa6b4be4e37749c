#!/usr/bin/env bash
# icon.sh SVG ICO: draws the icon at each size that Windows asks for, up to a display scale of 200%.
set -euo pipefail

scratch=$(mktemp --directory)
trap 'rm -r "$scratch"' EXIT
for side in 16 20 24 32 40 48 64 256; do rsvg-convert --width "$side" --height "$side" --output "$scratch/$side.png" "$1"; done
icotool --create --output "$2" "$scratch"/??.png --raw "$scratch/256.png"
