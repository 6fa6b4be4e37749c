#!/usr/bin/env bash
# windows.sh [TARGET...]: builds monty.exe and monty.com in build/windows/, or else those targets.
set -euo pipefail
# shellcheck source=scripts/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/cross.sh"

need build sources windows
toolchain=$root/third_party/mingw.cmake
cross_configure windows "$build_folder/windows" "$(x86_64-w64-mingw32-g++-posix --version; cat "$toolchain")" \
  cmake --toolchain "$toolchain"
cross_build "$build_folder/windows" "${@:-all}"
