"""The editor of a single preference, built from its `Setting`.

A row has the label, the control, where the value comes from, and a button to reset it. `make_row`
picks the control: a switch for a flag, a slider for cores, and a text field for any other number.
The readers of typed text raise `ValueError` with a sentence that says what to type.
"""

import functools
import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QLocale, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from ....protocol.codec import WireField
from ....protocol.settings import BYTES_PER_SECOND, PERCENT_OF_CORES, setting_of
from ...actions.presets import cores_as_percent, percent_as_cores
from ...text.format import number, tr
from ...text.translation import listed, named, tr_declared
from ...widgets.basic import Button, Label, column, plain_tooltip, row
from ...widgets.inputs import Slider, Switch, not_on_stock
from ...widgets.layouts import Pair
from ...widgets.theme import XS, Colors, S, colors, icon
from .draft import Draft

_NUMBER = re.compile(r"-?(\d+[.,]?\d*|[.,]\d+)")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))?")


def show_number(value: float) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale.toString(float(value), "g", 10)


def read_number(text: str, low: float, high: float, whole: bool = False) -> float:
    """Read a number with a decimal comma or point, whatever the locale, and check its range."""
    point = QLocale().decimalPoint()
    text = text.strip()
    if _MAYBE_THOUSANDS.fullmatch(text) and point not in text:
        raise ValueError(tr("That can be read in two ways. Leave out thousands separators."))
    text = text.replace(point, ".")
    if not _NUMBER.fullmatch(text):
        raise ValueError(tr("Enter a number, such as {example}.").format(example=show_number(2.5)))
    value = float(text.replace(",", "."))
    if value < low:
        raise ValueError(tr("Enter at least {least}.").format(least=show_number(low)))
    if value > high:
        raise ValueError(tr("Enter at most {most}.").format(most=show_number(high)))
    if whole and not value.is_integer():
        raise ValueError(tr("Enter a whole number."))
    return value


def show_time(minute: int) -> str:
    return f"{minute // 60}:{minute % 60:02}"


def read_time(text: str) -> int:
    """Read a time of day, as minutes since midnight."""
    clock = _TIME.fullmatch(text.strip())
    if not clock or (minute := int(clock[1]) * 60 + int(clock[2] or 0)) > 24 * 60:
        raise ValueError(tr("Enter a time from 0:00 to 24:00, such as 22:30."))
    return minute


class Editor(QWidget):
    """A widget that edits the settings named by `tags`. A search finds it by its `words`."""

    def __init__(self, tags: Sequence[str], words: str) -> None:
        super().__init__()
        self.tags = tags
        self.words = " ".join((words, *tags)).casefold()


@functools.lru_cache(maxsize=2)
def _undo_icon(colors: Colors) -> QIcon:
    """The reset button's icon, shared by all rows. `colors` only keys the cache by theme."""
    return icon("undo-setting", "muted")


class SourceLabel(QWidget):
    """Says where a value comes from, with a button to reset one that was set on this computer."""

    def __init__(self, title: str, reset: Callable[[], None]) -> None:
        super().__init__()
        self.label = Label(role="caption", wrap=False)
        self.reset = Button("", "quiet")
        self.reset.setAccessibleName(tr("Reset: {name}").format(name=title))
        self.reset.setToolTip(plain_tooltip(self.reset.accessibleName()))
        self.reset.setIcon(_undo_icon(colors()))
        self.reset.setIconSize(QSize(1, 1) * self.fontMetrics().height())
        self.reset.setObjectName("reset")
        self.reset.clicked.connect(reset)
        self.setLayout(row(self.label, self.reset, None, gap=XS))
        self.setFixedHeight(self.fontMetrics().height() + XS)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.reset.setIcon(_undo_icon(colors()))

    def present(self, source: str) -> None:
        names = {
            "local": tr("Set here"),
            "web": tr("From the web"),
            "manager": tr("From your account manager"),
            "in_use": tr("As while in use"),
            "default": tr("Default"),
        }
        self.label.setText(names.get(source, ""))
        self.reset.setVisible(source == "local")


