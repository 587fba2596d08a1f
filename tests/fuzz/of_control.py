"""Fuzzes a core's replies, through the GUI RPC client and into the commands' output."""

import contextlib
import io
from unittest import mock

from boinc_desktop.cli import status
from boinc_desktop.control import config, connection, doctor, joining, preferences, secrets
from boinc_desktop.control._user_files import write_json
from boinc_desktop.control.client import Client
from boinc_desktop.control.errors import ControlError
from boinc_desktop.control.extensions import check_version, graphics_of, live_readings, picture
from boinc_desktop.control.prefs_layers import read_layers
from boinc_desktop.control.state import full_state
from boinc_desktop.protocol import account_manager, gui_rpc, gui_rpc_extensions, host, web_rpc, work
from boinc_desktop.protocol.config import AppConfig, CcConfig, ProxyInfo
from boinc_desktop.protocol.gui_rpc_extensions import (
    ForecastView,
    GraphicsView,
    LiveReadings,
    VersionCheck,
)
from boinc_desktop.protocol.prefs import Prefs, PrefSource
from boinc_desktop.protocol.scheduler import Keywords
from tests.fuzz.harness import example, target

URL = "http://alpha.example/"
ELSEWHERE = connection.Endpoint()  # never reached: its socket is a `FakeCore`


def framed(body):
    return b"<boinc_gui_rpc_reply>\n%s</boinc_gui_rpc_reply>\n\x03" % body


HANDSHAKE = [
    framed(body) for body in (b"<nonce>1</nonce>", b"<authorized/>", b"<server_version/>\n")
]


class FakeCore:
    """Stands in for a core's socket. With `stock`, it refuses our extensions."""

    def __init__(self, chunks, stock=False):
        self._chunks, self._stock, self._refusing = iter(chunks), stock, False

    def sendall(self, request):
        assert request.index(gui_rpc.END_OF_MESSAGE) == len(request) - 1
        self._refusing = self._stock and request.startswith(b"<boinc_gui_rpc_request>\n<bd_")

    def recv(self, size):
        if self._refusing:
            return framed(b"<error>unrecognized op</error>")
        return next(self._chunks, b"")

    def close(self, *_):
        pass

    settimeout = close

    def client(self):
        with mock.patch.object(connection.socket, "create_connection", lambda *_: self):
            return Client(ELSEWHERE)


@target(
    b"|".join([*HANDSHAKE, framed(b"<cc_status>\n|</cc_status>\n")]),
    b"|".join([*HANDSHAKE, framed(b"<error>no</error><status>-1</status><unauthorized/>")]),
    refusals=(ControlError,),
)
def gui_rpc_framing(data, place):
    """The input is all that the core sends, in pieces that end at each bar."""
    with FakeCore(data.split(b"|")).client() as client:
        client.status()


def overview(client):
    replica = status.snapshot(client)
    tasks = status.phases(replica)
    with contextlib.redirect_stdout(io.StringIO()) as shown:
        status.task_table(replica, tasks)
    assert shown.getvalue().replace("\n", "").isprintable()
    (
        status.headline(replica),
        status.limits(replica),
        status.loss_warning([t for _, t in tasks]),
    )
    list(map(status.project_reason, replica.projects.all.values()))
    [status.task_record(replica, *pair) for pair in tasks]


def lists(client):
    client.history(), client.statistics(), client.messages(), status._urgent_notices(client)
    client.daily_transfers()


def our_own(client):
    client.keywords(), client.forecast(), picture(client, URL)
    graphics_of(client, gui_rpc.TaskView("job"))


def computer(client):
    list(doctor.check_running(client))
    client.disk_usage(), client.proxy(), live_readings(client), check_version(client)


def preference_files(client):
    read_layers(client)
    preferences.change(client, {"max_ncpus_pct": "50", "start_hour": None})


def config_files(client):
    config.set_app_config(client, URL, config.app_config(client, URL))
    config.set_cc_config(client, CcConfig(options=config.cc_config(client).options))


def joins(client):
    url, found = joining.look_up_project(client, URL)
    joining.attach(client, url, joining.sign_in(client, url, found, "ada", "secret"))
    joining.sync_manager(client)


LISTS = (gui_rpc.StatusView, gui_rpc.ProjectView, gui_rpc.TaskView, gui_rpc.TransferView)
SMALL_HOST = "<host_info>\n<p_ncpus>1</p_ncpus>\n<d_total>1e12</d_total>\n</host_info>\n"
STATE = ("<client_state>", SMALL_HOST, "<time_stats/><net_stats/>", gui_rpc.ProjectView, work.App)
STATE += (work.AppVersion, work.Workunit, "</client_state>")
MANAGER = (
    account_manager.ManagerInfo,
    "<acct_mgr_rpc_reply><message>1</message></acct_mgr_rpc_reply>",
)
# Each reader with what it needs in a reply. All its requests get that same reply.
READERS = {
    overview: ("<bd_changes>", *LISTS, "</bd_changes>", *STATE),
    full_state: (*STATE, LISTS[2]),
    lists: (
        gui_rpc_extensions.PastTask,
        gui_rpc_extensions.ProjectStatistics,
        gui_rpc.LogLine,
        gui_rpc.NoticeView,
    ),
    our_own: (Keywords, ForecastView, GraphicsView, "<bd_picture>AAAA</bd_picture>"),
    computer: (
        LISTS[0],
        host.Probe,
        host.DiskUsageSummary,
        ProxyInfo,
        LiveReadings,
        VersionCheck,
        *STATE,
    ),
    preference_files: (Prefs, PrefSource, SMALL_HOST, MANAGER[0]),
    config_files: (CcConfig, AppConfig),
    joins: (web_rpc.ProjectConfig, web_rpc.AccountOut, *MANAGER),
}


def replies():
    for number, parts in enumerate(READERS.values()):
        text = "".join(part if isinstance(part, str) else example(part) for part in parts)
        yield from (bytes([2 * number + stock]) + text.encode() for stock in (0, 1))


@target(replies, refusals=(ControlError,), weight=8)
def gui_rpc_reply(data, place):
    number, stock = divmod(int.from_bytes(data[:1]), 2)
    reply = framed(data[1:].replace(gui_rpc.END_OF_MESSAGE, b""))
    core = FakeCore([*HANDSHAKE, *[reply] * 20], stock)  # and then it hangs up on whoever polls
    with mock.patch.object(joining, "_POLL_INTERVAL", 0), core.client() as client:
        list(READERS)[number % len(READERS)](client)


@target('{"attic:31416": "secret"}', refusals=(ControlError,))
def remembered_passwords(data, place):
    with mock.patch.object(secrets, "_file", lambda: place.folder / "passwords"):
        place.write("passwords", data)
        write_json(secrets._file(), held := secrets._read())
        assert secrets._read() == held
    for password in held.values():
        with mock.patch.object(
            connection.socket, "create_connection", lambda *_: FakeCore(HANDSHAKE)
        ):
            Client(connection.Endpoint(password=password))
