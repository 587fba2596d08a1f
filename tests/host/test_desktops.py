"""A real X server, a real bus with mock services, and a mock compositor."""

import contextlib
import os
import socket
import struct
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from boinc_desktop.host.desktop import DesktopIdle
from boinc_desktop.host.linux import dbus
from boinc_desktop.host.linux import sensors as linux_sensors
from boinc_desktop.host.linux.idle import terminal_last_input
from boinc_desktop.host.probe import Answer, ProbeUnavailable
from boinc_desktop.host.system import open_sensors
from tests.host.helpers import needs, tree
from tests.support.waiting import wait_until

BUS_CONFIG = """<busconfig><listen>unix:path={}</listen><auth>EXTERNAL</auth>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


@contextlib.contextmanager
def server(*command):
    """Yields the process and the first line that it prints."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()


def desktop():
    return contextlib.closing(DesktopIdle())


@pytest.fixture
def x_server(tmp_path, monkeypatch):
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", os.urandom(16))
    authority = tmp_path / "authority"
    authority.write_bytes(b"\xff\xff" + b"".join(len(f).to_bytes(2) + f for f in fields))
    with server("Xvfb", "-displayfd", "1", "-auth", authority, "-noreset") as (process, number):
        monkeypatch.setenv("DISPLAY", f":{number}")
        monkeypatch.setenv("XAUTHORITY", str(authority))
        yield process


@needs("Xvfb", "xdotool")
def test_x11_input_ends_idleness_and_the_servers_end_is_survived(x_server):
    with desktop() as idle:
        wait_until(lambda: idle.read().value > 0.5, "idleness")
        pressed_after = time.monotonic()
        subprocess.run(["xdotool", "key", "a"], check=True)
        answer = idle.read()
        assert answer.source == "X11"
        assert answer.value <= time.monotonic() - pressed_after + 0.01

        x_server.terminate()
        x_server.wait()
        with pytest.raises(ProbeUnavailable, match="X11"):
            idle.read()


@needs("Xvfb")
def test_a_display_that_refuses_us_is_no_answer(x_server, monkeypatch):
    monkeypatch.setenv("XAUTHORITY", os.devnull)
    with desktop() as idle, pytest.raises(ProbeUnavailable, match="does not admit"):
        idle.read()


@needs("Xvfb")
def test_the_x_server_is_not_believed_under_wayland(x_server, monkeypatch):
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    with desktop() as idle, pytest.raises(ProbeUnavailable):
        idle.read()


def wayland_message(sender, event, body=b""):
    return struct.pack("II", sender, (8 + len(body)) << 16 | event) + body


def play_compositor(listener, interfaces, version):
    """Play a compositor until the client watches for idleness."""
    peer = listener.accept()[0]
    bound = {}
    while header := peer.recv(8, socket.MSG_WAITALL):
        target, word = struct.unpack("II", header)
        body = peer.recv((word >> 16) - 8, socket.MSG_WAITALL)
        request, words = word & 0xFFFF, memoryview(body).cast("I").tolist()
        if (target, request) == (1, 1):
            for number, name in enumerate(interfaces):
                text = struct.pack("I", len(name) + 1) + name.encode() + bytes(4 - len(name) % 4)
                entry = struct.pack("I", number) + text + struct.pack("I", version)
                peer.sendall(wayland_message(words[0], 0, entry))
        elif target == 1:
            peer.sendall(wayland_message(words[0], 0, bytes(4)))
        elif target not in bound:
            bound[words[-1]] = f"{interfaces[words[0]]} {words[-2]}"
        else:
            return peer, words[0], (bound[target], request, *(bound.get(w, w) for w in words[1:]))
    return peer, None, None


@pytest.fixture
def compositor(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("run")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    with socket.create_server(str(folder / "w"), family=socket.AF_UNIX) as listener:
        listener.settimeout(30)
        with ThreadPoolExecutor() as pool:
            yield lambda *names, version=1: pool.submit(play_compositor, listener, names, version)


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        (1, ("ext_idle_notifier_v1 1", 1, 1000, "wl_seat 1")),
        (2, ("ext_idle_notifier_v1 2", 2, 1000, "wl_seat 1")),  # which ignores idle inhibitors
        (3, ("ext_idle_notifier_v1 2", 2, 1000, "wl_seat 1")),
        (2, ("org_kde_kwin_idle 1", 0, "wl_seat 1", 1000)),
    ],
)
def test_a_compositor_tells_when_input_stops_and_resumes(compositor, version, expected):
    handshake = compositor("wl_compositor", expected[0].split()[0], "wl_seat", version=version)
    with desktop() as idle:
        assert idle.read() == Answer(0, "Wayland")
        peer, watch, request = handshake.result()
        with peer:
            assert request == expected
            peer.sendall(wayland_message(watch, 0))
            assert idle.read().value >= 1
            peer.sendall(wayland_message(watch, 1))
            assert idle.read().value == 0
        with pytest.raises(ProbeUnavailable, match="has closed"):
            idle.read()


def test_a_compositor_without_an_idle_protocol_is_no_answer(compositor):
    handshake = compositor("wl_seat")
    with desktop() as idle, pytest.raises(ProbeUnavailable, match="no idle protocol"):
        idle.read()
    handshake.result()[0].close()


