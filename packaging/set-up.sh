#!/usr/bin/env bash
# Prepares a checkout: system packages, then .venv. A second run with nothing changed does nothing.
#   set-up.sh app                to run the app
#   set-up.sh lint               to check the code
#   set-up.sh test               to run the tests
#   set-up.sh build              to build the Linux packages
#   set-up.sh packages NAME...   only to install system packages
# PYTHON names the interpreter to build .venv from.
set -euo pipefail
cd "$(dirname "$0")/.."

VENV=.venv

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# System packages. A need is a package name, or several joined by "|" of which one is enough.

needs_in() { sed -e 's/#.*//' -e 's/ //g' -e '/^$/d' "$@"; }

is_met() {
    local name
    for name in ${1//|/ }; do
        dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | grep -x installed >/dev/null && return
    done
    return 1
}

# The first of a need's names that this release offers.
name_here() {
    local name
    for name in ${1//|/ }; do
        LC_ALL=C apt-cache policy "$name" | grep 'Candidate: [^(]' >/dev/null && break
    done
    echo "$name"
}

names_here() {
    local need
    for need; do name_here "$need"; done | xargs
}

install_packages() {
    if ! has apt-get; then
        say "This is not Debian or Ubuntu: install the equivalents of packaging/apt-*.txt yourself."
        return 0
    fi
    local need names missing=()
    for need; do is_met "$need" || missing+=("$need"); done
    [ ${#missing[@]} -gt 0 ] || return 0

    names=$(names_here "${missing[@]}")
    say "These system packages are missing: $names"
    if [ "$(id -u)" != 0 ] && ! { has sudo && sudo true; }; then
        say "Installing them needs root, and sudo is not available to you. As root, run:"
        say "    apt-get update && apt-get install --no-install-recommends $names"
        return 1
    fi
    say "Installing them with apt-get."
    as_root apt-get update -qq || say "Some package lists could not be updated; trying with the rest."
    read -ra names <<<"$(names_here "${missing[@]}")"
    local install=(apt-get install -qq -y --no-remove --no-install-recommends "${names[@]}")
    if "${install[@]}" --simulate 2>/dev/null | grep '^Inst boinc-client ' >/dev/null; then
        say "That would upgrade and restart your BOINC client. Upgrade it when it suits you, then retry."
        return 1
    fi
    as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 "${install[@]}" \
        -o DPkg::Lock::Timeout=120 -o Dpkg::Use-Pty=0
}

# Installing boinc-client would start a service that contacts the internet. The tests want only
# its two programs, which they look for on PATH and then here.
unpack_stock_client() {
    if has boinc && has boinccmd || ! has apt-get; then return; fi
    local version folder=$VENV/stock
    version=$(dpkg-query -W -f '${Version}' libboinc-app-dev)
    is_current stock "$version" && return
    say "Unpacking boinc-client $version into $folder. It is not installed, and no service starts."
    rm -rf "$folder"
    mkdir "$folder"
    local download=(env -C "$folder" apt-get download -qq "boinc-client=$version")
    "${download[@]}" 2>/dev/null || { as_root apt-get update -qq && "${download[@]}"; } ||
        die "Could not download boinc-client $version, the version of your libboinc-app-dev."
    dpkg-deb --extract "$folder"/*.deb "$folder"
    rm "$folder"/*.deb
    record stock "$version"
}

# Installing PostgreSQL would likewise start a service. The tests run a server of their own.
unpack_postgresql() {
    if compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || ! has apt-get; then return; fi
    local folder=$VENV/postgresql name
    compgen -G "$folder/usr/lib/postgresql/*/bin/initdb" >/dev/null && return
    server_package() { LC_ALL=C apt-cache depends postgresql 2>/dev/null | grep -oE -m1 'postgresql-[0-9]+'; }
    download() { name=$(server_package) && env -C "$folder" apt-get download -qq "$name"; }
    say "Unpacking PostgreSQL into $folder. It is not installed, and no service starts."
    rm -rf "$folder"
    mkdir "$folder"
    download 2>/dev/null || { as_root apt-get update -qq && download; } ||
        die "Could not download PostgreSQL."
    dpkg-deb --extract "$folder"/*.deb "$folder"
    rm "$folder"/*.deb
}

# The virtual environment. Each step records its inputs and is repeated only when they change.

is_current() { [ "$(cat "$VENV/$1.inputs" 2>/dev/null)" = "$2" ]; }
record() { printf '%s\n' "$2" >"$VENV/$1.inputs"; }

# The distribution's Python goes first if it is complete: it runs about a third faster than the
# unoptimised builds that version managers make.
system_python() {
    type -aP python3 | grep -x -m1 /usr/bin/python3 | while read -r python; do
        "$python" -c 'import ensurepip' 2>/dev/null && echo "$python"
    done
}

find_python() {
    local python candidates
    mapfile -t candidates < <(system_python)
    candidates+=(python3 python3.{14,13,12,11})
    [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
    for python in "${candidates[@]}"; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
            echo "$python" && return
    done
    local found
    found=$("${candidates[0]}" --version 2>/dev/null) || found="not installed"
    say "BOINC Desktop needs Python 3.11 or newer, and ${candidates[0]} is $found."
    die "Debian 12 and Ubuntu 24.04 come with one. Elsewhere, install one and run: make PYTHON=/path/to/python3"
}

identity() { "$1" -c 'import sys; print(sys.base_prefix, sys.version_info[:2])' 2>/dev/null; }

# A virtual environment breaks when it is moved, or its interpreter is removed or replaced.
venv_is_usable() {
    grep -qF "$(pwd -P)/$VENV/" "$VENV/bin/pip" 2>/dev/null &&
        "$VENV/bin/python" -c 'import pip' 2>/dev/null &&
        { [ -z "${PYTHON:-}" ] || [ "$(identity "$PYTHON")" = "$(identity "$VENV/bin/python")" ]; }
}

make_venv() {
    local python
    venv_is_usable && return
    [ -n "${PYTHON:-}" ] || has python3 || install_packages python3
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null ||
        install_packages "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
    say "Creating $VENV."
    "$python" -m venv --clear "$VENV"
}

# pip_install STEP FILE ARGUMENT...
pip_install() {
    local step=$1 inputs
    inputs=$(cksum "$2")
    is_current "$step" "$inputs" && return
    say "Installing what $2 lists into $VENV."
    "$VENV/bin/python" -m pip install -qq --disable-pip-version-check --no-deps "${@:3}"
    record "$step" "$inputs"
}

pinned=packaging/requirements-dev.txt
case "${1:-}" in
    app)
        pinned=packaging/requirements.txt
        mapfile -t needs < <(needs_in packaging/apt-app.txt)
        install_packages "${needs[@]}" ||
            say "Going on without them. The window may not open, and the sandbox may be weaker."
        ;;
    packages)
        install_packages "${@:2}"
        exit
        ;;
    lint) ;;
    build)
        mapfile -t needs < <(needs_in packaging/apt-app.txt packaging/apt-build.txt)
        install_packages "${needs[@]}"
        ;;
    test)
        mapfile -t needs < <(needs_in packaging/apt-app.txt packaging/apt-test.txt)
        install_packages "${needs[@]}"
        ;;
    *) die "usage: $0 app|lint|test|build|packages NAME..." ;;
esac
make_venv
pip_install "$(basename "$pinned" .txt)" "$pinned" --requirement "$pinned"
pip_install project pyproject.toml --editable .
[ "$1" != test ] || unpack_stock_client
[ "$1" != test ] || unpack_postgresql
