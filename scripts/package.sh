#!/usr/bin/env bash
# Puts a .deb and a tarball of the built program in dist/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
umask 022

stage=$build_folder/package
name=monty-$(cached CMAKE_PROJECT_VERSION)-linux-$(uname -m)
rm -rf "$stage"
mkdir -p "$stage" "$root/dist"

cpack --config "$build_folder/CPackConfig.cmake" -B "$stage" >&2

cmake --install "$build_folder" --prefix "$stage/$name" --strip >/dev/null
"$root/packaging/bundle-libraries.sh" "$stage/$name"
tar --create --gzip --owner=0 --group=0 --sort=name --directory "$stage" --file "$stage/$name.tar.gz" "$name"

rm -f "$root"/dist/monty*.{deb,tar.gz}
mv "$stage"/*.{deb,tar.gz} "$root/dist"
ls "$root"/dist/monty*.{deb,tar.gz}
