"""The command that starts an app under the profile `app.sb`, and a probe that it confines."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from ...host.gpus.variables import cache_variables
from ...model.launch import Level
from .. import runner_protocol
from ..layout import Layout
from ..project_dir import SETTINGS

SANDBOX_EXEC = "/usr/bin/sandbox-exec"
PROFILE = Path(__file__).with_name("app.sb")

_PYTHON = Path(sys.base_prefix).resolve()
_TIMEOUT = 20.0
_TRIAL = """
echo >made || exit 3
read line <"$0" && exit 4
(: <>"/dev/tcp/127.0.0.1/$1") && exit 5
(echo >../../projects/trial/app_config.xml) && exit 6
echo >../../projects/trial/made || exit 7
exit 0
"""
_LEAKS = {4: "read what it should not", 5: "use the network", 6: "change your settings"}


def command(request: runner_protocol.StartApp, layout: Layout) -> list[str]:
    if request.level == Level.NONE.value:
        return request.argv
    project = layout.project(request.project).resolve()  # the profile sees no links
    read_only = dict.fromkeys([*SETTINGS, *(name for name, _ in request.read_only)])
    parameters = {
        "DATA": layout.root,
        "PROJECT": project,
        **{f"READ_ONLY_{number}": project / name for number, name in enumerate(read_only)},
        "SLOT": layout.slot(request.slot),
        "SCRATCH": layout.scratch(request.slot),
        "PYTHON": _PYTHON,
        "GPU": "yes" if request.devices else "no",
        "NETWORK": "yes" if request.network else "no",
    }
    settings = [word for name, value in parameters.items() for word in ("-D", f"{name}={value}")]
    # The system drops DYLD_ variables on the way through its own programs.
    libraries = f"DYLD_LIBRARY_PATH=../../projects/{request.project}:.:../.."
    last_step = ["/bin/sh", "-c", 'export "$0"; exec "$@"', libraries]
    return [SANDBOX_EXEC, "-f", str(PROFILE), *settings, *last_step, *request.argv]


def environment(request: runner_protocol.StartApp, layout: Layout) -> dict[str, str]:
    scratch = str(layout.scratch(request.slot))
    # Python comes first because the system's python3 only offers to install one.
    own = {"PATH": f"{_PYTHON}/bin:/usr/bin:/bin", "HOME": scratch, "TMPDIR": scratch}
    own |= (request.drivers or {}) | cache_variables(str(layout.cache(request.project)))
    session = {name: os.environ[name] for name in ("HOME", "PATH", "USER") if name in os.environ}
    return own | session if request.level == Level.NONE.value else own


def obstacle(layout: Layout) -> str:
    """Why apps cannot be confined; empty if a shell can write its slot and project, and no more."""
    trial = layout.trial
    (secret := trial.root / "secret").write_text("\n")
    try:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            shell = ["/bin/bash", "-c", _TRIAL, str(secret), str(listener.getsockname()[1])]
            request = runner_protocol.StartApp(Level.PROFILE.value, "trial", 0, shell)
            confined = command(request, trial)
            done = subprocess.run(
                confined, cwd=trial.slot(0), env={}, capture_output=True, timeout=_TIMEOUT
            )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if done.returncode in _LEAKS:
        return f"a shell in it could {_LEAKS[done.returncode]}"
    message = done.stderr.decode(errors="replace").strip().partition("\n")[0]
    return (
        f"a shell in it ended with status {done.returncode}: {message}" if done.returncode else ""
    )
