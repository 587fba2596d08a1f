"""A desk and a farm computer, each in a network namespace, with the link between them captured."""

import contextlib
import json
import os
import socket
import subprocess
import sys

import psutil
import pytest
from zeroconf import DNSOutgoing, DNSText

from boinc_desktop.control import computers, discovery, remote_access
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Channel, Endpoint, elements
from boinc_desktop.control.errors import Refused, Unreachable
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.password_file import PORT_FILE
from boinc_desktop.protocol.remote_access import MDNS_PORT, REMOTE_PORT
from tests.support.hosts import Host
from tests.support.netns import needs_root

pytestmark = needs_root

DESK, FARM, FARM_LATER = "192.0.2.1", "192.0.2.2", "192.0.2.3"
PROJECT = "http://127.0.0.1:9/"  # nothing listens there, and the farm's tries stay off the link
ACCOUNT_KEY, PROXY_PASSWORD, LOGIN_HASH = "acc0" * 8, "the-proxy-password", "5ec2" * 8


@pytest.fixture
def farm(lab):
    with Host(DESK, FARM) as farm:
        farm.core = lab.client(start=False)
        farm.core.command = [*farm.prefix, *farm.core.command]
        start(farm)
        yield farm


def start(farm):
    farm.core.launch()
    farm.core.wait((farm.core.dir / PORT_FILE).exists, "the core to start", interval=0.05)


def at_the_farm(farm, *words):
    command = sys.executable, "-m", "boinc_desktop.cli", *words, "--dir", farm.core.dir, "--json"
    return json.loads(farm.run(*command))


def send_secrets(client):
    client.call("project_attach", elements(project_url=PROJECT, authenticator=ACCOUNT_KEY))
    client.call("lookup_account", elements(url=PROJECT, email_addr="a@b.c", passwd_hash=LOGIN_HASH))
    client.set_proxy(ProxyInfo(http_user_passwd=PROXY_PASSWORD))
    assert client.proxy().http_user_passwd == PROXY_PASSWORD
    assert [project.master_url for project in client.projects()] == [PROJECT]
    client.act_on_project("detach", PROJECT)


def seen(frames, *secrets):
    return {secret for secret in secrets if secret.encode() in frames}


def test_a_farm_is_found_paired_controlled_and_revoked_with_no_secret_in_the_clear(farm, run):
    core, secrets = farm.core, {ACCOUNT_KEY, PROXY_PASSWORD, LOGIN_HASH}
    with farm.capture() as before:
        assert discovery.discover(1.5) == []
    assert socket.inet_aton(FARM) not in before

    with farm.capture() as frames:
        shown = at_the_farm(farm, "remote", "enable")
        assert (shown["addresses"], shown["port"]) == ([FARM], REMOTE_PORT)
        (found,) = core.wait(lambda: run("computers", "discover", "--json"), "the announcement")
        assert [found[each] for each in ("name", "key", "addresses")] == [
            shown[each] for each in ("name", "key", "addresses")
        ]
        run("computers", "add", found["name"], "--name", "Farm", send=shown["code"])
        run("pause", "--host", "Farm")
        with computers.connect(computers.find("Farm")) as client:
            assert client.status().task_mode is Mode.NEVER
            send_secrets(client)
            later_code = remote_access.new_code(client).code
        with pytest.raises(Unreachable, match="refused"):
            Client(Endpoint(FARM, core.port, core.password))
    codes = [form for c in (shown["code"], later_code) for form in (c, c.replace("-", ""))]
    assert len(frames) > 10_000 and shown["key"].encode() in frames  # which mDNS announces
    assert seen(frames, *secrets, *codes, core.password, "boinc_gui_rpc") == set()

    assert "next starts" in run("remote", "unencrypted", "on", "--yes", "--host", "Farm")
    run("quit", "--host", "Farm")
    core.wait_exit()
    farm.move_to(FARM_LATER)
    start(farm)
    core.wait(discovery.discover, "the new announcement")
    run("resume", "--host", "Farm")
    assert computers.find("Farm").host == FARM_LATER

    with farm.capture() as frames:
        stock = f"{FARM_LATER}:{core.port}"
        run("computers", "add", stock, "--unencrypted", "--name", "Stock", send=core.password)
        with computers.connect(computers.find("Stock")) as client:
            send_secrets(client)
            with pytest.raises(Refused, match="never sent over an unencrypted"):
                remote_access.new_code(client)
            with pytest.raises(Refused, match="same computer"):
                client.call("bd_report_idle")
    assert seen(frames, *secrets) == secrets
    assert "is closed" in run("remote", "unencrypted", "off", "--host", "Farm")
    run("status", "--host", "Stock", status=1)

    (device,) = run("remote", "--host", "Farm", "--json")["devices"]
    assert (device["address"], device["connected"]) == (DESK, True)
    with computers.connect(computers.find("Farm")) as client:
        assert at_the_farm(farm, "remote", "revoke", device["name"])["devices"] == []
        with pytest.raises(Unreachable):
            client.status()
    assert "it was revoked there" in run("status", "--host", "Farm", status=1)
    at_the_farm(farm, "remote", "disable")
    core.wait(lambda: not farm.run("ss", "-Hlnu"), "the mDNS sockets to close")
    assert discovery.discover(1.5) == []
    assert "Traceback" not in core.log.read_text()


def test_a_computer_is_chosen_from_the_list_on_a_terminal(farm):
    shown = at_the_farm(farm, "remote", "enable")
    farm.core.wait(discovery.discover, "the announcement")
    keyboard, terminal = os.openpty()
    with open(keyboard, "wb", 0) as keys, open(terminal, "rb", 0) as stdin:
        keys.write(f"2\n1\n{shown['code']}\n".encode())
        command = sys.executable, "-m", "boinc_desktop.cli", "computers", "add", "--json"
        done = subprocess.run(command, stdin=stdin, capture_output=True, text=True, timeout=60)
    print(done.stdout, done.stderr)
    assert f"{FARM}:{REMOTE_PORT}" in done.stderr and "2 is not in the range" in done.stderr
    assert json.loads(done.stdout)["key"] == shown["key"]
    assert [(each.name, each.host) for each in computers.saved()] == [(shown["name"], FARM)]


@pytest.mark.long
def test_the_announcement_follows_the_address_and_others_records_are_not_kept(farm):
    def addresses():
        return [each.addresses for each in discovery.discover()]

    at_the_farm(farm, "remote", "enable")
    farm.core.wait(lambda: addresses() == [(FARM,)], "the announcement")
    process = psutil.Process(farm.core.process.pid)
    before = process.memory_info().rss
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.bind((DESK, MDNS_PORT))
        for number in range(10_000):
            answer = DNSOutgoing(0x8400)
            answer.add_answer_at_time(DNSText(f"n{number}.local.", 16, 1, 4500, bytes(8000)), 0)
            sender.sendto(answer.packets()[0], (FARM, MDNS_PORT))
            if number % 5 == 0:  # a handshake gives the core turns, in which it empties its socket
                with contextlib.closing(Channel(Endpoint(FARM, REMOTE_PORT), 30)) as channel:
                    channel.encrypt()
    grown = process.memory_info().rss - before
    print(f"grown by {grown >> 10} KB")
    assert grown < 10 << 20

    farm.move_to(FARM_LATER)
    farm.core.wait(lambda: addresses() == [(FARM_LATER,)], "the new address")
