"""A report on a client to paste into a forum, with keys, passwords and addresses removed."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import urlsplit

from .. import APP_NAME, __version__
from .client import Client
from .extensions import boinc_version

_LINES = 300
_HIDDEN = "[removed]"
_SECRET = r"pass(?:word|wd|wd_hash)?|authenticator|account_key|auth|token|secret"
_PRIVATE = re.compile(
    "|".join(
        (
            r"\b[a-z][a-z0-9+]{1,9}://\S+",
            rf"(?:{_SECRET})\s*[=>]\s*[^\s<&]+",
            r"(?:password|authorization|cookie|authenticator|account key): .*",
            r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
            r"\b(?:\d+_)?[0-9a-f]{32,}\b",
            r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)",
            r"(?<![\w:])(?:[0-9a-f]{1,4}:){5,7}[0-9a-f]{1,4}\b",  # IPv6 and hardware addresses
            r"(?<![\w:])(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4}){0,6})?::[0-9a-f:]+\b",
            r"\b(?:[\w-]{1,63}\.){1,6}(?:com|org|net|edu|gov|info|io|eu|de|uk|local|lan|home)\b",
            r"(?:(?<=/home/)|(?<=/Users/)|(?<=\\Users\\))[^/\\\s]+",
            r"(?<=computer ID )\d+",
        )
    ),
    re.IGNORECASE,
)


def scrubbed(text: str, known: Iterable[str] = ()) -> str:
    """`text` without what looks private, and without the `known` names and secrets."""
    text = _PRIVATE.sub(_HIDDEN, text)
    for word in sorted(filter(None, known), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", _HIDDEN, text, flags=re.IGNORECASE)
    return text


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def diagnostics(core: Client) -> str:
    """The report. It is in English, for whoever helps. It blocks."""
    host, status, projects, proxy = core.host_info(), core.status(), core.projects(), core.proxy()
    tasks = core.tasks()
    gpus = host.coprocs.by_type() if host.coprocs else {}
    lines = [
        f"Program: {APP_NAME} {__version__}",
        f"Client: {'this app' if status.bd_isolation else 'standard BOINC'}, "
        f"protocol {boinc_version(core)}",
        f"System: {host.os_name}, {host.os_version}",
        f"Processor: {host.p_model}, {host.p_ncpus} cores, {host.m_nbytes / 2**30:.1f} GB memory",
        *(f"GPU: {gpu.count} x {kind} {gpu.name}" for kind, gpu in gpus.items()),
        f"Disk: {host.d_free / 2**30:.1f} of {host.d_total / 2**30:.1f} GB free",
        f"Sandbox: {status.bd_isolation_detail or 'none'}",
        f"Computing: {status.task_mode.name}, paused by {status.task_suspend_reason.name}",
        f"Network: {status.network_mode.name}, paused by {status.network_suspend_reason.name}",
    ]
    for project in projects:
        count = sum(task.project_url == project.master_url for task in tasks)
        lines.append(
            f"Project: {project.profile.project_name or project.master_url} "
            f"(share {project.resource_share:g}, {count} tasks here, {project.njobs_success} "
            f"finished, {project.njobs_error} failed, {project.nrpc_failures} failed contacts)"
        )
    lines.append("")
    for line in core.messages()[-_LINES:]:
        when = datetime.fromtimestamp(min(max(line.time, 0), 1e10), UTC)
        lines.append(f"{when:%Y-%m-%d %H:%M:%S} [{line.project or '---'}] {line.body.strip()}")
    known = [
        *(host.domain_name, host.ip_addr, proxy.http_server_name, proxy.socks_server_name),
        *(proxy.http_user_name, proxy.http_user_passwd),
        *(proxy.socks5_user_name, proxy.socks5_user_passwd),
        *(project.profile.user_name for project in projects),
        *(_host_of(project.master_url) for project in projects),
    ]
    return scrubbed("\n".join(lines), known) + "\n"
