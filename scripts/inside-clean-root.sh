#!/usr/bin/env bash
# inside-clean-root.sh deb|tarball|windows|site|clone FILE...: the part of clean-root.sh that runs in the new system.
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
  windows)
    add wine wine64 xvfb xauth libgl1 libgl1-mesa-dri unzip
    as_teacher unzip -q /srv/*.zip
    as_teacher env WINEDEBUG=-all xvfb-run -a bash -exc '
      wine monty-*/monty.com render doors-play --seed 7 --play 1,switch -o zipped.png
      wine /srv/*-setup.exe /S
      cd .wine/drive_c/users/teacher/AppData/Local/Programs
      wine Monty/monty.com render doors-play --seed 7 --play 1,switch -o ../installed.png
      cmp ../installed.png ~/zipped.png
      ls Monty/licences.txt ~/monty-*/licences.txt
      wine Monty/uninstall.exe /S
      wineserver --wait
      test ! -e Monty'
    grep -q monty-recipe zipped.png
    ;;
  site)
    add chromium python3 unzip
    as_teacher unzip -q /srv/*.zip
    ls monty-*/licences.txt
    as_teacher python3 -m http.server --bind 127.0.0.1 --directory monty-* 8000 2>/dev/null &
    for address in file:///srv/monty.html http://127.0.0.1:8000/; do
      # Chromium cannot make its sandbox inside a chroot.
      as_teacher chromium --headless --no-sandbox --disable-background-networking --disable-component-update \
        --enable-unsafe-swiftshader --virtual-time-budget=20000 --dump-dom "$address#doors-play" >page.html 2>/dev/null
      grep -q '"Door 1"\|>Door 1<' page.html
    done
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
