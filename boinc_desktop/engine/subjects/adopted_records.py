"""The stock client's account manager, proxy, statistics, totals and unsent trickles."""

from msgspec.structs import fields

from ...model.account_manager import AccountManager
from ...model.projects import Assignment
from ...model.records import Tally
from ...model.usage import DayTraffic
from ...protocol.client_state import ManagerAddress, ManagerLogin
from ...protocol.config import ProxyInfo
from ...protocol.urls import canonical_url
from ..messages.account_manager import ManagerAdopted
from ..messages.adoption import Adopt, WorkAdopted
from ..messages.network import SetProxy
from ..transaction import Tx, handler
from . import projects
from .app_messages import MOST_TRICKLES, queue_trickle


@handler
def on_adopt(tx: Tx, event: Adopt) -> None:
    if event.records.manager:
        tx.announce(ManagerAdopted(_manager(*event.records.manager)))
    proxy = event.stock.globals.proxy_info if event.stock else None
    if proxy and tx.state.proxy.value == ProxyInfo():
        tx.announce(SetProxy(proxy))
    for day in event.records.traffic.days:
        if day.when not in tx.state.traffic:
            tx.state.traffic.put(DayTraffic(day.when, max(0, day.up), max(0, day.down)))


def _manager(address: ManagerAddress, login: ManagerLogin) -> AccountManager:
    return AccountManager(
        url=canonical_url(address.url),
        name=address.name,
        login=login.login,
        password_hash=login.password_hash,
        authenticator=login.authenticator,
        signing_key=address.signing_key,
        user_name=login.user_name,
        opaque=login.opaque.rstrip(),
        previous_host_cpid=login.previous_host_cpid,
        dynamic=login.dynamic,
        keywords=login.user_keywords,
        no_project_notices=login.no_project_notices,
        next_at=login.next_rpc_time,
    )


@handler
def on_work_adopted(tx: Tx, event: WorkAdopted) -> None:
    project, saved, records = event.holdings.id, event.holdings.project, event.source.records
    totals = {each.name: getattr(saved, each.name) for each in fields(Tally)[1:]}
    tx.state.tallies.put(Tally(project, **totals))
    ours = records.manager and canonical_url(records.manager[0].url) == tx.state.manager.value.url
    if ours and saved.attached_via_acct_mgr:
        projects.assign(tx, project, Assignment(saved.ams_resource_share, saved.no_rsc_ams))
    for statistics in records.statistics:
        if statistics.project == project:
            tx.announce(statistics)
    letters = sorted(
        (e for e in records.letters if e.task.project == project), key=lambda e: e.time
    )
    for serial, letter in enumerate(letters[-MOST_TRICKLES:], 1):
        queue_trickle(tx, letter.task, serial, letter.time, letter.data)
