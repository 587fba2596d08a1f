"""The choices of effort in words. `control/presets.py` has what they do."""

from PySide6.QtCore import QCoreApplication

from ...control.presets import OWN, Choice, Preset, PresetLimits, limits
from .format import number, percent


def effort_name(choice: Choice) -> str:
    names: dict[Choice, str] = {
        Preset.QUIET: QCoreApplication.translate("Presets", "Quiet"),
        Preset.BALANCED: QCoreApplication.translate("Presets", "Balanced"),
        Preset.FULL: QCoreApplication.translate("Presets", "Full power"),
        OWN: QCoreApplication.translate("Presets", "My settings"),
    }
    return names[choice]


def describe_effort(choice: Preset | PresetLimits, cores: int) -> str:
    """What a preset, or these limits, allow on a computer with this many cores, in words."""
    allowed = limits(choice, cores) if isinstance(choice, Preset) else choice
    if choice is Preset.FULL:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), even when other programs are busy", None, cores
        )
    elif not allowed.in_use:
        text = QCoreApplication.translate(
            "Presets", "{away} of %n core(s), only while you are away", None, cores
        )
    elif allowed.in_use != allowed.away:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), and {away} while you are away", None, cores
        )
    elif allowed.time_pct < 100:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), {time} of the time", None, cores
        )
    else:
        text = QCoreApplication.translate("Presets", "{in_use} of %n core(s)", None, cores)
    return text.format(
        in_use=number(allowed.in_use),
        away=number(allowed.away),
        time=percent(allowed.time_pct / 100),
    )
