"""Takes over the stock client's projects, and notices if that client runs again.

This module and the two `adopted_` ones are the only code that writes to other subjects' tables:
they load what no event of those subjects can say, such as slots, checkpoints and waits.
"""

from msgspec.structs import fields, replace

from ...model.adoption import Takeover
from ...model.host import Switch
from ...model.keys import Key, ProjectId
from ...model.projects import Project
from ...model.tasks import Progress
from ...policy.backoff import DAY
from ...protocol.accounts import AccountFile
from ...protocol.client_state import Globals, Holdings
from ...protocol.codes import Mode, RpcReason
from ...protocol.scheduler import SchedulerReply
from ...protocol.urls import canonical_url, is_web_url, project_id
from ..messages.adoption import Adopt, ProjectAdopted, StockSeen, WorkAdopted
from ..messages.life import NoticeCleared, NoticeRaised, Started
from ..messages.projects import ProjectAdded
from ..transaction import Tx, handler
from . import adopted_work, contact, own_apps, projects

NEWS_LASTS = 7 * DAY
RAN_AGAIN = (
    "The stock BOINC client has run again{}. To your projects it and this app are one computer, "
    "so they may cancel each other's tasks. Use only one of the two."
)


@handler
def on_adopt(tx: Tx, event: Adopt) -> None:
    held = {holdings.id: holdings for holdings in event.stock.projects} if event.stock else {}
    if event.stock and not tx.state.projects:
        _take_settings(tx, event.stock.globals)
    if earlier := event.takeover and tx.state.takeovers.get(event.takeover.directory):
        _catch_up(tx, event, earlier)
    for account in event.accounts:
        url = canonical_url(account.master_url)
        if (project := project_id(url)) in tx.state.projects:
            continue
        tx.state.projects.put(Project(project, url, account.authenticator))
        _take_project(tx, project, account, held.get(project))
        tx.announce(ProjectAdded(project))
        if project in held:
            for own in (each for each in event.records.own_apps if each.project == project):
                own_apps.on_read.handle(tx, own)  # its versions must be in place before its tasks
            tx.announce(ProjectAdopted(account, held[project], event))
        else:
            tx.log(f"Added {url} from its account file", project)
    if event.takeover:
        tx.state.takeovers.put(event.takeover)
    if event.damage:
        tx.announce(NoticeRaised("stock-damaged", " ".join(event.damage)))


def _catch_up(tx: Tx, event: Adopt, earlier: Takeover) -> None:
    """The stock client has run since the last takeover, and used the slots if they are ours."""
    assert event.stock
    if not earlier.directory:
        tx.announce(NoticeRaised("stock-ran", RAN_AGAIN.format(" here")))
        for task in tx.state.tasks_in:
            tx.state.tasks.change(
                task.key, slot=None, started=False, saved=Progress(), verdict=None
            )
        for key, slot in event.slots.items():
            if key in tx.state.tasks and tx.state.tasks[key].unfinished:
                adopted_work.take_slot(tx, key, slot)
    for held in event.stock.projects:
        if ours := tx.state.contacts.get(held.id):
            tx.state.contacts.change(held.id, rpc_seqno=max(ours.rpc_seqno, held.project.rpc_seqno))
            if not earlier.directory:
                new = tuple(
                    each
                    for each in held.results
                    if each.received_time > earlier.at
                    and Key(held.id, each.result.name) not in tx.state.tasks
                )
                adopted_work.take_work(tx, replace(held, results=new), event)


@handler
def on_stock_seen(tx: Tx, event: StockSeen) -> None:
    """Of the core's own directory, only the next start can take over what has changed."""
    takeover = tx.state.takeovers.get(event.directory)
    if takeover and event.fingerprint not in ("", takeover.fingerprint):
        where = f" in {event.directory}" if event.directory else " here"
        tx.announce(NoticeRaised("stock-ran", RAN_AGAIN.format(where)))
        if event.directory:
            tx.state.takeovers.change(event.directory, fingerprint=event.fingerprint)
    topic = f"stock-autostart {event.directory}"
    if event.autostart_off:
        text = (
            "The stock BOINC client still starts with this computer, under the same host ids as "
            f"this app. To turn that off, run as an administrator: {event.autostart_off}"
        )
        tx.announce(NoticeRaised(topic, text))
    else:
        tx.announce(NoticeCleared(topic))


@handler
def on_started(tx: Tx, event: Started) -> None:
    """These tell of something that is over, so they last a while and not for ever."""
    for topic in ("stock-ran", "stock-damaged"):
        notice = tx.state.notices.get(("", topic))
        if notice and abs(tx.now - notice.created_at) > NEWS_LASTS:
            tx.announce(NoticeCleared(topic))


def _take_settings(tx: Tx, stock: Globals) -> None:
    def switch(mode: Mode) -> Switch:
        return Switch() if mode is Mode.RESTORE else Switch(mode)

    if stock.host_info.host_cpid:
        tx.state.identity.amend(host_cpid=stock.host_info.host_cpid)
    tx.state.modes.amend(
        computing=switch(stock.user_run_request),
        gpu=switch(stock.user_gpu_request),
        network=switch(stock.user_network_request),
    )


def _take_project(tx: Tx, project: ProjectId, account: AccountFile, held: Holdings | None) -> None:
    reply = SchedulerReply(
        project_name=account.project_name,
        project_preferences=account.project_preferences,
        gui_urls=account.gui_urls,
    )
    if held:
        saved = held.project
        profile = {
            field.name: getattr(saved.profile, field.name) for field in fields(saved.profile)
        }
        profile["project_name"] = saved.profile.project_name or account.project_name
        share = f"<resource_share>{saved.resource_share!r}</resource_share>"
        reply = replace(
            reply,
            **profile,
            project_preferences=account.project_preferences or share,
            code_sign_key=saved.code_sign_key,
            no_rsc_apps=saved.no_rsc_apps,
            ended=saved.ended,
            non_cpu_intensive=saved.non_cpu_intensive,
            strict_memory_bound=saved.strict_memory_bound,
        )
        tx.state.projects.change(
            project,
            suspended=saved.suspended_via_gui,
            no_new_tasks=saved.dont_request_more_work,
            detach_when_done=saved.detach_when_done,
        )
    projects.take_reply(tx, tx.state.projects[project], reply)


@handler
def on_project_adopted(tx: Tx, event: ProjectAdopted) -> None:
    assert event.source.stock
    adopted_work.take_work(tx, event.holdings, event.source)
    _take_contact(tx, event.holdings, event.source.stock.globals)
    tx.announce(WorkAdopted(event.holdings, event.source))


def _take_contact(tx: Tx, held: Holdings, stock: Globals) -> None:
    """A file from the future was saved under a wrong clock. Its waits keep their length."""
    saved = held.project
    saved_at = max(stock.time_stats.last_update, saved.rec_time, saved.last_rpc_time)
    ahead = max(0.0, saved_at - tx.now)

    def wait(until: float) -> float:
        return max(0.0, min(until - ahead, tx.now + contact.LONGEST_DELAY))

    urls = tuple(filter(is_web_url, saved.scheduler_urls))
    tx.state.contacts.change(
        held.id,
        scheduler_urls=urls,
        rpc_seqno=max(0, saved.rpc_seqno),
        pending=saved.sched_rpc_pending if saved.profile.hostid else RpcReason.FIRST_CONTACT,
        master_stale=saved.master_url_fetch_pending or not urls,
        failures=max(0, saved.nrpc_failures),
        not_before=wait(saved.min_rpc_time),
        next_at=wait(saved.next_rpc_time),
        last_at=min(saved.last_rpc_time, tx.now),
    )
