"""VirtualBox and container programs, which some projects' apps need."""

import re
import shutil

from . import child
from .answers import CannotTell

_PATIENCE = 10.0
_VERSIONS = {
    "VBoxManage": r"^(\d+\.\d+\.\d+\S*)",  # warnings about its kernel module may come first
    "podman": r"^podman version ([^\s,]+)",
    "docker": r"^Docker version ([^\s,]+)",  # not Podman under Docker's name
}
PROGRAMS = tuple(_VERSIONS)


async def version(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise CannotTell("it is not installed")
    output = await child.run([path, "--version"], _PATIENCE)
    found = re.search(_VERSIONS[program], output.decode(errors="replace"), re.MULTILINE)
    if not found:
        raise CannotTell(f"{path} does not state its version")
    return found[1][:100]
