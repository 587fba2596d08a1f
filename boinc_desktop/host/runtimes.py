"""VirtualBox and container programs, which some projects' apps need."""

import os
import re
import shutil
import sys

from . import child
from .answers import CannotTell

_PATIENCE = 10.0
_VERSIONS = {
    "VBoxManage": r"^(\d+\.\d+\.\d+\S*)",  # warnings about its kernel module may come first
    "podman": r"^podman version ([^\s,]+)",
    "docker": r"^Docker version ([^\s,]+)",  # not Podman under Docker's name
}
PROGRAMS = tuple(_VERSIONS)


def _places() -> str | None:
    """VirtualBox's Windows installer leaves PATH alone, and sets a variable of its own."""
    if sys.platform != "win32":
        return None
    return os.pathsep.join(filter(None, map(os.environ.get, ("PATH", "VBOX_MSI_INSTALL_PATH"))))


async def version(program: str) -> str:
    path = shutil.which(program, path=_places())
    if not path:
        raise CannotTell("it is not installed")
    output = await child.run([path, "--version"], _PATIENCE)
    found = re.search(_VERSIONS[program], output.decode(errors="replace"), re.MULTILINE)
    if not found:
        raise CannotTell(f"{path} does not state its version")
    return found[1][:100]
