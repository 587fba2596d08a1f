#!/usr/bin/env bash
# Runs Windows programs under Wine, in a network with only loopback. It first sets up what is missing.
#   wine.sh set-up            only that
#   wine.sh python ARG...     Windows Python, with the pinned requirements and this checkout
#   wine.sh run COMMAND...    a Linux command that may call `wine`; WINDOWS_PYTHON names python.exe
# WINE_CACHE    holds Python and the prefix, about 2 GB; by default in ~/.cache/boinc-desktop
# WINE_PREFIX   another prefix. Runs that share one take turns.
# MICROMAMBA    the program that fetches Windows Python from conda-forge, if it is not on PATH
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd -P)
TOP=${HERE%/packaging/windows}
CACHE=$(realpath -m "${WINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/boinc-desktop/wine}")
PINS=$TOP/packaging/requirements-dev.txt
TEST_APP=$TOP/tests/windows/app.c
PYTHON_VERSION=3.11
ICU_VERSION=78
MINGW=x86_64-w64-mingw32

WINEPREFIX=$(realpath -m "${WINE_PREFIX:-$CACHE/prefix}")
export WINEPREFIX WINEARCH=win64 WINEDEBUG=${WINEDEBUG:--all} LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d'

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }
on_drive() { printf 'Z:%s' "${1//\//\\}"; }

# step FOLDER INPUTS COMMAND...: repeats the command only when the inputs have changed.
step() {
    [ "$(cat "$1.inputs" 2>/dev/null)" != "$2" ] || return 0
    rm -f "$1.inputs"
    "${@:3}"
    printf '%s\n' "$2" >"$1.inputs"
}

from_conda_forge() {
    local micromamba=${MICROMAMBA:-micromamba}
    has "$micromamba" ||
        die "Windows Python comes from conda-forge. Install micromamba, or name it with MICROMAMBA."
    say "Fetching ${*:2} for Windows into $1."
    rm -rf "$1"
    "$micromamba" create -q -y -p "$1" --platform win-64 --override-channels -c conda-forge "${@:2}" >&2
}

fetch_python() {
    from_conda_forge "$CACHE/python" "python=$PYTHON_VERSION"
    rm -rf "$CACHE/python/lib" "$CACHE/packages.inputs"  # Wine would confuse it with Lib
}

install_requirements() {
    local uv=uv target=$CACHE/python/Lib/site-packages
    has uv || { "$TOP/packaging/set-up.sh" lint; uv=$TOP/.venv/bin/uv; }
    say "Installing what ${PINS#"$TOP/"} lists for Windows."
    rm -rf "$target"
    "$uv" pip install -q --no-deps --only-binary :all: --link-mode copy --target "$target" \
        --python-platform x86_64-pc-windows-msvc --python-version $PYTHON_VERSION -r "$PINS"
}

# Windows 10 has these two libraries and Wine 8 has not. They go only into the prefix.
build_libraries() {
    local out=$CACHE/libraries name
    from_conda_forge "$CACHE/icu" "icu=$ICU_VERSION"
    rm -rf "$out"
    mkdir "$out"
    $MINGW-gcc -shared -o "$out/bcryptprimitives.dll" "$HERE/wine-random.c" -ladvapi32
    {
        echo EXPORTS
        $MINGW-objdump -p "$CACHE/python/Lib/site-packages/PySide6/Qt6Core.dll" |
            grep -oE '\b(ucnv|UCNV)_\w+' | sort -u |
            while read -r name; do echo "$name=icuuc$ICU_VERSION.${name}_$ICU_VERSION"; done
    } >"$CACHE/icuuc.def"
    $MINGW-gcc -shared -o "$out/icuuc.dll" "$CACHE/icuuc.def"
    cp "$CACHE/icu/Library/bin/"icu{uc,dt}$ICU_VERSION.dll "$out"
    rm -rf "$CACHE/icu" "$CACHE/icuuc.def"
}

