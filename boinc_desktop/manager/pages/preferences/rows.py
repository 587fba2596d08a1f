"""One preference as a row: its sentence, its control, where its value comes from, and a reset.

Numbers and times as a person types them. Each error is a sentence that says what to type.

Where the other computers shown have other values than the one whose values are on show.
"""

import functools
import re
from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QEvent, QLocale, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from ....protocol.codec import layout_of
from ....protocol.prefs import Prefs
from ....protocol.settings import setting_of
from ...actions.presets import cores_as_percent, percent_as_cores
from ...text.format import number, tr
from ...text.translation import listed, named
from ...widgets.basic import Button, Label, column, plain_tooltip, row
from ...widgets.inputs import Slider, Switch, not_on_stock
from ...widgets.layouts import Pair
from ...widgets.theme import XS, Colors, S, colors, icon
from . import week
from .draft import Draft

_NUMBER = re.compile(r"-?(\d+[.,]?\d*|[.,]\d+)")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))?")


def show_number(value: float) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale.toString(float(value), "g", 10)


def read_number(text: str, low: float, high: float, whole: bool = False) -> float:
    """Takes a comma or a dot, in any locale."""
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
    """Minutes since midnight."""
    clock = _TIME.fullmatch(text.strip())
    if not clock or (minute := int(clock[1]) * 60 + int(clock[2] or 0)) > 24 * 60:
        raise ValueError(tr("Enter a time from 0:00 to 24:00, such as 22:30."))
    return minute


def elsewhere(draft: Draft, spell: Callable[[Draft], str | None]) -> str:
    """`spell` words a computer's value, or gives None if it has no such setting."""
    own = spell(draft) if draft.others else None
    theirs = ((name, spell(other)) for name, other in draft.others)
    unlike = [named(name, value) for name, value in theirs if value and value != own]
    return tr("Elsewhere: {values}").format(values=listed(unlike)) if unlike else ""


def _reading(draft: Draft, tags: Sequence[str]) -> object:
    if "keywords" in tags:
        words = draft.held.keywords
        return words and (sorted(words.yes), sorted(words.no))
    if "exclusive_app" in tags:
        return [sorted(getattr(draft.held.options, tag)) for tag in tags]
    return week.read(draft.prefs, network="net_start_hour" in tags)


class Difference(Label):
    """For a setting that is too large to put in words."""

    def __init__(self, draft: Draft, tags: Sequence[str]) -> None:
        super().__init__(role="caption")
        self._draft, self._tags = draft, tags
        draft.changed.connect(self._draw)

    def _draw(self) -> None:
        draft, tags, edits = self._draft, self._tags, self._draft.edits
        edited = {*edits.values, *edits.programs, *(["keywords"] if edits.keywords else [])}
        names = [
            name
            for name, other in (draft.others if edited.isdisjoint(tags) else ())
            if _reading(other, tags) not in (None, _reading(draft, tags))
        ]
        text = tr("This differs on {computers}. A change here replaces it there too.")
        self.say(text.format(computers=listed(names)) if names else "")


class Spec(Struct, frozen=True):
    tag: str
    title: str
    unit: str = ""
    help: str = ""
    low: float = 0.0
    scale: float = 1.0  # stored units in one shown
    off: str = ""  # what 0 means, for a limit with a switch
    suggested: float = 0.0  # when that switch is turned on, or else what 0 stands for
    probe: str = ""  # without which it has no effect


class Part(QWidget):
    """Something that a search can find."""

    def __init__(self, tags: Sequence[str], words: str) -> None:
        super().__init__()
        self.tags = tags
        self.words = " ".join((words, *tags)).casefold()


@functools.lru_cache(maxsize=2)
def _undo_icon(colors: Colors) -> QIcon:
    """One for all the rows, in each theme."""
    return icon("undo-setting", "muted")


class Origin(QWidget):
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
            "twin": tr("As while in use"),
            "default": tr("Default"),
        }
        self.label.setText(names.get(source, ""))
        self.reset.setVisible(source == "local")


class Row(Part):
    """`stacked` puts the control under the sentence, for a narrow card."""

    def __init__(self, spec: Spec, draft: Draft) -> None:
        super().__init__([spec.tag], f"{spec.title} {spec.help} {spec.unit}")
        self.spec, self.draft = spec, draft
        self._controls: Sequence[QWidget] = ()
        self._caveat = ""
        self._help, self.error = Label(role="caption"), Label(role="error")
        self.origin = Origin(spec.title, self._reset)
        self.elsewhere = Label(role="caption")
        draft.changed.connect(self._draw)

    def _compose(self, stacked: bool, *controls: QWidget) -> None:
        self._controls = controls
        title = Label(self.spec.title)
        remarks = (self._help, self.error, self.origin, self.elsewhere)
        if stacked:
            grow = controls[0] if isinstance(controls[0], QSlider) else None
            inputs = row(*controls, *([] if grow else [None]), grow=grow)
            self.setLayout(column(title, inputs, *remarks, gap=XS))
        else:
            words = column(title, *remarks, gap=2)
            self.setLayout(column(pair := Pair()))
            pair.hold(words, row(*controls, gap=S))
        self.setFocusProxy(next(each for each in controls if not isinstance(each, Label)))

    def caution(self, caveat: str) -> None:
        self._caveat = caveat
        self._draw()

    def _reset(self) -> None:
        self.setFocus()
        self.draft.put({self.spec.tag: None})

    def _show_value(self, value: float) -> None:
        raise NotImplementedError

    def _draw(self) -> None:
        draft, tag = self.draft, self.spec.tag
        known = tag in draft.layers.sources
        for control in self._controls:
            control.setEnabled(known)
        said = " ".join(filter(None, (self.spec.help, self._caveat)))
        self._help.say(said if known else not_on_stock())
        self.error.say(draft.mistakes.get(tag, ""))
        self.origin.setVisible(known)
        self.origin.present("twin" if draft.follows_twin(tag) else draft.source(tag))
        self._show_value(draft.value(tag))
        self.elsewhere.say("" if tag in draft.edits.values else elsewhere(draft, self._spell_for))

    def _spell_for(self, draft: Draft) -> str | None:
        tag = self.spec.tag
        return self._spell(draft.value(tag), draft) if tag in draft.layers.sources else None

    def _spell(self, value: float, draft: Draft) -> str:
        raise NotImplementedError


