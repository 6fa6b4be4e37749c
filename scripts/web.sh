#!/usr/bin/env bash
# web.sh: builds the site and monty.html in build/web/.
set -euo pipefail
# shellcheck source=scripts/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/cross.sh"

need build sources web
need_emscripten
flags="-msimd128 -fwasm-exceptions"
cross_configure web "$build_folder/wasm" "$(emcc --version) $flags" \
  emcmake cmake -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" -DMONTY_SITE="$build_folder/web"
cross_build "$build_folder/wasm" site
