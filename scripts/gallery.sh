#!/usr/bin/env bash
# Redraws the README's pictures in docs/images. With `contact`, makes contact sheets of the real window in build/contact:
# the scenes, empty and finished, in both themes, at three sizes or at the one that follows.
set -euo pipefail

script=$(readlink -f "${BASH_SOURCE[0]}")
root=$(dirname "$(dirname "$script")")
monty=$root/build/monty
tallies=$root/tests/data/tallies/class-by-group.csv

[[ ${MONTY_OWN_DISPLAY-} ]] || MONTY_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 3840x2160x24 -noreset' "$script" "$@"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# screenshot FILE WxH KEYS ARGS...: the window that `monty open ARGS` shows once the keys have been pressed.
screenshot() {
  local file=$1 size=$2 keys=$3 pid window
  shift 3
  rm -rf "${scratch:?}/home"
  MONTY_HOME=$scratch/home "$monty" open "$@" --seed 7 &
  pid=$!
  window=$(xdotool search --sync --onlyvisible --pid "$pid")
  xdotool windowmove "$window" 0 0 windowsize --sync "$window" "${size%x*}" "${size#*x}" windowfocus --sync "$window"
  # Reduced motion brings each scene to rest at once. The pointer goes where nothing answers to it.
  # shellcheck disable=SC2086
  xdotool mousemove 1 1 key ctrl+m $keys
  sleep "$((${size%x*} > 2000 ? 2 : 1))"
  import -silent -window "$window" -resize '1280>' -strip "$file"
  kill "$pid"
  wait "$pid" || true
}

gallery() {
  cd "$root/docs/images"
  figure() { "$monty" render "${@:2}" --seed 7 --size 800x450 -o "$1.png"; }
  screenshot window.png 1280x720 '' home
  "$monty" render doors-play --seed 7 --play 1,switch --hide-answers --size 800x450 -o game.gif
  figure cases doors-cases
  figure sceptic doors-sceptic --tallies "$tallies"
  for name in medical-test prisoners dice galton birthday ruin builder; do figure "$name" "$name"; done
  figure dots pi
  figure needles buffon --trials 300
  figure tree medical-test --scene own-explain --step 2
}

contact() {
  local scenes=(
    'doors-play|1 y' 'doors-simulate|End' 'doors-cases|' 'doors-explain|Right Right Right Right' 'doors-host|1 2 3' 'doors-mystery|w'
    'doors-vote|5 Return 8 Return 1 5' 'doors-class|' 'pi|End' 'pi-compare|End' 'circle|' 'rps-play|r r r r r r r r r r'
    'rps-simulate|End' 'buffon|End' 'own-play|End' 'own-simulate|End' 'own-explain|Right' 'home|' 'doors-sceptic|End'
    'doors-samples|End' 'area|End' 'builder|End' 'streaks-row|h t h h t')
  for name in medical-test boxes prisoners birthday dice streaks galton ruin; do
    scenes+=("$name|End" "$name-explain|Right Right Right")
  done
  mkdir -p "$root/build/contact"
  for size in ${1:-800x600 1280x720 3840x2160}; do
    for theme in light dark; do
      local shots=()
      for entry in "${scenes[@]}"; do
        local scene=${entry%|*} data=()
        [[ $scene == doors-class ]] && data=(--tallies "$tallies")
        screenshot "$scratch/$scene-empty.png" "$size" '' "$scene" --theme "$theme"
        screenshot "$scratch/$scene-done.png" "$size" "ctrl+r ${entry#*|}" "$scene" --theme "$theme" "${data[@]}"
        shots+=("$scratch/$scene-empty.png" "$scratch/$scene-done.png")
      done
      montage "${shots[@]}" -tile 4x -geometry 800x+6+6 -background gray "$root/build/contact/$size-$theme.png"
    done
  done
}

case ${1-gallery} in
  gallery) gallery ;;
  contact) contact "${2-}" ;;
  *) echo "gallery: '$1' is not known; give nothing, or contact" >&2 && exit 2 ;;
esac
