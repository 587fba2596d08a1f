"""The `podman` that container tasks find first on their PATH. It can pause without a cgroup.

Rootless Podman can pause a container only where it has a cgroup of version 2 to itself, which takes
a systemd session of that user's. A system service has none. BOINC's Docker wrapper then exits at
each suspension and leaves its container running, and at its next start it restarts the container.

So where Podman refuses, this script stops the container's processes by signal, and lists it as
paused. Every other command goes to Podman unchanged.
"""

import os
from pathlib import Path

_SCRIPT = r"""#!/bin/sh
podman=@PODMAN@

signal_tree() {
    kill -s "$1" "$2" 2>/dev/null
    for child in $(cat /proc/"$2"/task/*/children 2>/dev/null); do signal_tree "$1" "$child"; done
}

signal_container() {
    [ -e "/proc/$pid" ] || return 0
    # Podman may hold the pid of a container that was killed. The parent of a live one names it.
    parent=$(sed -n 's/^PPid:[[:space:]]*//p' "/proc/$pid/status" 2>/dev/null)
    grep -qs "$id" "/proc/$parent/cmdline" || return
    signal_tree "$1" "$pid"
    signal_tree "$1" "$pid"  # for those that got a new parent meanwhile
    return 0
}

case $#:$1 in
2:pause | 2:unpause)
    found=$("$podman" container inspect --format '{{.State.Status}} {{.State.Pid}} {{.ID}}' "$2") ||
        exit
    read -r state pid id <<END
$found
END
    case $1:$state in
    pause:running) "$podman" "$@" 2>/dev/null || signal_container STOP ;;
    unpause:running) signal_container CONT ;;
    unpause:paused) "$podman" "$@" ;;
    # An error for one that has just finished would make the wrapper run it again.
    esac
    exit
    ;;
*:ps)
    status='{{.Status}}'
    for word; do
        shift
        case $word in
        table* | *=table*) ;;
        *"$status"*)
            stopped=-1
            for pid in $("$podman" ps --format '{{.Pid}}' 2>/dev/null); do
                ! grep -qs '^State:.T' "/proc/$pid/status" || stopped="$stopped $pid"
            done
            shown="{{if eq .Pid $stopped}}Paused{{else}}$status{{end}}"
            word=${word%%"$status"*}$shown${word#*"$status"}
            ;;
        esac
        set -- "$@" "$word"
    done
    ;;
esac
exec "$podman" "$@"
"""


def install(directory: Path, podman: str) -> None:
    """Write the script into `directory`. `podman` is the real program."""
    quoted = "'" + podman.replace("'", r"'\''") + "'"
    (draft := directory / "draft").write_bytes(os.fsencode(_SCRIPT.replace("@PODMAN@", quoted)))
    draft.chmod(0o755)
    draft.replace(directory / "podman")
