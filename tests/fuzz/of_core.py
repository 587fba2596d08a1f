"""What reaches the engine from outside. Its invariants are checked after each input."""

import asyncio
import contextlib
import re
from types import SimpleNamespace

from msgspec.structs import replace

from boinc_desktop.core.net import download, http
from boinc_desktop.core.net.errors import NetError
from boinc_desktop.core.net.proxy import HttpSettings
from boinc_desktop.core.rpc import access
from boinc_desktop.core.rpc.session import RpcSession, operations
from boinc_desktop.core.store.backup_log import BackupLog
from boinc_desktop.emulator import loading
from boinc_desktop.emulator.scenario import ScenarioError
from boinc_desktop.engine.handlers.config import ROOTS
from boinc_desktop.engine.messages.account_manager import CallManager, JoinManager, ManagerReplied
from boinc_desktop.engine.messages.host import ConfigFileRead
from boinc_desktop.engine.messages.scheduler_rpc import Update
from boinc_desktop.protocol.account_manager import ManagerReply
from boinc_desktop.protocol.codec import build, emit, parse
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.config_reader import read_handwritten
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.urls import is_web_url
from boinc_desktop.protocol.work import AppInfo
from boinc_desktop.protocol.xml_reader import ProtocolError, read
from boinc_desktop.runtime.layout import Layout
from tests.conformance.kit.signing import PROJECT_KEY
from tests.fuzz.harness import example, fields_of, target, text_of
from tests.fuzz.of_protocol import FIELD_CASES, is_one
from tests.fuzz.rewinding import RewindingWorld
from tests.support.folders import ROOT
from tests.support.world import PROJECT, URL, work

# These and the commands need only the engine. The other operations need drivers,
# and some would contact the address in the request.
_QUERIES = (
    "get_messages",
    "get_message_count",
    "get_notices",
    "get_notices_public",
    "get_old_results",
    "bd_get_history",
    "bd_get_health",
    "get_statistics",
)


def asking(place):
    world = RewindingWorld()
    world.given_project()
    world.feed(Update(PROJECT))
    return world.mark()


def joining(place):
    world = RewindingWorld()
    world.given_project()
    world.feed(JoinManager("https://manager.example/", "ada", "hash"))
    return world.mark()


def working(place):
    world = RewindingWorld()
    world.given_tasks("job", inputs=["in"])
    return world.mark()


def play_on(world):
    """Take whatever tasks there are to their end."""
    world.finish_downloads()
    for launch in world.start_apps():
        emit(launch.init_data)
        if launch.key in world.state.active_tasks:
            world.end_app(launch.key)
    world.collect()
    world.advance(1)


def replies():
    jobs = replace(work("a", "b", inputs=["in"], outputs=["{}_out"]), request_delay=7)
    both = emit(jobs).replace("<scheduler_reply>", f"<scheduler_reply>{fields_of(SchedulerReply)}")
    both = both.replace("<project_is_down>1<", "<project_is_down>0<")
    both = both.replace("<code_sign_key>1<", f"<code_sign_key>{PROJECT_KEY.public_text}<")
    return emit(jobs), both, (FIELD_CASES / "bare-ampersand" / "sched_reply.xml").read_bytes()


@target(replies, refusals=(ProtocolError,), weight=16)
def scheduler_reply(data, place):
    reply = parse(SchedulerReply, data, [])
    if place.is_new(reply):
        world = place.once(asking).rewound()
        with no_refusal():
            world.answer(reply)
            play_on(world)


@contextlib.contextmanager
def no_refusal():
    """What has been parsed must not trip the engine."""
    try:
        yield
    except ProtocolError as error:
        raise AssertionError(error) from error


def manager_replies():
    whole = re.sub("<error.*\n", "", example(ManagerReply))
    whole = whole.replace("<signing_key>1<", f"<signing_key>{PROJECT_KEY.public_text}<")
    for url in (URL, "http://beta.example/"):  # the first is attached
        signed = whole.replace(
            f"<url_signature>{URL}", f"<url_signature>{PROJECT_KEY.sign(url.encode())}"
        )
        account = signed.replace(URL, url)
        yield from (account, re.sub("<detach.*\n", "", account))


@target(manager_replies, refusals=(ProtocolError,), weight=5)
def manager_reply(data, place):
    reply = parse(ManagerReply, data, [])
    if place.is_new(reply):
        world = place.once(joining).rewound()
        with no_refusal():
            world.feed(ManagerReplied(world.effects(CallManager)[0].attempt, reply))


def settings_seeds():
    for number, (name, cls) in enumerate(ROOTS.items()):
        yield bytes([number]) + example(cls).encode()
        for path in sorted(FIELD_CASES.rglob(name)):
            yield bytes([number]) + path.read_bytes()


