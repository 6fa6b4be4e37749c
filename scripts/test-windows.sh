#!/usr/bin/env bash
# test-windows.sh [NAME...]: tests the Windows build under Wine. Names choose among tests/windows/program_test.py alone.
# With --bench, measures it instead.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if [[ -z ${MONTY_BUILD-} ]]; then
  need build test wine
  build monty
  "$root/scripts/windows.sh"
  (($# > 0)) || "$root/scripts/windows.sh" windows_tests
  MONTY_BUILD=$build_folder exec xvfb-run -a -s '-screen 0 1366x768x24' "$0" "$@"
fi

# A Windows of its own, which leaves the user's alone and offers to download nothing.
export WINEPREFIX=$build_folder/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
trap 'wineserver --kill' EXIT
mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot --init &>/dev/null

if [[ ${1-} == --bench ]]; then
  /usr/bin/python3 "$root/tests/windows/speed.py"
  exit
fi
# These need Linux's python3, or more of a regular expression than GoogleTest has on Windows.
left_out='AgainstCPython.*:OwnStory.AChanceThatWasAddedUpInFloats*'
left_out+=':Homework.AWrongGameGetsItsChance*:Homework.ErrorsAndEndlessLoops*'
# Its measure is the C library's long double, and mingw's sine and power are less exact than Monty's own.
left_out+=':Maths.NearlyAlwaysGivesTheNearestFloat'
(($# > 0)) || wine "$build_folder/windows/windows_tests.exe" --gtest_brief=1 --gtest_filter="-$left_out"
/usr/bin/python3 "$root/tests/windows/program_test.py" --verbose "$@"
