"""Remote access of a real core, on a network with only loopback."""

import contextlib
import socket
import ssl
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from boinc_desktop.control import computers, remote_access
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import KeyChanged, NotPaired, Refused, Unreachable, WrongCode
from boinc_desktop.control.feed import Feed
from boinc_desktop.control.local import find_core
from boinc_desktop.control.pairing import pair
from boinc_desktop.core.remote.listener import MOST_STRANGERS
from boinc_desktop.core.remote.settings import KEY_FILE, SETTINGS_FILE
from boinc_desktop.pairing.keys import Identity, client_context, server_context
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.remote_access import REMOTE_PORT
from tests.support.waiting import wait_until

ADDRESS = f"127.0.0.1:{REMOTE_PORT}"


def sockets(core):
    return psutil.Process(core.core().pid).net_connections()


def listening(core):
    return {each.laddr.port: each.laddr.ip for each in sockets(core) if not each.raddr}


def is_closed(connection):
    connection.setblocking(False)
    try:
        return not connection.recv(1)
    except (BlockingIOError, ssl.SSLWantReadError):
        return False
    except OSError:
        return True


@contextlib.contextmanager
def relay_with_its_own_key(identity):
    """Ends TLS with another key, and passes each request on to the core."""

    def serve():
        with (
            server_context(identity, []).wrap_socket(server.accept()[0], True) as near,
            client_context().wrap_socket(
                socket.create_connection(("127.0.0.1", REMOTE_PORT))
            ) as far,
        ):
            while data := near.recv(1 << 16):
                far.sendall(data)
                near.sendall(far.recv(1 << 16))

    with socket.create_server(("127.0.0.1", 0)) as server:
        (thread := threading.Thread(target=serve, daemon=True)).start()
        yield Endpoint(port=server.getsockname()[1])
        thread.join()


def replies_wait_for_a_slow_reader(connection, count):
    connection.sendall(
        b"<boinc_gui_rpc_request><get_proxy_settings/></boinc_gui_rpc_request>\3" * count
    )
    while count:
        data = connection.recv(512)
        assert data
        count -= data.count(b"\3")


