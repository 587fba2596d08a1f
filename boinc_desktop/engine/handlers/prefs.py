"""Keeps the web preferences and their venue, and works out the preferences in force.

See `read_global_prefs` in client/cs_prefs.cpp.
"""

from ...model.config import LOCAL_PREFS, WEB_PREFS, WebPrefs
from ...model.keys import ProjectId
from ...model.projects import Project
from ...policy.prefs_merge import Layered, layered
from ...protocol.codec import build
from ...protocol.codes import Priority
from ...protocol.config_reader import read_handwritten
from ...protocol.prefs import Prefs
from ...protocol.scheduler import SchedulerReply
from ...protocol.urls import project_id
from ...protocol.xml_reader import ProtocolError, escape, read
from ..messages.host import PrefsFileRead, PrefsRead, WebPrefsReceived, WriteWebPrefs
from ..messages.lifecycle import NoticeCleared
from ..messages.projects import ProjectAdded
from ..state import State
from ..transaction import Tx, handler
from .config import left_out

MAX_WEB_PREFS_BYTES = 60_000  # servers keep them in 64 KiB
_CLOCK_SLACK = 86400.0
_TOPIC = "web-preferences"


def web_prefs(state: State) -> tuple[str, str]:
    """The web preferences with every venue, and their owner's email hash, for a request."""
    source = _source(state)
    return state.web_prefs.value.text, source.profile.email_hash if source else ""


def in_force(state: State, local: bool = True) -> Layered:
    """The merged preferences, and the layer that set each. `local` includes the override file."""
    web, source = state.web_prefs.value, _source(state)
    venue = web.manager_venue or (source.profile.host_venue if source else "")
    override = state.config_files.get(("", LOCAL_PREFS)) if local else None
    return layered(state.default_prefs.value, web.text, venue, override.text if override else "")


def _source(state: State) -> Project | None:
    """The project that the web preferences come from, whose venue applies."""
    web = state.web_prefs.value
    try:
        named = project_id(read(web.text).text_of("source_project"))
    except ProtocolError:
        named = ""
    return state.projects.get(named) or state.projects.get(web.sender)


def _apply(tx: Tx) -> None:
    tx.state.prefs.put(in_force(tx.state).prefs)


@handler
def on_defaults(tx: Tx, event: PrefsRead) -> None:
    tx.state.default_prefs.put(event.prefs)
    _apply(tx)


@handler
def on_file(tx: Tx, event: PrefsFileRead) -> None:
    if event.name == WEB_PREFS:
        tx.state.web_prefs.update(text=event.text)
        if not event.text:
            tx.state.web_prefs.update(sender="", manager="")
            tx.announce(NoticeCleared(_TOPIC))
    _apply(tx)


@handler
def on_project_added(tx: Tx, event: ProjectAdded) -> None:
    _apply(tx)


def apply_global_prefs(tx: Tx, project: ProjectId, reply: SchedulerReply) -> None:
    """Accept newer web preferences, unless those in force are an account manager's."""
    url, existing = tx.state.projects[project].url, tx.state.web_prefs.value
    if reply.global_preferences and not existing.manager:
        _accept(tx, reply.global_preferences, url, project, always=False)
    if tx.state.web_prefs.value.text:  # the venue may have changed
        _apply(tx)


@handler
def on_manager(tx: Tx, event: WebPrefsReceived) -> None:
    web = tx.state.web_prefs
    if not event.manager:
        web.put(WebPrefs(web.value.text, web.value.sender))
    else:
        web.update(manager_venue=event.venue or web.value.manager_venue)
        if event.text and _accept(tx, event.text, event.manager, "", event.always):
            web.update(manager=event.manager)
    _apply(tx)


def _accept(tx: Tx, sent: str, url: str, sender: ProjectId, always: bool) -> bool:
    """Accept preferences that are newer than ours, and return whether they were.

    A bad value in them is left out.
    """
    if len(sent.encode()) > MAX_WEB_PREFS_BYTES:
        text = f"Ignored web preferences of more than {MAX_WEB_PREFS_BYTES:,} bytes"
        tx.log(text, sender, Priority.ERROR)
        return False
    reading = read_handwritten(Prefs, WebPrefs(sent).document.encode())
    text, existing = reading.text, tx.state.web_prefs.value.text
    if not text or not (always or not existing or _is_newer(text, existing, tx.now)):
        return False
    remarks = [mistake.text for mistake in reading.mistakes]
    tx.announce(left_out(_TOPIC, f"the preferences from {url}", remarks))
    if not read(text).find("source_project"):
        text = f"<source_project>{escape(url)}</source_project>\n{text}"
    if text != existing:
        tx.log(f"Took new computing preferences from {url}", sender)
        tx.perform(WriteWebPrefs(WebPrefs(text).document))
        tx.announce(NoticeCleared(WEB_PREFS))
    tx.state.web_prefs.update(text=text, sender=sender)
    return True


def _is_newer(text: str, existing: str, now: float) -> bool:
    """Whether `text` is newer. An existing date far in the future does not count against it."""
    new, old = (build(Prefs, read(each)).mod_time for each in (text, existing))
    return new > old or old > now + _CLOCK_SLACK >= new
