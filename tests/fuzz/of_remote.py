"""Fuzzes what peers send before they are authenticated, and lists of hosts."""

import csv
import functools
import socket
from ipaddress import IPv4Interface
from unittest import mock

from boinc_desktop.control import connection, device, discovery, pairing
from boinc_desktop.control.errors import ControlError
from boinc_desktop.control.host_lists import parse_host_list
from boinc_desktop.pairing.exchange import Exchange
from boinc_desktop.pairing.keys import Identity, client_context
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.remote_access import PairingMessage
from boinc_desktop.protocol.xml_reader import ProtocolError, read
from tests.fuzz.harness import target
from tests.fuzz.of_control import ELSEWHERE, FakeCore, framed
from tests.support.pairing import CORE_KEY, Owner, request

DEVICE_KEY = "d" * 64


@functools.cache
def message_of(side):
    return Exchange(side, "a guess", DEVICE_KEY, CORE_KEY).message


def pairing_requests():
    start = request("bd_pair_start", PairingMessage(DEVICE_KEY, message_of("device")))
    finish = request("bd_pair_finish", PairingMessage(proof="00", certificate="3082", name="a"))
    return [start + b"\3" + finish, finish, request("bd_pair_check", PairingMessage(DEVICE_KEY))]


@target(pairing_requests, weight=4)
def pairing_request(data, place):
    """All that a device without the code sends on one connection."""
    session = (owner := Owner()).session()
    for each in data.split(b"\3")[:2]:
        reply = session.answer(each)
        assert [part.tag for part in read(reply).children] == ["boinc_gui_rpc_reply"]
        assert "<proof>" not in reply and "\3" not in reply
    assert not owner.devices


def pairing_replies():
    steps = PairingMessage(message=message_of("core")), PairingMessage(proof="00", name="attic")
    return [b"|".join(framed(emit(step).encode()) for step in steps)]


def identity(place):
    return Identity(place.folder / "device.pem"), client_context()


@target(pairing_replies, weight=6)
def pairing_reply(data, place):
    """All that a peer without the code answers, in pieces that end at each bar."""
    with (
        mock.patch.object(socket, "create_connection", lambda *_: FakeCore(data.split(b"|"))),
        mock.patch.object(connection.Channel, "encrypt", lambda _: CORE_KEY),
        mock.patch.object(device, "own_identity", lambda: place.once(identity)),
    ):
        try:
            pairing.pair(ELSEWHERE, "1234-5678", 1)
        except ControlError:
            return
    raise AssertionError("it paired with a peer that has no code")


@target(b"\xc0\x00\x02\x02" + b"\x0aname=attic" + b"\x44key=" + CORE_KEY.encode())
def mdns_announcement(data, place):
    """An address, and then a TXT record."""
    from zeroconf import ServiceInfo

    info = ServiceInfo(discovery.SERVICE_TYPE, f"a.{discovery.SERVICE_TYPE}", properties=data[4:])
    own = [IPv4Interface("192.0.2.1/24")]
    if found := discovery.announced(info.properties, [data[:4].ljust(4)], 1, own):
        assert found.name and found.name.isprintable() and len(bytes.fromhex(found.key)) == 32


@target(
    "# farm\nattic\n192.0.2.1:31417\n",
    'Host;Port;Name;Password\nattic;31416;"The attic";secret\n',
    "<computers>\n<computer>\n<id_name>a%20b</id_name>\n<ip>attic</ip>\n<port>-1</port>\n"
    "<password>secret</password>\n</computer>\n</computers>",
    refusals=(ProtocolError, csv.Error),
)
def host_list(data, place):
    for entry in parse_host_list(data):
        assert entry.name.isprintable() and entry.host.isprintable()
        assert entry.fault or (entry.host and (entry.port is None or 0 < entry.port < 1 << 16))
