# shellcheck shell=bash
# The tools that do not come from apt. Each is taken from the PATH if it is there, and else kept in the user's cache.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cache=${MONTY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/monty}

# from_conda_forge NAME PROGRAM PACKAGE WANTED: puts PROGRAM on the PATH. WANTED is for the message if that cannot be done.
from_conda_forge() {
  if [[ ! -x $cache/$1/bin/$2 ]]; then
    command -v micromamba >/dev/null || fail "this needs $4: put $2 on the PATH, or install micromamba, which fetches it"
    echo "Installing $4 in $cache/$1" >&2
    micromamba create --quiet --yes --prefix "$cache/$1" --override-channels --channel conda-forge "$3" </dev/null >&2
  fi
  PATH=$cache/$1/bin:$PATH
}

need_emscripten() {
  [[ $(emcc --version 2>/dev/null) =~ \)\ 4\.[0-9] ]] || from_conda_forge emscripten emcc emscripten=4 "Emscripten 4"
}

need_actionlint() { command -v actionlint >/dev/null || from_conda_forge actionlint actionlint actionlint actionlint; }

# Node, and what tests/web/package.json lists.
need_node() {
  [[ $(node --version 2>/dev/null) =~ ^v[2-9][0-9] ]] || from_conda_forge node node 'nodejs>=20' "Node 20"
  local folder=$root/tests/web
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --no-audit --no-fund --ignore-scripts </dev/null >&2
}
