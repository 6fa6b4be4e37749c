#!/usr/bin/env bash
# bundle-libraries.sh PREFIX [OWN]: gives an installed Monty its own copies of the libraries that a desktop may lack.
# Those in the folder OWN are taken in place of the system's, each with NAME.txt for its notice and NAME.source.
set -euo pipefail

program=$1/bin/monty
libraries=$1/lib/monty
licences=$1/share/doc/monty/licences
own=${2-}
known=$(dirname "${BASH_SOURCE[0]}")/bundled.txt

# The GL driver is the system's, and would be handed our copy of any library that it shares with us.
runtime='ld-linux.*|libc|libm|libdl|libpthread|librt|libstdc\+\+|libgcc_s'
shared_with_driver='libz|libzstd|liblzma|libexpat|libffi|libdrm|libgbm'
display='libX11.*|libxcb.*|libXext|libXfixes|libXcursor|libXi|libXrandr|libwayland-.*|libxkbcommon'

declare -A path_of
while read -r name _ path _; do path_of[$name]=$path; done < <(LD_LIBRARY_PATH=$own ldd "$program" | grep -F '=>')

# Debian's notice covers a whole source package, its tools and tests too, so it cannot tell us a library's own licence.
check_licence() {
  local licence
  licence=$(awk -v name="${1%%.so*}" 'name ~ "^" $1 "(-[0-9.]+)?$" { $1 = ""; print }' <(grep '^[^#]' "$known"))
  [[ -n $licence && ! $licence =~ \ A?GPL ]] && return
  echo "run: the tarball would hold $1, whose licence is${licence:- not in packaging/bundled.txt}; it takes no GPL library" >&2
  exit 1
}

add_notice() {
  local package
  if [[ -f $own/$2.txt ]]; then
    cp "$own/$2.txt" "$licences"
    cat "$own/$2.source" >>"$licences/SOURCES"
    return
  fi
  # dpkg knows a library under /lib or under /usr/lib, and ldd may name either.
  package=$(dpkg-query --search "*${1#/usr}" | sed -n '1s/: .*//p')
  cp "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}.txt"
  dpkg-query --show --showformat "${1##*/}"' ${source:Package} ${source:Version}\n' "$package" >>"$licences/SOURCES"
}

bundle_needs_of() {
  local name
  for name in $(patchelf --print-needed "$1"); do
    [[ $name =~ ^($runtime|$shared_with_driver|$display)\.so || -e $libraries/$name ]] && continue
    check_licence "$name"
    install -m 644 "${path_of[$name]}" "$libraries/$name"
    patchelf --set-rpath "\$ORIGIN" "$libraries/$name"
    add_notice "$(readlink -f "${path_of[$name]}")" "$name"
    bundle_needs_of "$libraries/$name"
  done
}

mkdir -p "$libraries"
bundle_needs_of "$program"
patchelf --set-rpath "\$ORIGIN/../lib/monty" "$program"

if ldd -r "$program" 2>&1 | grep -E 'not found|undefined symbol' >&2; then exit 1; fi

# Debian's notices only point to the full text of the commonest licences.
cp -rL /usr/share/common-licenses "$licences"
