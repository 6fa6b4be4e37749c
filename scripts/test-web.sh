#!/usr/bin/env bash
# test-web.sh [FILE...]: drives the page in Chromium, against the desktop's program. With --bench, measures it instead.
set -euo pipefail
# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"

need build browser
need_node
configure
build monty
"$root/scripts/web.sh"

[[ ${1-} != --bench ]] || exec node "$root/tests/web/bench.js"
(($# > 0)) || set -- "$root"/tests/web/*.test.js
exec node --test --test-concurrency=1 --test-reporter=spec "$@"