def test_pairing_from_first_to_last(lab, run, tmp_path):
    core = lab.client()
    here = "--dir", core.dir
    assert listening(core) == {core.port: "127.0.0.1"}
    if sys.platform == "linux":
        assert not any("zeroconf" in m.path for m in psutil.Process(core.core().pid).memory_maps())
    assert "Remote access is off" in run("remote", *here)
    assert "Turn it on first" in run("remote", "code", *here, status=1)
    assert not list(core.dir.glob("remote*"))
    assert "remote access is on there" in run("computers", "add", ADDRESS, send="1" * 8, status=1)

    code = run("remote", "enable", *here, "--json")["code"]
    assert listening(core).keys() == {core.port, REMOTE_PORT}
    assert listening(core)[core.port] == "127.0.0.1"
    wrong = f"{(int(code.replace('-', '')) + 1) % 10**8:08}"
    assert "not the code" in run("computers", "add", ADDRESS, "--code", wrong, status=1)
    middle = Identity(tmp_path / "middle.pem")
    with relay_with_its_own_key(middle) as relay, pytest.raises(WrongCode):
        pair(relay, code, 30)
    stock_port = f"127.0.0.1:{core.port}"
    assert "encrypted connection" in run("computers", "add", stock_port, "--code", code, status=1)
    assert run("computers", "--json") == [] and run("remote", *here, "--json")["devices"] == []
    assert "is encrypted" in run("computers", "add", ADDRESS, "--name", "The attic", send=code)
    assert "has no code now" in run("computers", "add", ADDRESS, "--code", code, status=1)
    if sys.platform != "win32":
        for path in (*core.dir.glob("remote*"), *computers.file().parent.iterdir()):
            assert path.stat().st_mode & 0o077 == 0, path

    run("pause", "--host", "the attic")
    with find_core(core.dir) as client:
        assert client.status().task_mode is Mode.NEVER
    attic = computers.find("The attic")
    with computers.connect(attic) as client:
        for local_only in ("bd_report_idle", "bd_run_graphics", "report_device_status"):
            with pytest.raises(Refused, match="same computer"):
                client.call(local_only)
        client.set_proxy(ProxyInfo(no_proxy=(long := "x" * 90_000)))
        assert client.proxy().no_proxy == long
        replies_wait_for_a_slow_reader(client._socket, 100)
        assert remote_access.new_code(client).code != code
    with pytest.raises(Unreachable):
        Client(Endpoint(port=REMOTE_PORT, password=core.password))
    old = client_context()
    old.minimum_version = old.maximum_version = ssl.TLSVersion.TLSv1_2
    with pytest.raises(OSError):
        old.wrap_socket(socket.create_connection(("127.0.0.1", REMOTE_PORT)))

    assert "add --yes" in run("remote", "disable", "--host", "The attic", status=1)
    with computers.connect(attic) as client:
        assert "is off" in run("remote", "disable", "--host", "The attic", "--yes")
        with pytest.raises(Unreachable):
            client.status()
    assert listening(core) == {core.port: "127.0.0.1"}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "Cannot listen" in run("remote", "enable", "--port", port, *here, status=1)
    assert "Code" not in run("remote", "enable", "--no-code", *here)

    (device,) = run("remote", *here, "--json")["devices"]
    assert "No device" in run("remote", "revoke", "nobody", *here, status=1)
    with computers.connect(attic) as client, ThreadPoolExecutor() as pool:
        (feed := Feed(client)).next(0)
        waiting = pool.submit(lambda: [feed.next(3600) for _ in range(1000)])
        run("remote", "revoke", device["key"][:8], *here)
        assert isinstance(waiting.exception(30), Unreachable)
    assert "it was revoked there" in run("status", "--host", "The attic", status=1)

    run("computers", "add", ADDRESS, "--code", run("remote", "code", *here, "--json")["code"])
    assert computers.saved() == [attic]
    (computers.file().parent / "device_key.pem").unlink()
    with pytest.raises(NotPaired, match="its key has changed"):
        computers.connect(attic)
    core.wait(lambda: "Refused a device at 127.0.0.1" in core.log.read_text(), "the log line")

    core.stop()
    (core.dir / KEY_FILE).write_text("damaged")
    core.start()
    assert f"{KEY_FILE} is damaged" in run("remote", *here)
    with find_core(core.dir) as client:
        assert any("cannot connect" in notice.description for notice in client.notices())
    (core.dir / KEY_FILE).unlink()
    code = run("remote", "enable", *here, "--json")["code"]
    with pytest.raises(KeyChanged, match="has another key"):
        computers.connect(attic)
    run("computers", "add", ADDRESS, "--code", code, "--name", "The attic")
    assert len(computers.saved()) == 1 and run("status", "--host", "The attic")

    (core.dir / SETTINGS_FILE).unlink()
    (core.dir / SETTINGS_FILE).mkdir()  # so that it cannot be written, even by root
    key = run("remote", *here, "--json")["devices"][-1]["key"]
    assert "only until" in run("remote", "revoke", key, *here, status=1)
    assert "it was revoked there" in run("status", "--host", "The attic", status=1)
    assert "Traceback" not in core.log.read_text()


def test_a_crowd_of_strangers_is_bounded_and_keeps_out_no_other_address(lab, run):
    core = lab.client()
    code = run("remote", "enable", "--dir", core.dir, "--json")["code"]

    def stranger(source):
        return crowd.enter_context(
            socket.create_connection(("127.0.0.1", REMOTE_PORT), 30, (source, 0))
        )

    with contextlib.ExitStack() as crowd:
        patient = stranger("127.0.0.3")
        many = [stranger("127.0.0.2") for _ in range(300)]
        for each in many[-10:]:
            each.sendall(b"\x16\x03\x01\x02")  # the start of a handshake
        run("computers", "add", ADDRESS, "--code", code, "--name", "attic")
        run("status", "--host", "attic")
        wait_until(lambda: sum(not is_closed(each) for each in many) < MOST_STRANGERS)
        assert not is_closed(patient)

        talker = crowd.enter_context(client_context().wrap_socket(stranger("127.0.0.4")))
        with pytest.raises((ConnectionError, ssl.SSLError)):
            for _ in range(1000):
                talker.sendall(b"x" * 100_000)
    assert "Traceback" not in core.log.read_text()
