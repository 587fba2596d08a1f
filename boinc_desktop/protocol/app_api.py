"""What passes between a client and a science app (`lib/app_ipc.cpp`).

That is init_data.xml, the command line and the app's status messages. The end of the app's stderr
goes into its report, as <stderr_out>.
"""

import re
from typing import Annotated

from msgspec import Struct

from .codec import Digit, Raw, Tag, Text, record
from .codes import PROTOCOL_VERSION_TEXT
from .config import ProxyInfo
from .host import HostInfo
from .prefs import Prefs
from .xml_reader import Element, escape

MAX_STDERR_BYTES = 63 << 10  # servers drop the whole text at 64 KiB
_MAX_MESSAGE = 800

_WORD = re.compile(r"""'([^']*)'?|"([^"]*)"?|(\S+)""", re.ASCII)
_WOULD_END_IT = re.compile(r"<(?=/stderr_)|(?<=\]\])>")
_NOT_PLAIN = re.compile(rb"[^\t\n\r -~]")
_BYTE_REFERENCE = re.compile(rb"&#(1?\d?\d|2[0-4]\d|25[0-5]);")


@record("app_init_data")
class InitData(Struct, frozen=True):
    major_version: int = 0
    minor_version: int = 0
    release: int = 0
    app_version: int = 0
    app_name: str = ""
    plan_class: str = ""
    userid: int = 0
    teamid: int = 0
    hostid: int = 0
    user_name: str = ""
    team_name: str = ""
    authenticator: str = ""
    project_preferences: Raw = ""
    project_dir: str = ""
    boinc_dir: str = ""
    wu_name: str = ""
    result_name: str = ""
    comm_obj_name: str = ""
    shm_key: int = -1
    slot: int = 0
    client_pid: int = 0
    wu_cpu_time: float = 0.0
    starting_elapsed_time: float = 0.0
    using_sandbox: Digit = False
    vm_extensions_disabled: Digit = False
    user_total_credit: float = 0.0
    user_expavg_credit: float = 0.0
    host_total_credit: float = 0.0
    host_expavg_credit: float = 0.0
    resource_share_fraction: float = 0.0
    checkpoint_period: float = 60.0
    fraction_done_start: float = 0.0
    fraction_done_end: float = 1.0
    gpu_type: Text = ""
    gpu_device_num: int = -1
    gpu_opencl_dev_index: int = -1
    gpu_usage: float = 0.0
    ncpus: float = 1.0
    rsc_fpops_est: float = 0.0
    rsc_fpops_bound: float = 0.0
    rsc_memory_bound: float = 0.0
    rsc_disk_bound: float = 0.0
    computation_deadline: float = 0.0
    no_priority_change: Digit = False
    process_priority: int = -1
    process_priority_special: int = -1
    host_info: HostInfo = HostInfo()
    proxy_info: ProxyInfo | None = None
    global_preferences: Prefs = Prefs()
    app_files: Annotated[tuple[str, ...], Tag("app_file")] = ()


@record("app_status")
class AppStatus(Struct, frozen=True):
    """The message that an app puts in its status channel once a second. It has no outer tag."""

    current_cpu_time: float = 0.0
    checkpoint_cpu_time: float = 0.0
    fraction_done: float = 0.0
    want_network: bool = False
    wss: float = 0.0
    sporadic_ac: int = 0

    @property
    def wants_to_compute(self) -> bool:
        return self.sporadic_ac == 2  # AC_WANT_COMPUTE


def split_command_line(line: str) -> tuple[str, ...]:
    """Split at blanks. A word that starts with a quote runs to the same quote; nothing expands."""
    return tuple(word[word.lastindex or 0] for word in _WORD.finditer(line.replace("\0", "")))


def stderr_out(message: str, stderr: bytes) -> str:
    """The content of a report's <stderr_out>: why the task ended, and the end of its stderr.

    Anything in them that could end the element is escaped.
    """
    head = f"<core_client_version>{PROTOCOL_VERSION_TEXT}</core_client_version>\n<![CDATA[\n"
    if message:
        head += f"<message>\n{_ascii(escape(message).encode())[:_MAX_MESSAGE]}</message>\n"
    text = _WOULD_END_IT.sub(lambda found: escape(found[0]), _ascii(stderr))
    body = f"<stderr_txt>\n{text[-MAX_STDERR_BYTES:]}\n</stderr_txt>\n" if text else ""
    return f"{head}{body}]]>"


def printed_in(content: Element) -> bytes:
    """What the app printed, from the content of a <stderr_out>."""
    found = content.find("stderr_txt")
    data = found.data.strip() if found else b""
    return _BYTE_REFERENCE.sub(lambda reference: bytes([int(reference[1])]), data)


def _ascii(data: bytes) -> str:
    """Write every byte but plain ASCII as a reference, like BOINC's non_ascii_escape."""
    return _NOT_PLAIN.sub(lambda found: b"&#%d;" % found[0][0], data).decode()
