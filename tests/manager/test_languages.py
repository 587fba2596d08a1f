"""The translations are whole, compiled and in step with the English that they stand for."""

# ruff: noqa: RUF001  (Chinese punctuation)

import ast
import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import ControlError
from boinc_desktop.control.task_status import TaskPhase
from boinc_desktop.manager.pages.notices import NoticeCard
from boinc_desktop.manager.text import translation
from boinc_desktop.manager.text.tasks import explanation
from boinc_desktop.manager.text.translation import TRANSLATIONS, install, own_name, translated
from boinc_desktop.policy import reasons
from boinc_desktop.protocol import templates
from boinc_desktop.protocol.gui_rpc import TaskView
from boinc_desktop.protocol.templates import Template
from boinc_desktop.protocol.wording import error_text, sentences, wording_of

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "boinc_desktop"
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
        english = templates.BY_ID[source].english if context == "Core" else source
        for form in forms(entry):
            assert form and placeholders(form) == placeholders(english), source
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


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (templates.NO_WORK(resource="NVIDIA GPU"), "上次请求时它没有 NVIDIA GPU 任务。"),
        (templates.BATTERY_LOW(percent=20.0), "电量低于 20%"),
        (templates.LOCAL_FAULT(cause=templates.OUT_OF_MEMORY()), "本机出错：内存不足"),
        (templates.EXCLUSIVE_APP(program="{program}"), "{program} 正在运行"),
        (
            sentences(templates.BAD_PASSWORD(), templates.PROJECT_ENDED()),
            "{bad_password}{project_ended}",
        ),
        (sentences("Something new.", templates.PROJECT_ENDED()), "Something new. {project_ended}"),
    ],
)
def test_a_message_is_translated_with_its_arguments(chinese, message, expected):
    for each in (templates.BAD_PASSWORD, templates.PROJECT_ENDED):
        expected = expected.replace(f"{{{each.id}}}", translated(each()))
    assert translated(str(message), wording_of(message)) == expected


def test_rewording_a_messages_english_keeps_its_chinese(chinese):
    reworded = Template(templates.EXCLUSIVE_APP.id, "You are using {program}")(program="game")
    assert translated(str(reworded), wording_of(reworded)) == "game 正在运行"


def test_an_apps_words_that_look_like_ours_stay_as_they_came(chinese):
    ours = templates.OUT_OF_MEMORY()
    tasks = [TaskView("t", bd_reason=reasons.postponed(why, 0)) for why in (ours, str(ours))]
    shown = [explanation(task, TaskPhase.WAITING) for task in tasks]
    assert shown == ["它已推迟：内存不足。", "它已推迟：out of memory。"]


@pytest.mark.parametrize("wording", ["", '{"id":"from_a_newer_core"}'])
def test_text_without_a_known_id_stays_as_it_came(chinese, wording):
    assert translated("The project has ended.", wording) == "The project has ended."


def test_the_next_tasks_reason_keeps_its_cause(chinese):
    reason = reasons.of_next_task(reasons.postponed(templates.OUT_OF_MEMORY(), 0))
    assert reason.text == "The next task is postponed: out of memory"
    assert translated(reason.text, reason.wording) == "下一个任务已推迟：内存不足"


def test_english_stays_exactly_as_the_core_wrote_it(qapp):
    install(qapp, "en")
    wording = wording_of(templates.EXCLUSIVE_APP(program="game"))
    assert translated("You are using game.  {x}", wording) == "You are using game.  {x}"


def test_a_real_cores_messages_are_shown_in_chinese(lab, open_window, until, chinese, monkeypatch):
    monkeypatch.setattr(translation, "install", lambda app: None)  # the window would undo `chinese`
    project = lab.project()
    for _ in range(3):
        project.add_job("exit 3")
    client = lab.client(project, config={"ncpus": 4})
    window, link = open_window(client)

    history = window.show_page("history")
    until(lambda: [row.error for row in history.table.listed()], ["应用出错，退出码为 3。"] * 3)
    notices = window.show_page("notices")
    cards = lambda: [card.text.text() for card in notices.findChildren(NoticeCard)]  # noqa: E731
    until(lambda: any("连续多个任务失败" in text for text in cards()))

    client.set_prefs(max_ncpus_pct=50)
    idle = lambda: [each.text for each in link.summary.idle_reasons]  # noqa: E731
    until(lambda: any(text.endswith("你只允许使用 50% 的核心。") for text in idle()))
    assert not re.search(
        "[a-z]{2} ",
        translated(
            link.replica.status.bd_isolation_detail, link.replica.status.bd_isolation_wording
        ).partition("（")[0],
    )

    refusals = []
    link.refused.connect(refusals.append)
    link.send(lambda core: core.act_on_task("abort", project.url, "absent"))
    until(lambda: refusals, [translated(templates.NO_SUCH_RESULT())])
    with (
        Client(Endpoint(port=client.port, password=client.password)) as core,
        pytest.raises(ControlError) as raised,
    ):
        core.act_on_project("update", project.url + "absent/")
    assert str(raised.value) == "No such project" != translated(error_text(raised.value))
