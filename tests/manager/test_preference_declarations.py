"""A preference is declared once, in protocol/prefs.py, and everything else follows from that."""

import json
import shutil
import subprocess
import sys

from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.settings import offered
from tests.support.folders import ROOT
from tools import preferences_table

NEW_PREFERENCE = """
    bd_ping_limit: Annotated[
        float,
        Setting("Pause transfers above a ping of", "ms", high=900, help="Rain.", group="Network"),
    ] = 70.0
"""

# Types a value into the new preference's row, saves it, and prints what the row showed.
USE_THE_EDITOR = """
import json, sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.manager.pages.settings.contents import cards
from boinc_desktop.manager.pages.settings.draft import Draft, read_settings

app, draft = QApplication(["editor", "-platform", "offscreen"]), Draft()
entries = [entry for card in cards(None, draft) for entry in card.entries]
with Client(Endpoint(port=int(sys.argv[1]), password=sys.argv[2])) as core:
    draft.restart(read_settings(core))
    row = next(entry for entry in entries if "bd_ping_limit" in entry.tags).build()
    shown = [row.edit.text()]
    for typed in ("901", "250"):
        row.edit.selectAll()
        QTest.keyClicks(row.edit, typed)
        shown += [label.text() for label in row.findChildren(QLabel)]
    draft.edits.save(core)
print(json.dumps(shown))
"""

LIST_TEXTS_TO_TRANSLATE = """
import json, runpy
print(json.dumps(runpy.run_path("packaging/translations.py")["text_in_data"]()["Preferences"]))
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_one_declaration_adds_a_preference_to_the_core_and_every_front_end(lab, monkeypatch):
    source = lab.dir / "source"
    for folder in ("boinc_desktop", "docs", "packaging", "resources", "tools"):
        shutil.copytree(ROOT / folder, source / folder)
    module, anchor = source / "boinc_desktop/protocol/prefs.py", "    mod_time: float = 0.0\n"
    module.write_text(module.read_text("utf-8").replace(anchor, anchor + NEW_PREFERENCE), "utf-8")
    monkeypatch.chdir(source)
    monkeypatch.setenv("PYTHONPATH", str(source))
    client = lab.client()

    shown = json.loads(python("-c", USE_THE_EDITOR, client.port, client.password))
    assert {"70", "Pause transfers above a ping of", "ms", "Rain.", "Enter at most 900."} <= {
        *shown
    }

    # The command line shows the core's `state.prefs`, which is what a rule reads.
    prefs = ("-m", "boinc_desktop.cli", "prefs", "--dir", client.dir)
    network = next(part for part in python(*prefs).split("\n\n") if part.startswith("Network"))
    assert "bd_ping_limit 250 ms local Pause transfers above a ping of" in " ".join(network.split())
    changed = json.loads(python(*prefs, "set", "bd_ping_limit=300", "--json"))
    assert changed == {"bd_ping_limit": {"value": 300, "source": "local"}}

    python("-m", "tools.preferences_table")
    row = "| `bd_ping_limit` | Pause transfers above a ping of … ms | 70 | 900 |"
    assert row in (source / "docs/preferences.md").read_text("utf-8")

    to_translate = json.loads(python("-c", LIST_TEXTS_TO_TRANSLATE))
    assert {"Pause transfers above a ping of", "ms", "Rain."} <= {*to_translate}


def test_the_table_in_the_manual_is_current():
    page = preferences_table.PAGE.read_text("utf-8")

    assert page == preferences_table.updated(page), "run `python -m tools.preferences_table`"


def test_the_editor_offers_only_values_that_the_core_accepts():
    for field, setting in offered(Prefs):
        assert setting.low <= setting.lowest_in_editor <= setting.high, field.name
        if setting.suggested:
            assert 0 < setting.lowest_in_editor <= setting.suggested <= setting.high, field.name
        if setting.switch:
            assert setting.zero and setting.suggested, field.name
