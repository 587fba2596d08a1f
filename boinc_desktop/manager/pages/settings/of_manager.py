"""The rows of the manager's own settings (`clientgui/DlgOptions.cpp`). Each is saved at once."""

from collections.abc import Sequence

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ....host.desktop import starts_at_login
from ...actions.autostart import set_start_at_login
from ...context import Context
from ...text import translation
from ...text.format import number, tr
from ...widgets import theme
from ...widgets.inputs import ComboBox, FormRow, Switch, offer

Options = Sequence[tuple[object, str]]


class Flag(FormRow):
    """A switch for the setting `key`, which is on by default."""

    _INVERTED = False

    def __init__(self, context: Context, key: str, title: str, help: str = "") -> None:
        self.switch = Switch(title)
        super().__init__(title, self.switch, help=help)
        self._settings, self._key = context.settings, key
        self.switch.clicked.connect(lambda on: context.settings.set(key, on != self._INVERTED))
        context.settings.changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        self.switch.setChecked(self._settings.get(self._key, not self._INVERTED) != self._INVERTED)


class InvertedFlag(Flag):
    """A switch that is on while the setting is false."""

    _INVERTED = True


class _Choice(FormRow):
    def __init__(
        self, context: Context, key: str, default: object, choice: ComboBox, help: str = ""
    ) -> None:
        super().__init__(choice.accessibleName(), choice, help=help)
        self.choice = choice
        choice.set_value(context.settings.get(key, default))
        choice.activated.connect(lambda: context.settings.set(key, choice.value))


def _system() -> tuple[object, str]:
    return "", tr("Same as the desktop")


class _Languages(ComboBox):
    """The languages, each under its own name.

    The list is filled only when it is used, since each script loads a font: 8 MB for Chinese.
    """

    def __init__(self, name: str, chosen: str) -> None:
        super().__init__(name, self._options_for([chosen] if chosen else []))
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)

    @staticmethod
    def _options_for(codes: Sequence[str]) -> Options:
        names = ("English" if code == "en" else translation.own_name(code) for code in codes)
        return [_system(), *zip(codes, names, strict=True)]

    def _fill(self) -> None:
        self.set_options(self._options_for([*dict.fromkeys(["en", *translation.available()])]))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._fill()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._fill()
        self.list.setMinimumWidth(self.list.sizeHintForColumn(0) + theme.XL)  # for the remarks
        super().showPopup()


class Language(_Choice):
    def __init__(self, context: Context, key: str, title: str, help: str) -> None:
        super().__init__(context, key, "", _Languages(title, context.settings.get(key, "")), help)


class Theme(_Choice):
    def __init__(self, context: Context, key: str, title: str) -> None:
        themes: Options = [_system(), ("light", tr("Light")), ("dark", tr("Dark"))]
        super().__init__(context, key, "", ComboBox(title, themes))
        self.choice.activated.connect(lambda: theme.prefer(str(self.choice.value)))


class Reminders(_Choice):
    def __init__(self, context: Context, key: str, title: str) -> None:
        spans: Options = [
            (1, tr("Every hour")),
            (6, tr("Every {hours} hours").format(hours=number(6))),
            (24, tr("Every day")),
            (168, tr("Every week")),
            (0, tr("Never")),
        ]
        super().__init__(context, key, 24, ComboBox(title, spans))


class AtLogin(FormRow):
    """The desktop keeps this setting, not the manager."""

    def __init__(self, context: Context, key: str, title: str) -> None:
        self.switch = Switch(title)
        own = context.fleet.first.data_dir and context.settings.persistent
        objection = "" if own else tr("This window is not your usual manager.")
        super().__init__(title, self.switch, help=objection)
        self._context = context
        self.switch.setChecked(starts_at_login())
        self.switch.clicked.connect(self._set)
        offer(self.switch, objection)

    def _set(self, wanted: bool) -> None:
        data_dir = self._context.fleet.first.data_dir
        if data_dir and (error := set_start_at_login(data_dir, wanted)):
            self._context.toast(error)
        self.switch.setChecked(starts_at_login())


def screensaver(context: Context) -> QWidget:
    from ...graphics.settings import SaverOptions

    return SaverOptions(context)
