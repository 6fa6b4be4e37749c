# shellcheck shell=bash
# What the scripts share. Setting up speaks only on stderr and reads nothing, since stdin and stdout are Monty's.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
jobs=${MONTY_JOBS:-$(nproc)}
build_folder=$root/build

# Debian 12's default clang, 14, rejects ordinary C++20.
export llvm_suffix=
if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then llvm_suffix=-16; fi

fail() {
  echo "run: $*" >&2
  exit 1
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# need GROUP...: installs what is missing of those groups in packages.txt.
need() { "$root/scripts/install-packages.sh" "$@" </dev/null >&2; }

# The generator is named in the environment, so that a folder which has one keeps it.
configure() {
  local options
  read -ra options <<<"${MONTY_CMAKE_OPTIONS-}"
  # A cache that was moved or copied with its checkout is of no use.
  [[ $(cached CMAKE_HOME_DIRECTORY) -ef $root ]] || options+=(--fresh)
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$build_folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    "${options[@]}" </dev/null >&2
}

# build TARGET...: says nothing when there is nothing to do.
build() {
  is_configured || configure
  cmake --build "$build_folder" --parallel "$jobs" --target "$@" </dev/null 2>&1 |
    sed -uE '/Re-checking globbed directories|^ninja: no work to do|\] Built target /d' >&2
}

is_configured() {
  [[ -f $build_folder/build.ninja || -f $build_folder/Makefile ]] &&
    [[ $(cached CMAKE_HOME_DIRECTORY) -ef $root && $(cached CMAKE_BUILD_TYPE) == Release ]]
}

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build_folder/CMakeCache.txt" 2>/dev/null; }
