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
"$HERE/wine.sh" run sh -e <<'END'
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/mscms.dll" packaging/windows/wine-colour.c
wine reg add 'HKCU\Software\Wine\DllOverrides' /v mscms /d native /f </dev/null >/dev/null
wineserver -w
END
xvfb-run -a -s '-screen 0 1280x800x24' \
    "$HERE/wine.sh" python -m pytest tests/windows/test_installer.py -m long "${@:2}"
