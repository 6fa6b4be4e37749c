# shellcheck shell=bash
# What the builds for the browser and for Windows share. Their libraries are kept in the user's cache.
# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"

recipe=$root/third_party/from_source
stamp() { cat "$@" | sha256sum | cut -c 1-12; }
sources=$cache/sources-$(stamp "$recipe/sources.txt")

# Speaks only if it fails.
quietly() {
  local said
  said=$("$@" 2>&1) || fail "$said"
}

# cross_configure HOST FOLDER TOOLS CMAKE...: builds the host's libraries unless they are cached, and configures Monty
# in FOLDER. CMAKE... is how CMake is called for that host, and TOOLS is a text that changes when its compiler does.
cross_configure() {
  local host=$1 folder=$2 tools=$3 libraries options
  local cmake=("${@:4}" -G Ninja --log-level=WARNING)
  libraries=$cache/$host-libraries-$(stamp "$recipe"/{*.txt,"$host.cmake"} <(echo "$tools"))

  if [[ ! -f $libraries/finished ]]; then
    "$recipe/fetch.sh" "$sources"
    quietly "${cmake[@]}" --fresh -S "$recipe" -B "$cache/$host-libraries-build" -DHOST="$host" -DSOURCES="$sources" \
      -DCMAKE_INSTALL_PREFIX="$libraries"
    cmake --build "$cache/$host-libraries-build" --parallel "$jobs" --target install | grep -v -- '^-- '
    touch "$libraries/finished"
  fi

  read -ra options <<<"${MONTY_CMAKE_OPTIONS-}"
  grep -qsx "MONTY_LIBRARIES:PATH=$libraries" "$folder/CMakeCache.txt" &&
    grep -qsx "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || options+=(--fresh)
  quietly "${cmake[@]}" -S "$root" -B "$folder" -DMONTY_LIBRARIES:PATH="$libraries" "${options[@]}"
}

# cross_build FOLDER TARGET...
cross_build() {
  cmake --build "$1" --parallel "$jobs" --target "${@:2}" | sed -uE '/Re-checking globbed|^ninja: no work to do/d'
}
