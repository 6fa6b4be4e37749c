#!/usr/bin/env bash
# web.sh: builds the site and monty.html in build/web/. The toolchain and the libraries are kept in the user's cache.
set -euo pipefail
# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"

need build web
need_emscripten
flags="-msimd128 -fwasm-exceptions"
recipe=$root/third_party/from_source
stamp() { cat "$@" | sha256sum | cut -c 1-12; }
sources=$cache/sources-$(stamp "$recipe/sources.txt")
libraries=$cache/web-libraries-$(stamp "$recipe"/*.txt <(emcc --version; echo "$flags"))

configure_for_web() {
  emcmake cmake -G Ninja --log-level=WARNING -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" "$@" >/dev/null 2>"$log" ||
    fail "$(cat "$log")"
}
mkdir -p "$build_folder"
log=$build_folder/web-configure.log

if [[ ! -f $libraries/finished ]]; then
  "$recipe/fetch.sh" "$sources"
  configure_for_web --fresh -S "$recipe" -B "$cache/web-libraries-build" -DCMAKE_BUILD_TYPE=MinSizeRel -DSOURCES="$sources" \
    -DCMAKE_INSTALL_PREFIX="$libraries"
  cmake --build "$cache/web-libraries-build" --parallel "$jobs" --target install | grep -v -- '^-- '
  ln -sfn "$sources" "$libraries/sources"
  touch "$libraries/finished"
fi

read -ra options <<<"${MONTY_CMAKE_OPTIONS-}"
objects=$build_folder/wasm
grep -qsx "MONTY_LIBRARIES:PATH=$libraries" "$objects/CMakeCache.txt" &&
  grep -qsx "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$objects/CMakeCache.txt" || options+=(--fresh)
configure_for_web -S "$root" -B "$objects" -DMONTY_LIBRARIES:PATH="$libraries" -DMONTY_SITE="$build_folder/web" "${options[@]}"
cmake --build "$objects" --parallel "$jobs" --target site | sed -uE '/Re-checking globbed|^ninja: no work to do/d'
