"""Brings each .ts file up to date with the manager's text, and compiles it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from boinc_desktop.protocol import templates
from boinc_desktop.protocol.prefs import by_group

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"


def qt_tool(name: str, *arguments: str | Path) -> None:
    """Run one of Qt's tools. Their `pyside6-` commands are not beside Python on every system."""
    tool = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", tool, *arguments], check=True)


def preference_texts() -> list[str]:
    """What the editor takes from the declarations of the preferences."""
    texts = []
    for group, members in by_group().items():
        texts.append(group.value)
        for _, setting in members:
            off = setting.zero if setting.switch else ""
            texts += filter(None, (setting.label, setting.shown_unit, setting.help, off))
    return texts


def text_in_data() -> dict[str, list[str]]:
    """The texts that the manager translates but lupdate cannot find in its code, by context."""
    listed = json.loads((ROOT / "resources" / "catalogue.json").read_bytes())
    shown = {
        "projects": ("blurb", "subject", "institution"),
        "managers": ("blurb",),
        "keywords": ("name",),
    }
    return {
        "Catalogue": [
            entry[key] for kind, keys in shown.items() for entry in listed[kind] for key in keys
        ],
        "Preferences": preference_texts(),
    }


def update(*catalogues: Path) -> None:
    """Add new texts to these .ts files, and remove those no longer used."""
    calls = [
        f"QT_TRANSLATE_NOOP({json.dumps(context)}, {json.dumps(text, ensure_ascii=False)})\n"
        for context, texts in text_in_data().items()
        for text in texts
    ]
    # A message is translated by its id. lupdate shows the "#:" line to the translator.
    calls += [
        f'#: {each.english}\nQT_TRANSLATE_NOOP("Core", "{each.id}")\n'
        for each in templates.BY_ID.values()
    ]
    sources = sorted((ROOT / "boinc_desktop" / "manager").rglob("*.py"))
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data.py")
        data.write_text("".join(calls), encoding="utf-8")
        options = ("-locations", "none", "-no-obsolete")
        qt_tool("lupdate", *sources, data, *options, "-ts", *catalogues)


if __name__ == "__main__":
    catalogues = sorted(TRANSLATIONS.glob("manager_*.ts"))
    update(*catalogues)
    qt_tool("lrelease", "-nounfinished", *catalogues)
