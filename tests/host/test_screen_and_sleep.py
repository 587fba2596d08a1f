"""Pausing for a full screen, on a real X server, and keeping awake, against a mock logind."""

import contextlib
import ctypes
import ctypes.util
import os
import select
import threading

import pytest
from jeepney import HeaderFields, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from boinc_desktop.host.probe import ProbeUnavailable
from boinc_desktop.protocol.codes import SuspendReason
from tests.host.helpers import needs
from tests.host.test_desktops import BUS_CONFIG, desktop, server, x_server  # noqa: F401

ATOM, STRING, WINDOW = 4, 31, 33


class WindowManager:
    """Sets, through Xlib, the properties that a real one would."""

    def __init__(self):
        self.x = ctypes.CDLL(ctypes.util.find_library("X11"))
        self.x.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        self.root = self.x.XDefaultRootWindow(self.display)

    def activate(self, program, *states):
        zero = ctypes.c_ulong(0)
        window = self.x.XCreateSimpleWindow(self.display, self.root, 0, 0, 9, 9, 0, zero, zero)
        atoms = (ctypes.c_ulong * len(states))(*map(self._atom, states))
        self._set(window, b"WM_CLASS", STRING, 8, program)
        self._set(window, b"_NET_WM_STATE", ATOM, 32, atoms)
        self._set(self.root, b"_NET_ACTIVE_WINDOW", WINDOW, 32, (ctypes.c_ulong * 1)(window))
        self.x.XSync(self.display, 0)

    def _atom(self, name):
        return self.x.XInternAtom(self.display, name, 0)

    def _set(self, window, name, kind, bits, data):
        ids = map(ctypes.c_ulong, (window, self._atom(name), kind))
        self.x.XChangeProperty(self.display, *ids, bits, 0, data, len(data))

    def close(self):
        self.x.XCloseDisplay(self.display)


@needs("Xvfb", "xdotool")
@pytest.mark.usefixtures("x_server")
def test_a_full_screen_program_is_seen_but_a_screensaver_is_not():
    with desktop() as screen, contextlib.closing(WindowManager()) as manager:
        with pytest.raises(ProbeUnavailable, match="window manager"):
            screen.full_screen()
        manager.activate(b"game\0Game\0", b"_NET_WM_STATE_ABOVE", b"_NET_WM_STATE_FULLSCREEN")
        assert screen.full_screen().value
        manager.activate(b"editor\0Editor\0", b"_NET_WM_STATE_MAXIMIZED_VERT")
        assert not screen.full_screen().value
        manager.activate(b"boinc-desktop\0BOINC Desktop\0", b"_NET_WM_STATE_FULLSCREEN")
        assert not screen.full_screen().value
        assert screen.read().source == "X11"


@pytest.fixture
def inhibitors(tmp_path_factory, monkeypatch):
    """Plays logind. Call it for the kinds of the locks that are still held."""
    folder = tmp_path_factory.mktemp("bus")
    (folder / "conf").write_text(BUS_CONFIG.format(folder / "s"))
    given = {}

    def answer():
        with contextlib.suppress(ConnectionError):
            while call := connection.receive():
                if call.header.fields.get(HeaderFields.member) == "Inhibit":
                    ours, theirs = os.pipe()
                    connection.send(new_method_return(call, "h", (theirs,)))
                    os.close(theirs)
                    given[ours] = call.body[0]
                elif call.header.message_type.name == "method_call":
                    connection.send(new_error(call, "a.b.No"))

    with server("dbus-daemon", f"--config-file={folder}/conf", "--print-address") as (_, address):
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        connection = open_dbus_connection(address, enable_fds=True)
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.login1"))
        thread = threading.Thread(target=answer)
        thread.start()
        yield lambda: [k for fd, k in list(given.items()) if not select.select([fd], [], [], 0)[0]]
    thread.join()
    connection.close()
    for descriptor in given:
        os.close(descriptor)


@needs("dbus-daemon")
def test_the_core_keeps_awake_while_it_works_and_pauses_for_a_full_screen(inhibitors, lab):
    project = lab.project()
    project.add_job("hold")
    client = lab.client(project, prefs={"bd_keep_awake": 1, "bd_pause_for_full_screen": 1})
    client.wait(lambda: inhibitors() == ["sleep"], "a sleep inhibitor")

    def paused_after_a_report(full_screen):
        client.rpc("bd_report_idle", idle_seconds=600, full_screen=full_screen)
        return client.status().number("task_suspend_reason") == SuspendReason.EXCLUSIVE_APP

    client.wait(lambda: paused_after_a_report(1), "a pause")
    client.set_prefs(bd_pause_for_full_screen=1)
    client.wait(lambda: not inhibitors(), "the inhibitor's release")
    client.wait(lambda: not paused_after_a_report(0), "the end of the pause")


@needs("dbus-daemon")
def test_keeping_awake_does_not_refuse_suspend_to_somebody_at_the_desktop(inhibitors, lab):
    project = lab.project()
    project.add_job("hold")
    client = lab.client(project, prefs={"bd_keep_awake": 1})
    client.wait(lambda: inhibitors() == ["sleep"], "a sleep inhibitor")

    client.rpc("bd_report_idle", idle_seconds=26)
    client.wait(lambda: not inhibitors(), "the inhibitor's release")
    client.wait(lambda: inhibitors() == ["sleep"], "a new one, after half a minute without input")
