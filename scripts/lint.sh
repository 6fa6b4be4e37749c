#!/usr/bin/env bash
# lint.sh [--all]: runs every linter, so that one run shows every finding. --all is passed to tidy.py.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"
shopt -s globstar nullglob

failed=()
check() {
  echo "== $1" >&2
  "${@:2}" || failed+=("$1")
}

check clang-format "clang-format$llvm_suffix" --dry-run --Werror {src,tests}/**/*.{cpp,h}
check shellcheck shellcheck --external-sources run .ci/run {assets,packaging,scripts,tests}/**/*.sh
check flake8 /usr/bin/flake8 --max-line-length 120 scripts tests
check mypy /usr/bin/mypy --strict --cache-dir "$build_folder/mypy" scripts/*.py
check clang-tidy scripts/tidy.py --program "clang-tidy$llvm_suffix" --jobs "$jobs" "$@" "$build_folder"

((${#failed[@]} == 0)) || fail "findings from ${failed[*]}"
