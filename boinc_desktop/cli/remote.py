"""The `remote` command: whether other computers may control this one, and which."""

import click
from msgspec import to_builtins

from ..control import remote_access
from ..control.client import Client
from ..control.connection import Endpoint
from ..protocol.password_file import PASSWORD_FILE
from ..protocol.remote_access import REMOTE_PORT, DeviceView, RemoteStatus, plain_name
from .options import FirstIsDefault
from .session import CliSession, with_session, yes_option
from .terminal import Failure, duration, local_time, paragraph, print_json, say, table

SHORT_KEY = 12  # digits that tell keys apart in a list
_LEAST_KEY = 4  # digits that may be typed for one


@click.group("remote", cls=FirstIsDefault)
def remote() -> None:
    """Let other computers control this one.

    Each is paired once, by a short code, and its connection is encrypted.
    """


@remote.command("status")
@with_session
def show(session: CliSession) -> None:
    """Show whether remote access is on, and the paired devices."""
    status = remote_access.status(session.connect())
    if session.as_json:
        print_json(_facts(status))
        return
    if status.fault:
        paragraph(status.fault)
    elif status.port:
        say(f"Remote access is on, at {_places(status)}. Key: {status.key[:SHORT_KEY]}")
    else:
        say("Remote access is off. To turn it on: boinc-desktop remote enable")
    if status.code_seconds:
        say(f"A code works for another {duration(status.code_seconds)}.")
    paragraph(_unencrypted_text(status))
    if status.devices:
        say()
        table(("Paired device", "Key", "Address", "Paired", "Last seen"), map(_row, status.devices))


@remote.command("enable")
@click.option("--port", type=click.IntRange(1, 65535), help=f"Its port, if not {REMOTE_PORT}.")
@click.option("--no-code", is_flag=True, help="Let in only the devices that are paired already.")
@with_session
def enable(session: CliSession, port: int | None, no_code: bool) -> None:
    """Turn remote access on, and show the address and a code."""
    client = session.connect(start=True)
    status = remote_access.enable(client, port)
    if no_code:
        session.report(f"Remote access is on, at {_places(status)}.", **_facts(status))
    else:
        _show_code(session, client)


@remote.command("code")
@with_session
def code(session: CliSession) -> None:
    """Show a new code, to pair one more device."""
    _show_code(session, session.connect())


@remote.command("disable")
@yes_option
@with_session
def disable(session: CliSession, yes: bool) -> None:
    """Turn remote access off. Devices stay paired, for when it is on again."""
    client = session.connect()
    if client.endpoint.key or session.several:
        session.confirm("It can then be turned on again only at that computer. Turn it off?", yes)
    status = remote_access.disable(client)
    also = f" {_unencrypted_text(status)}" if status.unencrypted else ""
    session.report(f"Remote access is off.{also}", **_facts(status))


@remote.command("revoke")
@click.argument("device")
@yes_option
@with_session
def revoke(session: CliSession, device: str, yes: bool) -> None:
    """Unpair a device, and end its connections.

    DEVICE is its name or the start of its key, as "remote status" lists them.
    """
    client, wanted = session.connect(), plain_name(device).casefold()
    devices = remote_access.status(client).devices
    # A device chooses its own name, so a name never hides another device's key.
    found = [d for d in devices if len(wanted) >= _LEAST_KEY and d.key.startswith(wanted)] or [
        d for d in devices if d.name.casefold() == wanted
    ]
    if len(found) != 1:
        choices = ", ".join(f"{d.name} ({d.key[:SHORT_KEY]})" for d in found or devices) or "none"
        if found:
            raise Failure(f"{device!r} could mean several devices, so give a key: {choices}.")
        raise Failure(f"No device {device!r} is paired. Paired: {choices}.")
    session.confirm_for_several(f"Unpair {found[0].name}?", yes)
    status = remote_access.revoke(client, found[0].key)
    session.report(f"{found[0].name} can no longer connect.", **_facts(status))


@remote.command("unencrypted")
@click.argument("state", type=click.Choice(["on", "off"]))
@yes_option
@with_session
def unencrypted(session: CliSession, state: str, yes: bool) -> None:
    """Open or close BOINC's own, unencrypted protocol.

    Stock tools on other computers need it. Paired devices do not.
    """
    client = session.connect()
    remote_access.status(client)  # a stock client refuses this, before anything is changed
    if state == "on":
        paragraph(
            f"Anyone on your network who has the password in {PASSWORD_FILE} can then run programs "
            "here, and anyone who listens can read the traffic, account keys included.",
            err=True,
        )
        session.confirm("Open it?", yes)
    remote_access.set_unencrypted(client, state == "on")
    status = remote_access.status(client)
    if state == "off" and (status.unencrypted or status.unencrypted_at_restart):
        raise Failure(
            "It is off in cc_config.xml, but remote_hosts.cfg or the flag --allow_remote_gui_rpc "
            "still lets other computers in. Empty that file, or take out that flag."
        )
    session.report(_unencrypted_text(status), **_facts(status))


def _show_code(session: CliSession, client: Client) -> None:
    made = remote_access.new_code(client)
    status = remote_access.status(client)
    if session.as_json:
        print_json(_facts(status) | {"code": made.code})
        return
    say(f"Computer  {status.name}")
    say(f"Address   {_places(status)}")
    say(f"Code      {made.code}")
    say()
    paragraph(
        f"The code works once, for {duration(made.seconds)}. On the other computer, choose "
        '"Add a computer" in the manager, or run: boinc-desktop computers add'
    )


def _facts(status: RemoteStatus) -> dict[str, object]:
    facts: dict[str, object] = to_builtins(status)
    del facts["fault_wording"]
    return facts


def _places(status: RemoteStatus) -> str:
    places = (str(Endpoint(address, status.port)) for address in status.addresses)
    return " or ".join(places) or f"port {status.port}, though this computer has no IPv4 network"


def _unencrypted_text(status: RemoteStatus) -> str:
    subject = "BOINC's own protocol, which is not encrypted,"
    if status.unencrypted:
        return f"{subject} is open to other computers."
    if status.unencrypted_at_restart:
        return f"{subject} opens to other computers when the client next starts."
    return f"{subject} is closed to other computers."


def _row(device: DeviceView) -> tuple[str, ...]:
    seen = "now" if device.connected else local_time(device.last_seen)
    return device.name, device.key[:SHORT_KEY], device.address, local_time(device.paired_at), seen
