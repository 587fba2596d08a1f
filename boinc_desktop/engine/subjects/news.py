"""News feeds, whose items become notices."""

from ...model.keys import ProjectId
from ...model.notices import Notice, Subscription
from ...policy.backoff import DAY
from ...protocol.signing import md5_hex
from ...protocol.urls import is_web_url, with_scheme
from ..messages.contact import ReplyAccepted
from ..messages.extras import FeedRead, FeedsOffered, FetchFeed
from ..messages.projects import ProjectRemoved
from ..state import State
from ..transaction import Stage, Tx, earliest, handler, planner
from . import notices
from .config import left_out

MOST_FEEDS = 8  # per project
MOST_ITEMS = 50  # per feed
SHORTEST_INTERVAL = 600.0
OLDEST_ITEM = 30 * DAY


def _prefix(url: str) -> str:
    """Topics are shown to user interfaces, and a feed's URL may hold a secret."""
    return f"news:{md5_hex(url.encode())[:12]}:"


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    if event.reply.rss_feeds is not None:
        tx.announce(FeedsOffered(event.exchange.project, event.reply.rss_feeds))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.announce(FeedsOffered(event.project, ()))


@handler
def on_offered(tx: Tx, event: FeedsOffered) -> None:
    table = tx.state.subscriptions
    feeds = {with_scheme(feed.url): feed for feed in event.feeds}
    usable = list(filter(is_web_url, feeds))
    offered = {url: feeds[url] for url in usable[:MOST_FEEDS]}
    remarks = ["an <rss_feed> has no web address"] if len(usable) < len(feeds) else []
    tx.announce(left_out("feeds", "the list of news feeds", remarks, event.project))
    for held in table:
        if held.project == event.project and held.url not in offered:
            table.discard((held.project, held.url))
            notices.replace_all(tx, held.project, _prefix(held.url), [])
    for url, feed in offered.items():
        known = table.get((event.project, url))
        interval = min(max(feed.poll_interval, SHORTEST_INTERVAL), OLDEST_ITEM)
        table.put(Subscription(event.project, url, interval, known.polled_at if known else 0.0))


@planner(Stage.NETWORK, lambda s: (s.subscriptions, s.allowance, s.options, s.manager))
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
        held = tx.state.notices.get((event.project, topic))
        published = item.published_at or (held.created_at if held else tx.now)
        if published > tx.now - OLDEST_ITEM:
            fresh.append(
                Notice(
                    topic,
                    event.project,
                    item.description,
                    seqno=0,
                    created_at=held.created_at if held else min(published, tx.now),
                    category="",
                    title=item.title[:200],
                    link=item.link if is_web_url(item.link) and len(item.link) < 256 else "",
                    html=True,
                    private="?" in event.url,  # a personal feed, which may hold private messages
                )
            )
    fresh.sort(key=lambda notice: notice.created_at)
    notices.replace_all(tx, event.project, prefix, fresh[-MOST_ITEMS:])
