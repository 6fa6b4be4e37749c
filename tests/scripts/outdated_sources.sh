#!/usr/bin/env bash
# A source that is older than Debian's update is warned of, and stops a release. apt is replaced, so no network is used.
set -euo pipefail
MONTY_CACHE=$(mktemp -d)
trap 'rm -rf "$MONTY_CACHE"' EXIT
export MONTY_CACHE MONTY_NO_APT=1 PATH=$MONTY_CACHE/bin:$PATH
# shellcheck source=scripts/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/cross.sh"

fake() { printf '#!/bin/sh\n%s\n' "$2" | install -D /dev/stdin "$MONTY_CACHE/bin/$1"; }
mirror_lists() {
  fake apt-cache "echo 'expat | 2.8.0-1 | file:/mirror trixie/main Sources'
    echo 'expat | $1 | file:/mirror bookworm-security/main Sources'"
}
fake apt-get 'echo file:/mirror'
fake dpkg-parsechangelog 'echo 2.5.0-1+deb12u2'
awk '/^[^#]/ { print $1 }' "$recipe/sources.txt" | while read -r name; do mkdir -p "$sources/$name"; done
mkdir "$sources/expat/debian"

# expect STATUS TEXT COMMAND...
expect() {
  local said status=0
  said=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $said == *"$2"* ]] || fail "${*:3} ended with $status and said: $said"
}

mirror_lists 2.5.0-1+deb12u2
expect 0 "" "$recipe/fetch.sh" "$sources" expat
mirror_lists 2.5.0-1+deb12u10
expect 3 "expat is 2.5.0-1+deb12u2, which is older than Debian's update 2.5.0-1+deb12u10" "$recipe/fetch.sh" "$sources" expat
expect 1 --accept-outdated "$root/scripts/package.sh" web