class PreferenceRow(Editor):
    """The parts that all rows share. A subclass makes the controls and calls `_compose`."""

    def __init__(self, field: WireField, draft: Draft) -> None:
        setting = setting_of(field)
        title, help_text = tr_declared(setting.label), tr_declared(setting.help)
        unit, _ = _editor_unit(field)
        super().__init__([field.name], f"{title} {help_text} {unit}")
        self.tag, self.setting, self.draft = field.name, setting, draft
        self.title, self._help_text = title, help_text
        self._controls: Sequence[QWidget] = ()
        self._note = ""
        self._help, self.error = Label(role="caption"), Label(role="error")
        self.source = SourceLabel(title, self._reset)
        self.elsewhere = Label(role="caption")
        draft.changed.connect(self._draw)

    def _compose(self, stacked: bool, *controls: QWidget) -> None:
        """Lay the row out. `stacked` puts the controls under the label, for a narrow card."""
        self._controls = controls
        title = Label(self.title)
        remarks = (self._help, self.error, self.source, self.elsewhere)
        if stacked:
            grow = controls[0] if isinstance(controls[0], QSlider) else None
            inputs = row(*controls, *([] if grow else [None]), grow=grow)
            self.setLayout(column(title, inputs, *remarks, gap=XS))
        else:
            words = column(title, *remarks, gap=2)
            self.setLayout(column(pair := Pair()))
            pair.set_layouts(words, row(*controls, gap=S))
        self.setFocusProxy(next(each for each in controls if not isinstance(each, Label)))

    def set_note(self, note: str) -> None:
        """Show a remark about this computer after the help, such as a sensor's reading."""
        self._note = note
        self._draw()

    def _reset(self) -> None:
        self.setFocus()
        self.draft.put({self.tag: None})

    def _show_value(self, value: float) -> None:
        raise NotImplementedError

    def _draw(self) -> None:
        draft, tag = self.draft, self.tag
        supported = tag in draft.layers.sources
        for control in self._controls:
            control.setEnabled(supported)
        help_text = " ".join(filter(None, (self._help_text, self._note)))
        self._help.set_text(help_text if supported else not_on_stock())
        self.error.set_text(draft.errors.get(tag, ""))
        self.source.setVisible(supported)
        self.source.present("in_use" if draft.follows_in_use(tag) else draft.source(tag))
        self._show_value(draft.value(tag))
        self.elsewhere.set_text("" if tag in draft.edits.values else self._values_elsewhere())

    def _values_elsewhere(self) -> str:
        """A sentence that gives the value on each other computer shown, where it differs."""

        def described(draft: Draft) -> str | None:
            supported = self.tag in draft.layers.sources
            return self._describe(draft.value(self.tag), draft) if supported else None

        own = described(self.draft) if self.draft.others else None
        theirs = ((name, described(other)) for name, other in self.draft.others)
        unlike = [named(name, value) for name, value in theirs if value and value != own]
        return tr("Elsewhere: {values}").format(values=listed(unlike)) if unlike else ""

    def _describe(self, value: float, draft: Draft) -> str:
        """`value` in words, for the computer whose draft this is."""
        raise NotImplementedError


class FlagRow(PreferenceRow):
    """A switch."""

    def __init__(self, field: WireField, draft: Draft) -> None:
        super().__init__(field, draft)
        self.switch = Switch(self.title)
        self.switch.clicked.connect(lambda on: draft.put({self.tag: on}))
        self._compose(False, self.switch)

    def _describe(self, value: float, draft: Draft) -> str:
        return tr("On") if value else tr("Off")

    def _show_value(self, value: float) -> None:
        self.switch.setChecked(bool(value) and self.tag in self.draft.layers.sources)


class CoresRow(PreferenceRow):
    """A slider of whole cores, for a preference that is stored as a percentage."""

    def __init__(self, field: WireField, draft: Draft) -> None:
        super().__init__(field, draft)
        self.slider = Slider()
        self.slider.setMinimum(1)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(self.title)
        self.slider.valueChanged.connect(self._moved)
        self.slider.setMinimumHeight(self.fontMetrics().height() + S)
        self._count = Label(role="strong", wrap=False)
        self._compose(True, self.slider, self._count)

    def _describe(self, value: float, draft: Draft) -> str:
        cores = draft.layers.host.p_ncpus
        count = percent_as_cores(value, cores)
        return tr("{some} of {all}").format(some=number(count), all=number(cores))

    def _moved(self, count: int) -> None:
        self.draft.put({self.tag: cores_as_percent(count, self.slider.maximum())})

    def _show_value(self, value: float) -> None:
        cores = self.draft.layers.host.p_ncpus
        count = percent_as_cores(value, cores)
        self.slider.blockSignals(True)
        self.slider.setMaximum(cores)
        self.slider.setValue(count)
        self.slider.blockSignals(False)
        self._count.setText(self._describe(value, self.draft))