@pytest.fixture
def service(tmp_path_factory, monkeypatch):
    """Call it with a bus name and, by method, the signature and value of the reply."""
    folder = tmp_path_factory.mktemp("bus")
    (folder / "conf").write_text(BUS_CONFIG.format(folder / "s"))
    replies = {}

    def answer(connection):
        with contextlib.suppress(ConnectionError):
            while True:
                call = connection.receive()
                if call.header.message_type is MessageType.method_call:
                    reply = replies.get(call.header.fields[HeaderFields.member])
                    connection.send(
                        new_method_return(call, reply[0], reply[1:])
                        if reply
                        else new_error(call, "a.b.No")
                    )

    def offer(name, **methods):
        replies.update(methods)
        with open_dbus_connection(address) as asker:
            connection.send(message_bus.RequestName(name))
            wait_until(lambda: asker.send_and_get_reply(message_bus.NameHasOwner(name)).body[0])

    with server("dbus-daemon", f"--config-file={folder}/conf", "--print-address") as (_, address):
        for kind in ("SESSION", "SYSTEM"):
            monkeypatch.setenv(f"DBUS_{kind}_BUS_ADDRESS", address)
        connection = open_dbus_connection(address)
        thread = threading.Thread(target=answer, args=[connection])
        thread.start()
        yield offer
    thread.join()
    connection.close()


@needs("dbus-daemon")
@pytest.mark.parametrize(
    ("source", "name", "methods"),
    [
        ("GNOME", "org.gnome.Mutter.IdleMonitor", {"GetIdletime": ("t", 42500)}),
        ("KDE", "org.kde.screensaver", {"GetSessionIdleTime": ("u", 42500)}),
    ],
)
def test_gnome_and_kde_are_asked_over_the_bus(service, source, name, methods):
    service(name, **methods)
    with desktop() as idle:
        assert idle.read() == Answer(42.5, source)


@needs("dbus-daemon")
@pytest.mark.parametrize(
    ("hint", "since", "expected"), [(True, 700, 700), (False, 700, 1000), (False, 0, None)]
)
def test_logind_is_believed_only_if_the_desktop_sets_its_hint(service, hint, since, expected):
    session = {"Type": ("s", "wayland"), "Class": ("s", "user"), "Active": ("b", True)}
    session |= {"IdleHint": ("b", hint), "IdleSinceHint": ("t", since * 10**6)}
    sessions = [("2", 1000, "ann", "seat0", "/org/freedesktop/login1/session/_32")]
    service(
        "org.freedesktop.login1", ListSessions=("a(susso)", sessions), GetAll=("a{sv}", session)
    )

    with contextlib.closing(open_sensors()) as sensors:
        if expected:
            assert sensors.last_input(1000, None, ("/dev",)) == Answer(expected, "logind")
        else:
            with pytest.raises(ProbeUnavailable, match="only the manager can report"):
                sensors.last_input(1000, None, ("/dev",))
        assert sensors.last_input(1000, Answer(400, "relay"), ("/dev",)) == Answer(600, "relay")


@needs("dbus-daemon")
def test_a_quiet_terminal_does_not_prove_that_nobody_works_at_the_desktop(service, monkeypatch):
    def log_in(kind):
        session = {"Type": ("s", kind), "Class": ("s", "user"), "Active": ("b", True)}
        sessions = [("2", 1000, "ann", "seat0", "/org/freedesktop/login1/session/_32")]
        replies = {"ListSessions": ("a(susso)", sessions), "GetAll": ("a{sv}", session)}
        service("org.freedesktop.login1", **replies)

    monkeypatch.setattr(linux_sensors, "terminal_last_input", lambda *_: 1000)
    with contextlib.closing(open_sensors()) as sensors:
        log_in("tty")
        assert sensors.last_input(90_000, None, ()) == Answer(1000, "terminals")
        log_in("wayland")
        assert sensors.last_input(1060, None, ()) == Answer(1000, "terminals")
        with pytest.raises(ProbeUnavailable, match="only the manager can report"):
            sensors.last_input(90_000, None, ())


@needs("dbus-daemon")
def test_network_manager_says_whether_the_network_is_metered(service):
    with contextlib.closing(dbus.system_bus()) as system:
        with pytest.raises(ProbeUnavailable, match="is not running"):
            dbus.metered(system)
        for state, metered in {1: True, 2: False, 3: True, 4: False}.items():
            service("org.freedesktop.NetworkManager", Get=("v", ("u", state)))
            assert dbus.metered(system).value is metered
        service("org.freedesktop.NetworkManager", Get=("v", ("u", 0)))
        with pytest.raises(ProbeUnavailable, match="does not know"):
            dbus.metered(system)


def test_typing_on_a_terminal_counts_unless_it_is_ignored(tmp_path):
    times = {"tty1": 100, "pts/0": 200, "pts/1": 5000, "pts/ptmx": 900, "tty": 900, "ttyUSB0": 900}
    tree(tmp_path / "dev", dict.fromkeys(times, ""))
    for name, at in times.items():
        os.utime(tmp_path / "dev" / name, (at, 0))

    assert terminal_last_input((), 1000, tmp_path) == 200
    assert terminal_last_input(("/dev/pts",), 1000, tmp_path) == 100
