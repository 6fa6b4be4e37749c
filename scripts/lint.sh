#!/usr/bin/env bash
# lint.sh [--all]: runs every linter, so that one run shows every finding. --all is passed to tidy.py.
set -euo pipefail
# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"
cd "$root"
shopt -s globstar nullglob

need_node
need_actionlint
need_emscripten
scripts/web.sh  # clang-tidy reads the browser's files as that build compiles them
tools=tests/web/node_modules/.bin
page=src/hosts/web/page
ours() { git ls-files --cached --others --exclude-standard "$@"; }
mapfile -t shell_scripts < <(ours '*.sh')
# The experiments' own programs are shown in the editor, and stored figures hold their very text.
mapfile -t python_scripts < <(ours '*.py' ':!tests/data' ':!tests/bench/python_programs' ':!assets' ':!src/topics')

failed=()
check() {
  echo "== $1" >&2
  "${@:2}" || failed+=("$1")
}

check clang-format "clang-format$llvm_suffix" --dry-run --Werror {src,tests}/**/*.{cpp,h}
check shellcheck shellcheck --external-sources run .ci/run "${shell_scripts[@]}"
check flake8 /usr/bin/flake8 --max-line-length 120 "${python_scripts[@]}"
check mypy /usr/bin/mypy --strict --cache-dir "$build_folder/mypy" {packaging,scripts}/*.py
check prettier "$tools/prettier" --print-width 120 --log-level warn --check "$page"/**/*.{ts,css} tests/web/*.js
check eslint "$tools/eslint" --config tests/web/eslint.config.js "$page" tests/web
check "tsc, on the page" "$tools/tsc" --project "$page"
check "tsc, on its worker" "$tools/tsc" --project "$page/worker"
check actionlint actionlint .github/workflows/*.yml
check clang-tidy scripts/tidy.py --program "clang-tidy$llvm_suffix" --jobs "$jobs" \
  --sysroot "$(em-config CACHE)/sysroot" "$@" "$build_folder"

((${#failed[@]} == 0)) || fail "findings from ${failed[*]}"