class NumberRow(PreferenceRow):
    """A text field with its unit, and a switch if the setting has one."""

    def __init__(self, field: WireField, draft: Draft, stacked: bool) -> None:
        super().__init__(field, draft)
        setting = self.setting
        self._unit_text, self._scale = _editor_unit(field)
        self._low, self._high = setting.lowest_in_editor / self._scale, setting.high / self._scale
        self._whole = field.kind is int
        zero = tr_declared(setting.zero)
        self._off_text = zero[:1].upper() + zero[1:]
        self._shown: float | None = None  # the value that the text stands for
        line = self.fontMetrics().height()
        self.edit = QLineEdit(maxLength=20, alignment=Qt.AlignmentFlag.AlignRight)
        self.edit.setAccessibleName(f"{self.title} ({self._unit_text})")
        self.edit.setFixedWidth(round(4.5 * line))
        self.edit.textEdited.connect(self._typed)
        self._unit = Label(self._unit_text, "muted", False)
        self._off = Label(self._off_text, "muted", False)
        self.switch = Switch(self.title)
        # A row without a switch leaves room for one, so that the fields line up.
        no_switch = 0 if setting.switch else self.switch.sizeHint().width() + S
        self._unit.setMinimumWidth(0 if stacked else round(3.5 * line) + no_switch)
        self.switch.clicked.connect(self._switched)
        draft.restarted.connect(self._drop_typed_text)
        if not setting.switch:
            self._compose(stacked, self.edit, self._unit)
        elif stacked:
            self._compose(stacked, self.switch, self.edit, self._unit, self._off)
        else:
            self._compose(stacked, self._off, self.edit, self._unit, self.switch)
            self.setFocusProxy(self.switch)

    def _describe(self, value: float, draft: Draft) -> str:
        if self.setting.switch and not value:
            return self._off_text
        gap = "" if self._unit_text.startswith("%") else " "
        return f"{self._number_text(value)}{gap}{self._unit_text}"

    def _number_text(self, value: float) -> str:
        return show_number(round(value / self._scale, 4) or self.setting.suggested / self._scale)

    def _drop_typed_text(self) -> None:
        self._shown = None

    def _reset(self) -> None:
        self._drop_typed_text()
        super()._reset()

    def _switched(self, on: bool) -> None:
        self._drop_typed_text()
        self.draft.put({self.tag: self.setting.suggested if on else 0})

    def _typed(self, text: str) -> None:
        try:
            value = read_number(text, self._low, self._high, self._whole) * self._scale
        except ValueError as error:
            self._shown = None
            self.draft.set_error(self.tag, str(error))
        else:
            self._shown = value
            self.draft.put({self.tag: int(value) if self._whole else value})

    def _show_value(self, value: float) -> None:
        if self.tag in self.draft.errors:
            return
        if self.setting.switch:
            on = bool(value) and self.tag in self.draft.layers.sources
            self.switch.setChecked(on)
            self.edit.setVisible(on)
            self._unit.setVisible(on)
            self._off.setVisible(not on)
        if value != self._shown:
            self._shown = value
            self.edit.setText(self._number_text(value))


def make_row(field: WireField, draft: Draft, stacked: bool = False) -> PreferenceRow:
    if field.kind is bool:
        return FlagRow(field, draft)
    if setting_of(field).long_unit == PERCENT_OF_CORES:
        return CoresRow(field, draft)
    return NumberRow(field, draft, stacked)


def _editor_unit(field: WireField) -> tuple[str, int]:
    """The translated unit that the editor shows, and how many stored units make one of it."""
    unit = setting_of(field).shown_unit
    return (tr("KB/s"), 1024) if unit == BYTES_PER_SECOND else (tr_declared(unit), 1)
