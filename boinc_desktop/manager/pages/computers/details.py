"""The foot of the Computers page: the totals, or the selected computers and their actions."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu

from ....control.client import Client
from ....control.overview import TroubleKind
from ...actions.run_modes import RunModeActions
from ...connection.link import CoreLink
from ...connection.saved import RemoteLink, forget_computers
from ...context import Context
from ...dialogs.base import Question
from ...shell.banners import apply_remedy, remedy_for
from ...shell.notifier import muted_key
from ...text.format import credit, duration, number, size, task_count, tr
from ...text.subjects import computer_names, link_headline
from ...text.translation import named, translated
from ...widgets.basic import Button, Line, Paragraph, column, row
from ...widgets.layouts import Pair
from ...widgets.sheet import style_as_foot
from ...widgets.table_view import TableView
from .columns import clock_of, degrees, detail_of, gpus_of, place_of, seen, version_of


class _Heading(Pair):
    def least_width(self) -> int:
        return 12 * self.fontMetrics().height()


class ComputerPane(QFrame):
    def __init__(self, context: Context, table: TableView[CoreLink]) -> None:
        super().__init__()
        self._context, self._fleet, self._table = context, context.fleet, table
        self.title, self.trouble = Line(role="strong"), Paragraph()
        self.facts = Paragraph(role="caption")
        self.view = self._action(tr("Show"), self._view)
        self.copy = self._action(tr("Copy settings or projects to others…"), self._copy)
        self.new_window = self._action(tr("Open in a new window"), self._open_in_new_window)
        self.start = self._action(tr("Start or reconnect"), self._start)
        self.edit = self._action(tr("Change name, address or password…"), self._edit)
        self.notify = self._action(tr("Notify me of its trouble"), self._set_muted)
        self.notify.setCheckable(True)
        self.shut_down = self._action(tr("Stop computing…"), self._offer_to_shut_down)
        self.remove = self._action(tr("Remove from the list…"), self._offer_to_remove)
        self.pausing = RunModeActions(self._connected, "run", self)
        pauses, others = QMenu(self), QMenu(self)
        pauses.addActions([self.pausing.resume, *self.pausing.choices, *self.pausing.graceful])
        others.addActions(table.actions()[1:])
        self.remedy = Button("", "primary")
        self.remedy.clicked.connect(self._apply_remedy)
        self._view_button = Button(self.view.text())
        self._view_button.clicked.connect(self.view.trigger)
        self._pause = Button(tr("Pause or resume"), icon="down")
        self._pause.setMenu(pauses)
        self._more = Button.icon_only(tr("More actions"), "more")
        self._more.setMenu(others)
        heading = _Heading()
        heading.set_layouts(
            row(self.title), row(self.remedy, self._view_button, self._pause, self._more)
        )
        style_as_foot(self, column(heading, self.trouble, self.facts, gap=2))
        table.selection_changed.connect(self.refresh)
        table.activated.connect(self._view)

    def _action(self, text: str, work: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: work())
        self._table.addAction(action)
        return action

    def _chosen(self) -> list[CoreLink]:
        return [link for link in self._table.selected() if link in self._fleet.links]

    def _connected(self) -> list[CoreLink]:
        return [link for link in self._chosen() if link.connected]

    def _removable(self) -> list[RemoteLink]:
        first = self._fleet.first
        return [k for k in self._chosen() if isinstance(k, RemoteLink) and k is not first]

    def refresh(self) -> None:
        chosen, live = self._chosen(), self._connected()
        single = chosen[0] if len(chosen) == 1 else None
        if single:
            self.title.set_text(named(single.name, link_headline(single)))
            troubles = [translated(trouble.detail) for trouble in single.overview.troubles]
            self.trouble.set_text(" ".join(troubles))
            self.facts.set_text(" · ".join(filter(None, _facts(single))))
        else:
            links = chosen or self._fleet.links
            self.title.set_text(
                tr("{connected} of {all} connected").format(
                    connected=number(sum(link.connected for link in links)), all=number(len(links))
                )
            )
            self.trouble.set_text("")
            self.facts.set_text(" · ".join(_totals(links)))
        remedy = _remedy_text(single) if single else ""
        self.remedy.set_text(remedy)
        self.remedy.setVisible(bool(remedy))
        for control in (self.view, self._view_button, self._more, self.notify):
            control.setEnabled(bool(chosen))
        self._pause.setEnabled(bool(live))
        self.shut_down.setEnabled(bool(live))
        self.copy.setEnabled(bool(single and live) and len(self._fleet.links) > 1)
        self.new_window.setEnabled(bool(single))
        self.start.setEnabled(len(live) < len(chosen))
        self.edit.setEnabled(isinstance(single, RemoteLink))
        self.remove.setEnabled(bool(self._removable()))
        settings = self._context.settings
        self.notify.setChecked(not any(settings.get(muted_key(link), False) for link in chosen))
        self.pausing.refresh()

    def _apply_remedy(self) -> None:
        (link,) = self._chosen()
        if not link.connected:
            apply_remedy(self._context, self.window(), link)
            return
        self._fleet.choose(link)
        trouble = next(iter(link.overview.troubles), None)
        if trouble and trouble.kind is TroubleKind.DEADLINE:
            self._context.go("tasks", trouble.task)
        elif trouble and trouble.kind is TroubleKind.IDLE:
            self._context.go("home")
        else:
            self._context.go(
                "history", trouble.task if trouble else link.overview.failures.last_task
            )

    def _view(self) -> None:
        if chosen := self._chosen():
            self._fleet.choose(*chosen if len(chosen) < len(self._fleet.links) else ())
            self._context.go("home")

    def _copy(self) -> None:
        from ...dialogs.copying import CopyDialog

        CopyDialog(self._context, self.window(), self._chosen()[0]).open()

    def _open_in_new_window(self) -> None:
        self._context.open_window(self._chosen()[0])

    def _start(self) -> None:
        for link in self._chosen():
            if not link.connected:
                link.reconnect()

    def _edit(self) -> None:
        from ...dialogs.computer import ComputerDialog

        if isinstance(link := self._chosen()[0], RemoteLink):
            ComputerDialog(self._context, self.window(), link).open()

    def _set_muted(self) -> None:
        for link in self._chosen():
            self._context.settings.set(muted_key(link), not self.notify.isChecked())

    def _offer_to_shut_down(self) -> None:
        links = self._connected()
        text = tr("Tasks on {computers} stop, and go on later from their last checkpoint.")
        if not all(link.can_start for link in links):
            text = tr(
                "Tasks on {computers} stop. "
                "Another computer cannot be started again from here, only at that computer."
            )
        Question(
            self.window(),
            tr("Stop computing?"),
            text.format(computers=computer_names(links)),
            tr("Stop"),
            destructive=True,
        ).then(lambda: self._fleet.send(Client.quit, links))

    def _offer_to_remove(self) -> None:
        links = self._removable()
        text = tr(
            "This app forgets how to reach {computers}, and the history that it has kept. "
            "Computing there goes on."
        )
        Question(
            self.window(),
            tr("Remove from the list?"),
            text.format(computers=computer_names(links)),
            tr("Remove"),
            destructive=True,
        ).then(lambda: forget_computers(self._context, links))


def _remedy_text(link: CoreLink) -> str:
    if not link.connected:
        return remedy_for(link) if link.problem else ""
    return tr("See why") if link.overview.troubles or link.overview.failures.today else ""


def _facts(link: CoreLink) -> Iterator[str]:
    """All that the row says and more, since a narrow window hides columns."""
    now, it = link.overview, link.overview.description
    yield "" if now.troubles else detail_of(link).rstrip(".")
    yield clock_of(link) if now.troubles else ""
    if link.connected:
        if now.tasks:
            yield tr("{tasks} for {time}").format(
                tasks=task_count(now.tasks), time=duration(now.work_lasts)
            )
        yield from _totals([link])[1:]
        for text, temperature in (
            (tr("Processor at {degrees}"), now.cpu_temperature),
            (tr("GPU at {degrees}"), now.gpu_temperature),
        ):
            yield text.format(degrees=degrees(temperature)) if temperature else ""
    elif link.last_seen:
        yield tr("Last seen {time}").format(time=seen(link))
    memory = tr("{size} of memory").format(size=size(it.memory)) if it.memory else ""
    version = tr("Version {version}").format(version=it.version) if it.version else ""
    yield from (it.processor, gpus_of(it), memory, it.system)
    yield from (version if it.ours else version_of(it), place_of(link))


def _totals(links: Sequence[CoreLink]) -> list[str]:
    rows = [link.overview for link in links if link.connected]
    if not rows:
        return []
    busy, cores = sum(r.busy_cores for r in rows), sum(r.description.cores for r in rows)
    return [
        task_count(sum(each.tasks for each in rows)),
        tr("{busy} of {total} cores busy").format(busy=number(busy), total=number(cores)),
        tr("{amount} recent credit a day").format(
            amount=credit(sum(r.recent_credit for r in rows))
        ),
        tr("{count} failed today").format(count=number(sum(r.failures.today for r in rows))),
    ]
