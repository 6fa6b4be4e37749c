#!/usr/bin/env bash
# package.sh [--accept-outdated] [linux|windows|web]...: puts those parts of a release, or all three, in dist/ with their
# checksums. Without the option, it refuses to build from a source that lacks one of Debian's updates.
set -euo pipefail
# shellcheck source=scripts/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/cross.sh"
umask 022

version=$(sed -n 's/^project(Monty VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
stage=$build_folder/package
dist=$root/dist

# Debian's libtiff needs JBIG-KIT, which is under the GPL. This builds the same source without it, and prints its folder.
own_libtiff() {
  local made=$sources/tiff-without-jbig
  if [[ ! -f $made/libtiff.so.6.source ]]; then
    "$recipe/fetch.sh" "$sources"
    quietly cmake -G Ninja -S "$sources/tiff" -B "$stage/tiff" -DCMAKE_BUILD_TYPE=Release -DCMAKE_SKIP_RPATH=ON -Djbig=OFF \
      -Dtiff-{tools,tests,contrib,docs}=OFF
    quietly cmake --build "$stage/tiff" --parallel "$jobs" --target tiff
    install -D --strip "$stage/tiff/libtiff/libtiff.so.6" "$made/libtiff.so.6"
    cp "$sources/tiff/LICENSE.md" "$made/libtiff.so.6.txt"
    echo "libtiff.so.6 tiff $(dpkg-parsechangelog -l "$sources/tiff/debian/changelog" -S Version)" >"$made/libtiff.so.6.source"
  fi >&2
  echo "$made"
}

package_linux() {
  local name own
  name=monty-$version-linux-$(uname -m)
  need build sources package
  build monty
  rm -f "$dist"/monty*.{deb,tar.gz}
  cpack --config "$build_folder/CPackConfig.cmake" -B "$stage" >&2
  mv "$stage"/*.deb "$dist"

  own=$(set -e && own_libtiff)
  cmake --install "$build_folder" --prefix "$stage/$name" --strip >/dev/null
  "$root/packaging/bundle-libraries.sh" "$stage/$name" "$own"
  tar --create --gzip --owner=0 --group=0 --sort=name --directory "$stage" --file "$dist/$name.tar.gz" "$name"
}

zip_up() { (cd "$stage" && zip --quiet -9 -X --recurse-paths "$dist/$1.zip" "$1"); }

package_windows() {
  local name=monty-$version-windows-x86_64 built=$build_folder/windows
  need zips
  "$root/scripts/windows.sh" >&2
  rm -f "$dist"/monty-*-windows-*
  mkdir "$stage/$name"
  for program in monty.exe monty.com; do x86_64-w64-mingw32-strip -o "$stage/$name/$program" "$built/$program"; done
  "$root/packaging/licences.py" windows "$(build_folder=$built cached MONTY_LIBRARIES)" >"$stage/$name/licences.txt"
  zip_up "$name"
  cat /usr/share/doc/nsis/copyright >>"$stage/$name/licences.txt"
  makensis -V2 -WX -DVERSION="$version" -DFILES="$stage/$name" -DICON="$built/src/monty.ico" \
    -DOUTPUT="$dist/$name-setup.exe" "$root/packaging/windows/installer.nsi"
}

package_web() {
  local name=monty-$version-site
  need zips
  "$root/scripts/web.sh" >&2
  rm -f "$dist"/monty-*-site.zip
  cp -r "$build_folder/web" "$stage/$name"
  zip_up "$name"
  cp "$build_folder/web/monty.html" "$dist"
}

# check_sources PART...: Linux links Debian's own libraries, but for libtiff.
check_sources() {
  local names=(tiff) status=0
  [[ $* == linux ]] || mapfile -t names < <(awk '/^[^#]/ { print $1 }' "$recipe/sources.txt")
  need sources
  "$recipe/fetch.sh" "$sources" "${names[@]}" </dev/null >&2 || status=$?
  ((status == 0 || status == 3)) || exit "$status"
  [[ $status == 0 || -n $accepts_outdated ]] ||
    fail "a source may be out of date. Remove $cache and try again with a mirror that has the update," \
      "or release it as it is with ./run package --accept-outdated"
}

accepts_outdated=
parts=()
for word; do
  if [[ $word == --accept-outdated ]]; then accepts_outdated=yes; else parts+=("$word"); fi
done
set -- "${parts[@]}"
(($# > 0)) || set -- linux windows web
for part; do
  [[ $(type -t "package_$part") == function ]] || fail "'$part' is not a part; use any of: linux windows web"
done
check_sources "$@"
rm -rf "$stage"
mkdir -p "$stage" "$dist"
for part; do "package_$part"; done
# A source without its Debian half has no licence to pass on. The QR library has it from its installed package.
grep -v '^#\|^qr-code-generator ' "$recipe/sources.txt" | while read -r source _; do
  [[ ! -d $sources/$source || -d $sources/$source/debian ]] ||
    fail "$source came without its patches and licence; remove $cache, and try another mirror with MONTY_MIRROR"
done
cd "$dist"
sha256sum monty* | tee SHA256SUMS
