#!/usr/bin/env bash
# clean-root.sh SUITE TRIAL FILE...: tries the files as an ordinary user of a new, minimal Debian. Needs root.
set -euo pipefail

suite=$1 trial=$2 files=("${@:3}")
system=$(mktemp --directory /var/tmp/monty-root.XXXXXX)
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"

echo "Making a clean Debian $suite"
debootstrap --variant=minbase "$suite" "$system" ${MONTY_MIRROR:+"$MONTY_MIRROR"} >/dev/null
install -m 644 "${files[@]}" "$system/srv/"
names=("${files[@]##*/}")
install "$(dirname "${BASH_SOURCE[0]}")/inside-clean-root.sh" "$system/srv/"

# The mounts and the processes have namespaces of their own, so none outlives the trial.
# shellcheck disable=SC2016
unshare --mount --pid --fork --kill-child --mount-proc="$system/proc" \
  sh -ec 'mount --rbind /dev "$1/dev"; chroot "$@"' sh "$system" \
  env --ignore-environment PATH=/usr/sbin:/usr/bin:/sbin:/bin MONTY_JOBS="${MONTY_JOBS-}" \
  /srv/inside-clean-root.sh "$trial" "${names[@]/#//srv/}"
echo "The $trial passed on a clean Debian $suite"
