#!/usr/bin/env bash
# bundle-libraries.sh PREFIX: gives an installed Monty its own copies of the libraries that a desktop may lack.
set -euo pipefail

program=$1/bin/monty
libraries=$1/lib/monty
licences=$1/share/doc/monty/licences

# The GL driver is the system's, and would be handed our copy of any library that it shares with us.
runtime='ld-linux.*|libc|libm|libdl|libpthread|librt|libstdc\+\+|libgcc_s'
shared_with_driver='libz|libzstd|liblzma|libexpat|libffi|libdrm|libgbm'
display='libX11.*|libxcb.*|libXext|libXfixes|libXcursor|libXi|libXrandr|libwayland-.*|libxkbcommon'

declare -A path_of
while read -r name _ path _; do path_of[$name]=$path; done < <(ldd "$program" | grep -F '=>')

add_notice() {
  local package
  # dpkg knows a library under /lib or under /usr/lib, and ldd may name either.
  package=$(dpkg-query --search "*${1#/usr}" | sed -n '1s/: .*//p')
  cp "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}.txt"
  dpkg-query --show --showformat "${1##*/}"' ${source:Package} ${source:Version}\n' "$package" >>"$licences/SOURCES"
}

bundle_needs_of() {
  local name
  for name in $(patchelf --print-needed "$1"); do
    [[ $name =~ ^($runtime|$shared_with_driver|$display)\.so || -e $libraries/$name ]] && continue
    install -m 644 "${path_of[$name]}" "$libraries/$name"
    patchelf --set-rpath "\$ORIGIN" "$libraries/$name"
    add_notice "$(readlink -f "${path_of[$name]}")"
    bundle_needs_of "$libraries/$name"
  done
}

mkdir -p "$libraries"
bundle_needs_of "$program"
patchelf --set-rpath "\$ORIGIN/../lib/monty" "$program"

# Debian's notices only point to the full text of the commonest licences.
cp -rL /usr/share/common-licenses "$licences"
