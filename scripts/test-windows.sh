#!/usr/bin/env bash
# test-windows.sh [NAME...]: tests the Windows build under Wine. Names choose among tests/windows/program_test.py alone.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need build test wine
build monty
"$root/scripts/windows.sh" all windows_tests

# A Windows of its own, which leaves the user's alone and offers to download nothing.
export WINEPREFIX=$build_folder/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
export MONTY_BUILD=$build_folder
# shellcheck disable=SC2016
exec xvfb-run -a -s '-screen 0 1366x768x24' bash -ec '
  trap "wineserver --kill" EXIT
  mkdir -p "$WINEPREFIX"
  wineserver --persistent
  wineboot --init &>/dev/null
  (($# > 1)) || wine "$MONTY_BUILD/windows/windows_tests.exe" --gtest_brief=1
  /usr/bin/python3 "$@" --verbose' bash "$root/tests/windows/program_test.py" "$@"
