"""Notices, the RSS feeds whose items become notices, and the event log.

There is one notice per project and topic, and it goes when its cause does. See client/cs_notice.cpp
and client/client_msgs.cpp.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.keys import ProjectId
from ...model.projects import Notice, RpcInFlight, Subscription
from ...policy.backoff import DAY
from ...protocol.codes import Priority
from ...protocol.gui_rpc import LogLine
from ...protocol.scheduler import SchedulerReply
from ...protocol.signing import md5_hex
from ...protocol.urls import is_web_url, with_scheme
from ...protocol.wording import shortened, wording_of
from ..messages.lifecycle import Logged, NoticeCleared, NoticeRaised
from ..messages.projects import FeedRead, FeedsOffered, FetchFeed, ProjectRemoved
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner
from .config import left_out

MOST_PER_REPLY = 10  # notices
MAX_TEXT = 2000

MOST_FEEDS = 8  # per project
MOST_ITEMS = 50  # per feed
SHORTEST_INTERVAL = 600.0
OLDEST_ITEM = 30 * DAY

MAX_LINE = 900  # stock tools lose a message of 1024 bytes


@handler
def on_raised(tx: Tx, event: NoticeRaised) -> None:
    text = shortened(event.text, MAX_TEXT)
    wording = wording_of(text)
    existing = tx.state.notices.get((event.project, event.topic))
    gone = event.project and event.project not in tx.state.projects
    if not gone and (existing is None or existing.text != text):
        notice = Notice(event.topic, event.project, str(text), 0, tx.now, event.category)
        _add(tx, replace(notice, offers=event.offers, preference=event.preference, wording=wording))
        tx.log(text, event.project, Priority.ALERT)
    elif existing:
        tx.state.notices.change(
            (event.project, event.topic), preference=event.preference, wording=wording
        )


def _add(tx: Tx, notice: Notice) -> None:
    seqno = max((each.seqno for each in tx.state.notices), default=0) + 1
    tx.state.notices.put(replace(notice, seqno=seqno))


def replace_all(tx: Tx, project: ProjectId, prefix: str, fresh: Sequence[Notice]) -> None:
    """Make `fresh` the project's only notices whose topics start with `prefix`."""
    wanted = {notice.topic: notice for notice in fresh}
    for existing in tx.state.notices:
        if existing.project == project and existing.topic.startswith(prefix):
            if wanted.get(existing.topic) == replace(existing, seqno=0):
                del wanted[existing.topic]
            else:
                tx.state.notices.discard((project, existing.topic))
    for notice in wanted.values():
        _add(tx, notice)


@handler
def on_cleared(tx: Tx, event: NoticeCleared) -> None:
    tx.state.notices.discard((event.project, event.topic))


def apply_scheduler_notices(tx: Tx, rpc: RpcInFlight, reply: SchedulerReply) -> None:
    """Show a reply's notices. Most explain a lack of work, so they stay until we ask again."""
    project = rpc.project
    texts = [m.plain[:MAX_TEXT] for m in reply.messages if m.priority == "notice"]
    # Under its bare text, a message could take the place of our own notice on that topic.
    topics = {f"scheduler: {text}": text for text in texts[:MOST_PER_REPLY]}
    if rpc.asked or topics:
        for old in tx.state.notices:
            if (old.project, old.category) == (project, "scheduler") and old.topic not in topics:
                tx.state.notices.discard((project, old.topic))
    for topic, text in topics.items():
        tx.announce(NoticeRaised(topic, text, project, "scheduler"))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    for notice in tx.state.notices:
        if notice.project == event.project:
            tx.state.notices.discard((notice.project, notice.topic))


def _prefix(url: str) -> str:
    """The start of a feed's topics: a hash, since topics are shown and a URL may be secret."""
    return f"news:{md5_hex(url.encode())[:12]}:"


def apply_feeds(tx: Tx, project: ProjectId, reply: SchedulerReply) -> None:
    if reply.rss_feeds is not None:
        tx.announce(FeedsOffered(project, reply.rss_feeds))


@handler
def on_feeds_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.announce(FeedsOffered(event.project, ()))


@handler
def on_offered(tx: Tx, event: FeedsOffered) -> None:
    table = tx.state.subscriptions
    feeds = {with_scheme(feed.url): feed for feed in event.feeds}
    usable = list(filter(is_web_url, feeds))
    offered = {url: feeds[url] for url in usable[:MOST_FEEDS]}
    remarks = ["an <rss_feed> has no web address"] if len(usable) < len(feeds) else []
    tx.announce(left_out("feeds", "the list of news feeds", remarks, event.project))
    for existing in table:
        if existing.project == event.project and existing.url not in offered:
            table.discard((existing.project, existing.url))
            replace_all(tx, existing.project, _prefix(existing.url), [])
    for url, feed in offered.items():
        known = table.get((event.project, url))
        interval = min(max(feed.poll_interval, SHORTEST_INTERVAL), OLDEST_ITEM)
        table.put(Subscription(event.project, url, interval, known.polled_at if known else 0.0))


@planner(PlannerStage.NETWORK, lambda s: (s.subscriptions, s.allowance, s.options, s.manager))
def poll_feeds(tx: Tx) -> float | None:
    state = tx.state
    if state.options.value.no_info_fetch or state.allowance.value.transfers.blocked_by:
        return None
    wake_at = None
    for feed in state.subscriptions:
        if _silenced(state, feed.project):
            continue
        if not feed.polled_at <= tx.now < feed.polled_at + feed.interval:
            feed = state.subscriptions.change((feed.project, feed.url), polled_at=tx.now)
            tx.perform(FetchFeed(feed.project, feed.url))
        wake_at = earliest(wake_at, feed.polled_at + feed.interval)
    return wake_at


def _silenced(state: State, project: ProjectId) -> bool:
    return bool(project) and state.manager.value.no_project_notices


@handler
def on_read(tx: Tx, event: FeedRead) -> None:
    if (event.project, event.url) not in tx.state.subscriptions:
        return
    prefix = _prefix(event.url)
    fresh = []
    for item in event.items:
        topic = prefix + md5_hex((item.guid or item.link or item.title).encode())[:12]
        existing = tx.state.notices.get((event.project, topic))
        published = item.published_at or (existing.created_at if existing else tx.now)
        if published > tx.now - OLDEST_ITEM:
            fresh.append(
                Notice(
                    topic,
                    event.project,
                    item.description,
                    seqno=0,
                    created_at=existing.created_at if existing else min(published, tx.now),
                    category="",
                    title=item.title[:200],
                    link=item.link if is_web_url(item.link) and len(item.link) < 256 else "",
                    html=True,
                    private="?" in event.url,  # a personal feed, which may hold private messages
                )
            )
    fresh.sort(key=lambda notice: notice.created_at)
    replace_all(tx, event.project, prefix, fresh[-MOST_ITEMS:])


def last_seqno(state: State) -> int:
    return next(reversed(state.log.keys()), 0)


@handler
def on_logged(tx: Tx, event: Logged) -> None:
    state = tx.state
    routine = event.priority is Priority.INFO
    if event.flag and routine and not getattr(state.log_flags.value, event.flag):
        return
    project = state.projects.get(event.project)
    seqno = last_seqno(state) + 1
    text = event.text.encode(errors="replace")[:MAX_LINE].decode(errors="ignore")
    name = project.name if project else event.project
    state.log.put(LogLine(name, event.priority, seqno, text, int(tx.now)))
    while len(state.log) > max(state.options.value.max_event_log_lines, 100):
        state.log.discard(seqno - len(state.log) + 1)