class FlagRow(Row):
    def __init__(self, spec: Spec, draft: Draft) -> None:
        super().__init__(spec, draft)
        self.switch = Switch(spec.title)
        self.switch.clicked.connect(lambda on: draft.put({spec.tag: on}))
        self._compose(False, self.switch)

    def _spell(self, value: float, draft: Draft) -> str:
        return tr("On") if value else tr("Off")

    def _show_value(self, value: float) -> None:
        self.switch.setChecked(bool(value) and self.spec.tag in self.draft.layers.sources)


class CoresRow(Row):
    def __init__(self, spec: Spec, draft: Draft) -> None:
        super().__init__(spec, draft)
        self.slider = Slider()
        self.slider.setMinimum(1)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(spec.title)
        self.slider.valueChanged.connect(self._moved)
        self.slider.setMinimumHeight(self.fontMetrics().height() + S)
        self._count = Label(role="strong", wrap=False)
        self._compose(True, self.slider, self._count)

    def _spell(self, value: float, draft: Draft) -> str:
        cores = draft.layers.host.p_ncpus
        count = percent_as_cores(value, cores)
        return tr("{some} of {all}").format(some=number(count), all=number(cores))

    def _moved(self, count: int) -> None:
        self.draft.put({self.spec.tag: cores_as_percent(count, self.slider.maximum())})

    def _show_value(self, value: float) -> None:
        cores = self.draft.layers.host.p_ncpus
        count = percent_as_cores(value, cores)
        self.slider.blockSignals(True)
        self.slider.setMaximum(cores)
        self.slider.setValue(count)
        self.slider.blockSignals(False)
        self._count.setText(self._spell(value, self.draft))


class NumberRow(Row):
    def __init__(self, spec: Spec, draft: Draft, stacked: bool) -> None:
        super().__init__(spec, draft)
        field = layout_of(Prefs).by_tag[spec.tag]
        self._high, self._whole = setting_of(field).high / spec.scale, field.kind is int
        self._shown: float | None = None  # the value that the text stands for
        line = self.fontMetrics().height()
        self.edit = QLineEdit(maxLength=20, alignment=Qt.AlignmentFlag.AlignRight)
        self.edit.setAccessibleName(f"{spec.title} ({spec.unit})")
        self.edit.setFixedWidth(round(4.5 * line))
        self.edit.textEdited.connect(self._typed)
        self._unit, self._off = Label(spec.unit, "muted", False), Label(spec.off, "muted", False)
        self.switch = Switch(spec.title)
        no_switch = 0 if spec.off else self.switch.sizeHint().width() + S  # so that fields line up
        self._unit.setMinimumWidth(0 if stacked else round(3.5 * line) + no_switch)
        self.switch.clicked.connect(self._switched)
        draft.dropped.connect(self._forget)
        if not spec.off:
            self._compose(stacked, self.edit, self._unit)
        elif stacked:
            self._compose(stacked, self.switch, self.edit, self._unit, self._off)
        else:
            self._compose(stacked, self._off, self.edit, self._unit, self.switch)
            self.setFocusProxy(self.switch)

    def _spell(self, value: float, draft: Draft) -> str:
        spec = self.spec
        amount = show_number(round(value / spec.scale, 4) or spec.suggested)
        gap = "" if spec.unit.startswith("%") else " "
        return spec.off if spec.off and not value else f"{amount}{gap}{spec.unit}"

    def _forget(self) -> None:
        self._shown = None

    def _reset(self) -> None:
        self._forget()
        super()._reset()

    def _switched(self, on: bool) -> None:
        self._forget()
        self.draft.put({self.spec.tag: self.spec.suggested * self.spec.scale * on})

    def _typed(self, text: str) -> None:
        try:
            value = read_number(text, self.spec.low, self._high, self._whole) * self.spec.scale
        except ValueError as error:
            self._shown = None
            self.draft.mistype(self.spec.tag, str(error))
        else:
            self._shown = value
            self.draft.put({self.spec.tag: int(value) if self._whole else value})

    def _show_value(self, value: float) -> None:
        spec = self.spec
        if spec.tag in self.draft.mistakes:
            return
        if spec.off:
            on = bool(value) and spec.tag in self.draft.layers.sources
            self.switch.setChecked(on)
            self.edit.setVisible(on)
            self._unit.setVisible(on)
            self._off.setVisible(not on)
        if value != self._shown:
            self._shown = value
            self.edit.setText(show_number(round(value / spec.scale, 4) or spec.suggested))


def make_row(spec: Spec, draft: Draft, stacked: bool = False) -> Row:
    if layout_of(Prefs).by_tag[spec.tag].kind is bool:
        return FlagRow(spec, draft)
    if spec.tag.endswith("max_ncpus_pct"):
        return CoresRow(spec, draft)
    return NumberRow(spec, draft, stacked)
