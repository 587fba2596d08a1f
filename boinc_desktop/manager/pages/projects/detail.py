"""One project in full."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ....protocol.scheduler import GuiUrl
from ....protocol.urls import is_web_url
from ...context import Context
from ...controls import Section, literal, not_on_stock, offer
from ...dialogs.grants import Grants, grant_words
from ...dialogs.limits import Limits
from ...dialogs.project_properties import Properties
from ...phrases import listed
from ...reflow import Flow
from ...theme import M
from ...web import visit
from ...widgets import Button, Label, column, plain_tooltip
from ...words import credit, number, tr
from ..parts import Figures
from .share import Share
from .standing import Standing

_MOST_LINKS = 30


class Detail(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._standing: Standing | None = None
        self.account, self.notes = Label(role="muted"), Label()
        self.figures, self.share = Figures(), Share()
        self.limits, self.grants = Button(tr("Limits…")), Button(tr("Permissions…"))
        self.properties, links = Button(tr("Properties…")), Button(tr("Web pages"), icon="down")
        for button in (self.limits, self.grants, self.properties):
            button.clicked.connect(partial(self._open, button))
        self.links = QMenu(self)
        self.links.setToolTipsVisible(True)
        self.links.aboutToShow.connect(self._fill_links)
        links.setMenu(self.links)
        buttons = Flow(self.limits, self.grants, self.properties, links)
        self.card = Section("", self.account, self.notes, self.figures, buttons)
        self.setLayout(column(self.card, self.share, gap=M))

    def show_standing(self, standing: Standing) -> None:
        self._standing, view = standing, standing.view
        profile = view.profile
        self.card.title.say(standing.name)
        text = tr("Account: {user} · Team: {team}") if profile.team_name else tr("Account: {user}")
        text = text.format(user=profile.user_name, team=profile.team_name)
        self.account.say(text if profile.user_name else "")
        granted = [words[0] for name, words in grant_words().items() if name in view.bd_grants]
        notes = (
            (standing.why, standing.why),
            (
                view.bd_last_message,
                tr("The project says: {text}").format(text=view.bd_last_message),
            ),
            (granted, tr("Allowed beyond the sandbox: {list}").format(list=listed(granted))),
            (view.attached_via_acct_mgr, tr("Your account manager looks after this project.")),
        )
        self.notes.say("\n".join(note for applies, note in notes if applies))
        self.figures.say(
            [
                (tr("Your credit"), credit(profile.user_total_credit)),
                (tr("Credit a day"), credit(profile.user_expavg_credit)),
                (tr("Last contact"), standing.last_contact),
                (tr("Tasks finished"), number(view.njobs_success)),
                (tr("Tasks failed"), number(view.njobs_error)),
                (tr("Next contact"), standing.next_contact),
            ]
        )
        offer(self.grants, "" if standing.link.ours else not_on_stock())
        self.share.show_standing(standing)

    def _open(self, button: Button) -> None:
        if not (standing := self._standing):
            return
        if button is self.properties:
            Properties(self, self._context, standing.link, standing.view).open()
        else:
            (Limits if button is self.limits else Grants)(self, standing.link, standing.url).open()

    def _fill_links(self) -> None:
        self.links.clear()
        if standing := self._standing:
            pages = [GuiUrl(tr("Home page"), "", standing.url), *(standing.view.gui_urls or ())]
            for page in [page for page in pages if is_web_url(page.url)][:_MOST_LINKS]:
                name = " ".join((page.name or page.url).split())[:60]
                action = self.links.addAction(literal(name), partial(visit, page.url))
                action.setToolTip(plain_tooltip(f"{page.description} {page.url}".strip()))
