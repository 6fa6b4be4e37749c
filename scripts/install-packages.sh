#!/usr/bin/env bash
# install-packages.sh GROUP...: installs those packages of the groups in packages.txt that are missing.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[[ -z ${MONTY_NO_APT-} ]] || exit 0

mapfile -t wanted < <(
  for group; do sed -n "s/^$group  *//p" "$root/scripts/packages.txt"; done |
    sed "s/@/$llvm_suffix/g" | tr ' ' '\n' | sort -u
)

if ! command -v apt-get >/dev/null; then
  printf '  %s\n' "${wanted[@]}"
  fail "there is no apt here: install your system's equivalents of the Debian packages above, and set MONTY_NO_APT=1"
fi

mapfile -t missing < <(
  dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
    sed -n 's/^installed //p' | sort -u | comm -13 - <(printf '%s\n' "${wanted[@]}")
)
((${#missing[@]} > 0)) || exit 0

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"; }
install_missing() { apt_get install --yes --no-install-recommends "${missing[@]}"; }
give_up() { fail "$1: as root, run apt-get install ${missing[*]}"; }

((EUID == 0)) || command -v sudo >/dev/null || give_up "packages are missing and there is no sudo"
echo "Installing ${missing[*]}"
# apt's lists are fetched only when they prove absent or stale. One unreachable source among them need not stop us.
if ! { apt-get install --simulate "${missing[@]}" &>/dev/null && install_missing; }; then
  apt_get update || true
  install_missing || give_up "could not install the packages"
fi