@target(settings_seeds, weight=12)
def settings_in_the_engine(data, place):
    name = list(ROOTS)[int.from_bytes(data[:1]) % len(ROOTS)]
    world = place.once(working).rewound()
    world.feed(ConfigFileRead(name, data[1:], PROJECT if name == "app_config.xml" else ""))
    state = world.state
    if place.is_new(state.options.value, state.prefs.value, *state.app_configs):
        play_on(world)


@target(lambda: [*settings_seeds(), b"\4" + example(AppInfo).encode()], weight=3)
def handwritten_file(data, place):
    classes = [*ROOTS.values(), AppInfo]
    cls = classes[int.from_bytes(data[:1]) % len(classes)]
    reading = read_handwritten(cls, data[1:])
    build(cls, read(reading.text))  # whatever was mistyped, the rest is fit for the codec
    assert all(remark.line > 0 for remark in reading.mistakes + reading.warnings)
    assert all(element.closed for element in read(reading.text).children)


def fuzzed_operations():
    found = operations().items()
    return [
        name for name, op in found if op.answer.__module__.endswith("commands") or name in _QUERIES
    ]


def requests():
    arguments = (
        f"<project_url>{URL}</project_url>\n<name>job</name>\n<filename>in</filename>\n<never/>\n"
        "<duration>5</duration>\n<share>50</share>\n<seqno>1</seqno>\n<given>1</given>\n"
        "<grant>network</grant>\n<nonce_hash>0</nonce_hash>\n"
    )
    for name in ["auth1", "auth2", *fuzzed_operations()]:
        body = example(ProxyInfo) if name == "set_proxy_settings" else arguments
        yield f"<boinc_gui_rpc_request>\n<{name}>\n{body}</{name}>\n</boinc_gui_rpc_request>\n"


def other_operations(place):
    return re.compile(f"<({'|'.join(operations().keys() - fuzzed_operations())})".encode())


def event_loop(place):
    return place.enter_context(contextlib.closing(asyncio.new_event_loop()))


@target(requests, weight=5)
def gui_rpc_request(data, place):
    if place.once(other_operations).search(data):
        return
    world = place.once(working).rewound()

    async def ask(command):
        world.feed(command)

    loop, layout = SimpleNamespace(ask=ask, post=world.feed), Layout(place.folder)
    context = SimpleNamespace(state=world.state, loop=loop, layout=layout)
    session = RpcSession(SimpleNamespace(context=context), place.once(password), local=True)
    session.authorized = True
    reply = "".join(place.once(event_loop).run_until_complete(session.answer(data)))
    assert "<error>internal error" not in reply and is_one(reply, "boinc_gui_rpc_reply")


def password(place):
    return access.Password(place.folder)


@target("secret\r\n", "# hosts\n192.0.2.1\n;attic\n".encode("utf-16"))
def access_files(data, place):
    place.write("gui_rpc_auth.cfg", data)
    place.write("remote_hosts.cfg", data)
    assert not access.Password(place.folder).proves("nonce", "")
    assert all(access.listed_hosts(place.folder).names)


@target(
    "https://b.example/c?d", "../é", "bytes 5-9/10", "*.a.example, [::1]:80", refusals=(NetError,)
)
def http_headers(data, place):
    """A redirect's target, a range, and what a volunteer may type for a proxy."""
    header, typed = data.decode("latin-1"), text_of(data)
    proxy = ProxyInfo(use_http_proxy=True, http_server_name=typed or "a", no_proxy=typed)
    assert (HttpSettings(proxy=proxy).proxy_for(URL) or "http://").startswith("http://")
    if is_web_url(url := http._redirected("https://alpha.example/a", header)):
        assert url.lower().lstrip().startswith("https:")
    reply = SimpleNamespace(status=206, headers={"content-range": header}, host="a")
    assert 0 <= download._first_byte(reply, 5) <= 5


@target(
    lambda: [(ROOT / "tests/scenarios/cpu-and-gpu/client_state.xml").read_bytes()],
    refusals=(ScenarioError,),
    weight=5,
)
def stock_state_in_the_engine(data, place):
    place.write("client_state.xml", data)
    assert loading.load(place.folder).offers


ROWS = [(b"tasks", b"1", b"{}"), (b"tasks", b"2", b"")]


def whole_backup_log(place):
    log = BackupLog(place.folder / "whole")
    log.rewrite(ROWS, 2, 1, durable=False)
    log.append(ROWS[:1], 2, 2)
    return log.path.read_bytes()


@target(b"\0", bytes(40) + b"\1", bytes(90))
def spare_store(data, place):
    """The input is the damage, laid over a sound file. No row may be invented."""
    whole = place.once(whole_backup_log)
    damaged = bytes(a ^ b for a, b in zip(whole, data.ljust(len(whole), b"\0"), strict=False))
    rows = list(BackupLog(place.write("spare", damaged + data[len(whole) :])).rows())
    assert rows == [*ROWS, ROWS[0]][: len(rows)]
