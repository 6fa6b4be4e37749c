#!/usr/bin/env bash
# inside-clean-root.sh deb|tarball|clone FILE: the part of clean-root.sh that runs in the new system.
set -euo pipefail

trial=$1 file=$2
useradd --create-home teacher
cd /home/teacher

add() { DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null; }
as_teacher() { runuser --user teacher -- "$@"; }

check_installed_under() {
  as_teacher "$1/bin/monty" render doors-play --seed 7 --play 1,switch -o game.png
  grep -q monty-recipe game.png
  (cd "$1/share" && ls applications/monty.desktop icons/*/*/apps/monty.svg man/man1/monty.1.gz zsh/*/_monty \
    bash-completion/completions/monty fish/*/monty.fish doc/monty/{NOTICES.md,licences/fonts-inter.txt})
}

apt-get update -qq
case $trial in
  deb)
    add "$file"
    check_installed_under /usr
    ;;
  tarball)
    # What any desktop has: a GL driver and the display libraries.
    add libegl1 libgl1 libgl1-mesa-dri libx{cursor1,i6,randr2,kbcommon0} libwayland-{cursor0,egl1}
    as_teacher mkdir .local
    as_teacher tar --extract --file "$file" --directory .local --strip-components=1
    check_installed_under "$PWD/.local"
    ;;
  clone)
    add git sudo
    echo 'teacher ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/teacher
    # As on a machine that has never fetched apt's lists.
    rm -r /var/lib/apt/lists/*
    as_teacher git clone --quiet --bare "$file" origin.git
    as_teacher git -c advice.detachedHead=false clone --quiet "file://$PWD/origin.git" monty
    as_teacher monty/run test
    ;;
esac