set_up() {
    mkdir -p "$CACHE"
    exec 8>"$CACHE/lock"
    flock 8
    { has wine && has $MINGW-gcc && has ip; } ||
        "$TOP/packaging/set-up.sh" packages wine wine64 gcc-mingw-w64-x86-64-win32 iproute2 \
            fonts-dejavu-core
    step "$CACHE/python" $PYTHON_VERSION fetch_python
    step "$CACHE/packages" "$(cksum <"$PINS")" install_requirements
    step "$CACHE/libraries" "$(grep -i pyside "$PINS") $(cksum <"$HERE/wine-random.c")" build_libraries
    step "$CACHE/test-app" "$(cksum <"$TEST_APP")" $MINGW-gcc -s -o "$CACHE/test-app.exe" "$TEST_APP"
    exec 8>&-
}

make_prefix() {
    say "Preparing the Wine prefix $WINEPREFIX."
    env -u DISPLAY -u WAYLAND_DISPLAY sh -ec 'wine wineboot -i; wine winecfg -v win10' </dev/null 2>&1 | cat >&2
    # With the second driver, programs can make windows where there is no display.
    wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d x11,null /f </dev/null >/dev/null
    # Wine gives a service 10 seconds to answer, a third of what Windows does.
    wine reg add 'HKLM\System\CurrentControlSet\Control' /v ServicesPipeTimeout /d 120000 /f </dev/null >/dev/null
    cp "$CACHE"/libraries/*.dll "$WINEPREFIX/drive_c/windows/system32"
    # Wine points Documents and the like at the real ones.
    find "$WINEPREFIX/drive_c/users" -type l -exec sh -c 'rm "$1" && mkdir "$1"' sh {} \;
    wineserver -k -w 2>/dev/null || true
}

inside() {
    ip link set lo up
    mkdir -p "$WINEPREFIX"
    trap 'wineserver -k 2>/dev/null || true' EXIT  # this prefix's only
    step "$WINEPREFIX/made" "$(wine --version 2>/dev/null) $(cat "$CACHE/libraries.inputs")
        $(declare -f make_prefix | cksum)" make_prefix
    WINDOWS_PYTHON=$(on_drive "$CACHE/python/python.exe")
    WINEPATH="$(on_drive "$CACHE/python");$(on_drive "$CACHE/python/Library/bin")"
    PYTHONPATH=$(on_drive "$TOP")
    PYTHONPYCACHEPREFIX=$(on_drive "$CACHE/bytecode")
    WINDOWS_TEST_APP=$(on_drive "$CACHE/test-app.exe")
    export WINDOWS_PYTHON WINDOWS_TEST_APP WINEPATH PYTHONPATH PYTHONPYCACHEPREFIX
    export BOINC_TEST_LOOPBACK_ONLY=1
    unset PYTHONDONTWRITEBYTECODE VIRTUAL_ENV
    # Wine hides QT_ variables from programs, and passes these on without the prefix.
    [ -z "${QT_QPA_PLATFORM:-}" ] || export WINEQT_QPA_PLATFORM=$QT_QPA_PLATFORM
    export WINEQT_QPA_FONTDIR='Z:\usr\share\fonts\truetype\dejavu'  # for the offscreen platform
    case $1 in
        set-up) ;;
        run) "${@:2}" ;;
        python)
            # Windows Python cannot use a redirected file, so its output goes through a pipe.
            # Wine's own services would keep that open, so they start first.
            wineserver -p
            wine cmd /c exit </dev/null >/dev/null 2>&1
            { wine "$WINDOWS_PYTHON" "${@:2}" </dev/null && status=0 || status=$?
              wineserver -k
              exit "$status"; } 2>&1 | cat
            ;;
    esac
}

case "${1:-}" in
    inside) inside "${@:2}" ;;
    set-up | python | run)
        set_up
        private=(unshare --net)
        [ "$(id -u)" = 0 ] || private+=(--map-current-user --keep-caps)
        "${private[@]}" true || die "This needs root, or unprivileged user namespaces."
        mkdir -p "$(dirname "$WINEPREFIX")"
        exec flock --close "$WINEPREFIX.lock" "${private[@]}" "$HERE/wine.sh" inside "$@"
        ;;
    *) die "usage: $0 set-up | python ARG... | run COMMAND..." ;;
esac
