"""One preference as a row: its sentence, its control, where its value comes from, and a reset."""

import functools
from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from ....protocol.codec import layout_of
from ....protocol.prefs import Prefs
from ....protocol.settings import setting_of
from ...controls import Slider, Switch, not_on_stock
from ...icons import icon
from ...presets import cores_as_percent, percent_as_cores
from ...reflow import Pair
from ...theme import XS, Colors, S, colors
from ...widgets import Button, Label, column, plain_tooltip, row
from ...words import number, tr
from .differences import elsewhere
from .draft import Draft
from .typed import read_number, show_number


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
