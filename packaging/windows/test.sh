#!/usr/bin/env bash
# test.sh INSTALLER [PYTEST ARG...]: tries an installer under Wine, on a display and in a prefix of its own.
set -euo pipefail
HERE=$(cd "$(dirname "$0")" && pwd -P)
[ -f "${1:-}" ] || { echo "usage: $0 INSTALLER [PYTEST ARG...]" >&2; exit 2; }
WINDOWS_INSTALLER=Z:$(realpath "$1")
cd "$HERE/../.."
command -v xvfb-run >/dev/null || packaging/set-up.sh packages xvfb xauth

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export WINDOWS_INSTALLER WINE_PREFIX=$scratch/prefix
# Wine gives a service 10 seconds to answer, a third of what Windows does.
"$HERE/wine.sh" run sh -c 'wine reg add "$0" /v ServicesPipeTimeout /d 120000 /f >/dev/null && wineserver -w' \
    'HKLM\System\CurrentControlSet\Control' </dev/null
xvfb-run -a -s '-screen 0 1280x800x24' \
    "$HERE/wine.sh" python -m pytest tests/windows/test_installer.py -m long "${@:2}"
