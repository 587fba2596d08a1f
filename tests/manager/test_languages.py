"""The translations are whole, compiled and in step with the English that they stand for."""

import ast
import errno
import os
import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from boinc_desktop.manager.text import translation
from boinc_desktop.manager.text.translation import TRANSLATIONS, install, own_name
from boinc_desktop.model.scheduling import VersionUsage, WaitReason
from boinc_desktop.policy import reasons

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "boinc_desktop"
MANAGER = PACKAGE / "manager"
CATALOGUES = sorted(TRANSLATIONS.glob("manager_*.ts"))
STALE = "run `make translations`, translate what is new, and run it again"

each_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture
def chinese(qapp):
    before = QLocale()
    install(qapp, "zh_CN")
    yield
    install(qapp, "en")
    QLocale.setDefault(before)


def messages(catalogue):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def forms(entry):
    return [form.text or "" for form in entry.findall("numerusform") or [entry]]


def placeholders(text):
    return sorted(re.findall(r"\{[^}]*\}?|\}|%L?n", text))


def literals(*paths):
    """The strings in some modules, but for docstrings, with 7 in place of each value."""
    for path in paths:
        skipped = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Expr):
                skipped.add(node.value)
            elif isinstance(node, ast.JoinedStr):
                skipped.update(node.values)
                yield "".join(v.value if isinstance(v, ast.Constant) else "7" for v in node.values)
            elif isinstance(node, ast.Constant) and node not in skipped:
                yield str(node.value).replace("{}", "7")


def composed_reasons():
    """The policy's reasons that no one literal holds."""
    for count in (1, 2):
        kind = VersionUsage(
            type("Key", (), {"app": "fold"}), "ATI", count, count, app_limit=count, project_limit=2
        )
        found = [reasons.waiting_for(obstacle, kind) for obstacle in WaitReason]
        found += [reasons.gpu_missing(kind, present) for present in (0, 2)]
        found += [reasons.postponed("", 0), reasons.postponed("busy", 0), reasons.NO_NETWORK]
        yield from (each.text for each in (*found, *map(reasons.of_next_task, found)))


@each_catalogue
def test_every_text_of_the_manager_is_in_the_catalogue(catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    runpy.run_path(str(ROOT / "packaging" / "translations.py"))["update"](fresh)
    assert messages(fresh).keys() == messages(catalogue).keys(), STALE


@each_catalogue
def test_every_translation_is_finished_compiled_and_has_its_placeholders(catalogue, qapp):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for (context, source), entry in messages(catalogue).items():
        assert entry.get("type") is None, f"{source}: {STALE}"
        for form in forms(entry):
            assert form and placeholders(form) == placeholders(source), source
        assert compiled.translate(context, source, None, 2) in forms(entry), STALE


def test_each_call_of_tr_finds_its_translation(chinese):
    """lupdate misses some calls, and files others where they will not be looked for."""
    known = messages(TRANSLATIONS / "manager_zh_CN.ts")
    lost = []
    for path in (PACKAGE / "manager").rglob("*.py"):
        for top in ast.parse(path.read_bytes()).body:
            contexts = {"tr": "", "self.tr": getattr(top, "name", "")}
            for call in (node for node in ast.walk(top) if isinstance(node, ast.Call)):
                context = contexts.get(ast.unparse(call.func))
                if context is not None and (context, ast.literal_eval(call.args[0])) not in known:
                    lost.append((path.name, ast.unparse(call)))
    assert lost == []


def test_english_counts_read_right(qapp):
    install(qapp, "en")
    for (context, source), entry in messages(CATALOGUES[0]).items():
        if entry.find("numerusform") is not None:
            one, many = (QCoreApplication.translate(context, source, None, n) for n in (1, 2))
            assert not re.search(r"\(\w*s\)|%L?n", one + many), source
    counts = [QCoreApplication.translate("", "%n file(s)", None, n) for n in (0, 1, 2)]
    assert counts == ["0 files", "1 file", "2 files"]


def test_the_picker_says_that_a_model_translated(qapp):
    assert own_name("zh_CN").startswith("简体中文")
    assert "由语言模型翻译" in own_name("zh_CN")


def test_every_reason_and_verdict_of_the_core_has_a_template():
    names = ("limits", "task_exit", "work_fetch", "suspend", "reasons")
    modules = [PACKAGE / "policy" / f"{name}.py" for name in names]
    modules += [PACKAGE / "runtime/linux/probe.py", PACKAGE / "control/joining.py"]
    pieces = {  # which the sentences of `composed_reasons`, and a few like them, are made from
        "app_config.xml allows 7 of 7 at once",
        "app_config.xml allows the project 7 at once",
        "It needs 7, which this computer lacks",
        "It needs 7; those here are excluded or lack OpenCL",
        "The next task7",
        " and end your programs",
        "bad memory access",
    }
    said = {
        sentence.removesuffix(".")
        for text in (*literals(*modules), *composed_reasons())
        for sentence in re.split(r"(?<=\.) ", text)
        if len(re.findall("[a-z]{2,}", sentence)) > 2 and " " in sentence
    }
    assert {each for each in said if not translation.recognise(each)} == pieces


def test_every_template_is_still_said():
    sources = [path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(MANAGER)]
    spoken = "\n".join(literals(*sources)).lower()
    composed = {translation.recognise(text.removesuffix("."))[0] for text in composed_reasons()}
    composed |= {  # likewise from pieces
        "They could change your files' permissions and end your programs",
        "The stock BOINC client has run again here",
        "The stock BOINC client has run again in {file}",
        "the app crashed with exit code {number}",
        "the app failed with exit code {number}",
        "{name} could not be downloaded: {phrase} ({number})",
        "{name} could not be uploaded: {phrase} ({number})",
        "your account key and {phrase}",
        *map(os.strerror, errno.errorcode),
    }
    unsaid = [
        template.text
        for template in translation.templates()
        if template.text not in composed and not all(words in spoken for words in template.words)
    ]
    assert unsaid == []


@pytest.mark.parametrize(
    ("english", "expected"),
    [
        ("It had no NVIDIA GPU work when last asked.", "上次请求时它没有 NVIDIA GPU 任务。"),
        ("The project is busy. Try again in a moment.", "项目正忙。请稍等片刻再试。"),
        ("It is outside the hours you set for the network", "现在不在你为网络设定的时段内"),
        ("{0} is running", "{0} 正在运行"),
        ("Something new. The project is busy.", "Something new. 项目正忙。"),
    ],
)
def test_a_cores_sentences_are_translated_with_their_values(chinese, english, expected):
    assert translation.translated(english) == expected


def test_a_name_before_a_sentence_stays_in_front(chinese):
    said = translation.translated("Fold: game.exe is running")
    assert said == translation.named("Fold", "game.exe 正在运行")


def test_english_stays_exactly_as_the_core_wrote_it(qapp):
    install(qapp, "en")
    for text in (*composed_reasons(), "Fold: it is larger than 2 MB.  {x}", ""):
        assert translation.translated(text) == text
