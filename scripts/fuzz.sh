#!/usr/bin/env bash
# fuzz.sh BUILD_FOLDER: fuzzes each target. A find lands in tests/data/fuzz/, where `./run test` fails until it is mended.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

failed=()
for kept in "$root"/tests/data/fuzz/${MONTY_FUZZ_TARGET:-*}/; do
  target=$(basename "$kept")
  corpus=$1/corpus/$target
  mkdir -p "$corpus"
  if MONTY_FUZZ_TARGET=$target "$1/tests/fuzz/fuzzer" -max_total_time="${MONTY_FUZZ_SECONDS:-60}" -timeout=25 -len_control=0 \
    -report_slow_units=25 -artifact_prefix="$kept" "$corpus" "$kept" &>"$corpus.log"; then
    echo "$target: $(tail -n 1 "$corpus.log")"
  else
    echo "$target: failed, see $corpus.log"
    failed+=("$target")
  fi
done
((${#failed[@]} == 0)) || fail "fuzzing found faults in: ${failed[*]}"
