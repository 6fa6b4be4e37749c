#!/usr/bin/env bash
# deep.sh [STEP...]: the checks that are too slow for CI, or all of them. docs/building.md says what each proves.
set -euo pipefail
# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"
cd "$root"

steps=(alone asan tsan analyzer fuzz monkey browsers windows site deb tarball debian12 debian13)

export UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="suppressions='$root/scripts/leaks.supp':print_suppressions=0"
address_and_undefined="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

# instrumented NAME COMPILER FLAGS TARGET [CMAKE OPTION...]: builds in build-NAME/, which leaves the ordinary build as it is.
instrumented() {
  cmake -B "build-$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$2" \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -fno-omit-frame-pointer $3" "${@:5}"
  cmake --build "build-$1" --parallel "$jobs" --target "$4"
}

step_alone() {
  need build
  instrumented alone g++ -O0 monty -DMONTY_TOGETHER=OFF -DMONTY_WERROR=ON
}

step_asan() {
  need build test
  instrumented asan g++ "$address_and_undefined" all
  ctest --test-dir build-asan --parallel "$jobs" --output-on-failure --no-tests=error
}

step_tsan() {
  need build test
  instrumented tsan g++ -fsanitize=thread core_tests
  # ThreadSanitizer cannot lay out its memory under the address randomisation of some newer kernels.
  setarch --addr-no-randomize build-tsan/tests/core_tests --gtest_filter='Runner.*'
}

step_analyzer() {
  need build test lint
  configure
  scripts/tidy.py --program "clang-tidy$llvm_suffix" --jobs "$jobs" --analyzer "$build_folder"
}

step_fuzz() {
  need build test fuzz
  instrumented fuzz "clang++$llvm_suffix" "$address_and_undefined -fsanitize=fuzzer-no-link" fuzzer
  scripts/fuzz.sh build-fuzz
}

step_monkey() {
  need build test
  configure
  build app_tests
  MONTY_MONKEY_EVENTS=100000 "$build_folder/tests/app_tests" --gtest_filter='Monkey.*'
  ./run test web tests/web/monkey.js
}

step_browsers() {
  need build browsers
  need_node
  build monty
  scripts/web.sh
  xvfb-run -a -s '-screen 0 1280x900x24' node --test --test-reporter=spec tests/web/other-browsers.js
}

step_windows() {
  ./run test windows
  need lint
  scripts/tidy.py --program "clang-tidy$llvm_suffix" --jobs "$jobs" --only-windows "$build_folder"
  ./run package --accept-outdated windows
  in_clean_root "$(this_debian)" windows dist/monty-*-windows-*
}

step_site() {
  ./run package --accept-outdated web
  in_clean_root "$(this_debian)" site dist/monty-*-site.zip dist/monty.html
}

in_clean_root() {
  need roots
  as_root env MONTY_JOBS="$jobs" MONTY_MIRROR="${MONTY_MIRROR-}" scripts/clean-root.sh "$@"
}

this_debian() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

step_deb() {
  ./run package --accept-outdated linux
  in_clean_root "$(this_debian)" deb dist/monty*.deb
}

# The newest Debian is the harder case: its own libraries are not the ones in the tarball.
step_tarball() {
  ./run package --accept-outdated linux
  in_clean_root trixie tarball dist/monty*.tar.gz
}

clone_passes_on() {
  need roots
  mkdir -p "$build_folder"
  git bundle create --quiet "$build_folder/monty.bundle" HEAD
  in_clean_root "$1" clone "$build_folder/monty.bundle"
}

step_debian12() { clone_passes_on bookworm; }
step_debian13() { clone_passes_on trixie; }

for step; do
  [[ $(type -t "step_$step") == function ]] || fail "'$step' is not a step; use any of: ${steps[*]}"
done

if (($# == 1)); then
  "step_$1"
  exit
fi

# A process for each step, since bash ignores `set -e` in a function whose failure is being tested.
(($# > 0)) || set -- "${steps[@]}"
failed=()
for step; do
  echo "== $step" >&2
  scripts/deep.sh "$step" || failed+=("$step")
done
((${#failed[@]} == 0)) || fail "these steps failed: ${failed[*]}"
echo "Passed: $*"
