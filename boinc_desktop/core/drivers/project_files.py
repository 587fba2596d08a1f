"""What a project has besides tasks: its news, app_info.xml, pictures and catalogue entry."""

import contextlib
import os

from msgspec.structs import replace

from ...engine.handlers import anonymous_platform
from ...engine.messages.lifecycle import Logged
from ...engine.messages.projects import (
    AppInfoRead,
    FeedRead,
    FetchFeed,
    LinkProjectFile,
    NeedsListed,
    OpenOwnFile,
)
from ...host.catalogue import catalogue, listed_at
from ...model.keys import Key, ProjectId
from ...model.needs import ListedNeeds
from ...protocol.rss import FeedItem, parse_feed, pictures_as_links
from ...runtime import files
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError
from .config import ConfigDriver

MOST_ITEMS = 500
MAX_ITEM_TEXT = 16_000
_TAGS = {"a", "b", "blockquote", "br", "code", "em", "i", "li", "ol", "p", "pre", "strong", "ul"}


def read_feed(body: bytes) -> tuple[FeedItem, ...]:
    """Parse a feed and sanitise its HTML. Only text, emphasis and web links remain."""
    import nh3

    cleaner = nh3.Cleaner(
        tags=_TAGS, attributes={"a": {"href"}}, url_schemes={"http", "https"}, url_relative="deny"
    )
    return tuple(
        replace(
            item, description=cleaner.clean(pictures_as_links(item.description[:MAX_ITEM_TEXT]))
        )
        for item in parse_feed(body)[:MOST_ITEMS]
    )


class ProjectFilesDriver(Driver):
    """Reads news feeds and app_info.xml, and writes the soft links to a project's pictures."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(FetchFeed, lambda effect: self.spawn(self._fetch_feed(effect)))
        self.loop.route(LinkProjectFile, self._link)
        self.loop.route(OpenOwnFile, self._open)
        context.on_new_project(lambda project: self.loop.post(self._app_info(project)))

    async def start(self) -> None:
        for project in self.context.state.projects:
            self.loop.post(self._app_info(project.id))

    def _app_info(self, project: ProjectId) -> AppInfoRead:
        found = self.context.driver(ConfigDriver).read(anonymous_platform.NAME, project)
        present = frozenset(os.listdir(self.layout.project(project)) if found.data else ())
        return AppInfoRead(project, found.data, present, found.error)

    def _open(self, effect: OpenOwnFile) -> None:
        with contextlib.suppress(OSError):  # the task's start then says what is wrong
            files.adopt(self.layout, Key(effect.project, effect.name), effect.executable)

    def _link(self, effect: LinkProjectFile) -> None:
        link = f"<soft_link>projects/{effect.project}/{effect.ref.file_name}</soft_link>\n"
        draft = self.layout.root / ".link"  # a rename follows no link that an app left
        with contextlib.suppress(OSError):  # it is only a picture
            draft.write_text(link, encoding="utf-8")
            draft.replace(self.layout.file(Key(effect.project, effect.ref.slot_name)))

    async def _fetch_feed(self, effect: FetchFeed) -> None:
        try:
            items = await fetch(self.context, effect.url, read_feed)
        except NetError as error:
            self.loop.post(Logged(f"Could not read the news: {error}", effect.project))
        else:
            self.loop.post(FeedRead(effect.project, effect.url, items))


class CatalogueDriver(Driver):
    """Tells the engine what the catalogue says that each project's apps need."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.on_new_project(self._look_up)

    async def start(self) -> None:
        for project in self.context.state.projects:
            self._look_up(project.id)

    def _look_up(self, project: ProjectId) -> None:
        state = self.context.state
        listed = listed_at(catalogue().projects, state.projects[project].url)
        if listed and (grants := listed.needs_on(state.host.value.platforms)):
            self.loop.post(NeedsListed(ListedNeeds(project, grants, listed.task_needs)))
