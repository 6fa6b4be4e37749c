#!/usr/bin/env bash
# Renders doors.png, goat.png and car.png from their SVGs. Run it after editing one. Needs rsvg-convert.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")"

# The doors stay at 1x, where their outlines fall on whole pixels.
rsvg-convert --output doors.png doors.svg
rsvg-convert --zoom 2 --output goat.png goat.svg
rsvg-convert --zoom 2 --output car.png car.svg
