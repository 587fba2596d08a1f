"""The English words, the translations, and what happens to a text that has none."""

# ruff: noqa: RUF001  (Chinese punctuation)

import ast
import re
import runpy
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import PySide6
import pytest
from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import ControlError
from boinc_desktop.control.task_status import TaskPhase
from boinc_desktop.manager.pages.notices import NoticeCard
from boinc_desktop.manager.pages.settings import search
from boinc_desktop.manager.text import translation
from boinc_desktop.manager.text.format import day_and_month, number, task_count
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
LANGUAGES = ["de", "es", "fr", "ja", "zh_CN"]
SCRIPT = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "translations.py")))

each_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture
def speak(qapp):
    before = QLocale()
    yield partial(install, qapp)
    install(qapp, "en")
    QLocale.setDefault(before)


@pytest.fixture
def chinese(speak):
    speak("zh_CN")


def write_catalogue(folder, language, *entries):
    """Each entry is a context, a source, its translation or plural forms, and any attribute."""

    def written(context, source, text, attribute=""):
        plural = not isinstance(text, str)
        text = "".join(f"<numerusform>{form}</numerusform>" for form in text) if plural else text
        return (
            f"<context><name>{context}</name><message numerus='{'yes' if plural else 'no'}'>"
            f"<source>{source}</source><translation {attribute}>{text}</translation></message>"
            "</context>"
        )

    path, body = folder / f"manager_{language}.ts", "".join(written(*each) for each in entries)
    path.write_text(f"<TS version='2.1' language='{language}'>{body}</TS>", "utf-8")
    return path


@pytest.fixture(scope="module")
def collected(tmp_path_factory):
    """Every text of the manager, in a catalogue that had a few translations in other contexts."""
    catalogue = write_catalogue(
        tmp_path_factory.mktemp("catalogue"),
        "de",
        ("Gone", "Run anyway", "Trotzdem rechnen"),
        ("Gone", "%n file(s)", ["%n Datei", "%n Dateien"]),
        ("Gone", "Dismiss", "Verwerfen", "type='unfinished'"),
        ("Gone", "Share", "Anteil"),
        ("AlsoGone", "Share", "Teilen"),
        ("Gone", "tasks", "Aufgaben"),  # which is also a message's id
    )
    SCRIPT.update(catalogue)
    return SCRIPT.read(catalogue)


@pytest.fixture(scope="module")
def english(collected):
    """All that a volunteer reads in English. Search words are typed, and not shown."""
    typed = set(search._OTHER_WORDS.values())
    texts = {templates.BY_ID[s].english if context == "Core" else s for context, s in collected}
    return sorted(texts - typed)


def test_a_text_that_only_moved_keeps_its_translation(collected):
    assert {key: SCRIPT.forms(entry) for key, entry in SCRIPT.finished(collected).items()} == {
        ("", "Run anyway"): ("Trotzdem rechnen",),
        ("Transfers", "%n file(s)"): ("%n Datei", "%n Dateien"),
    }


@each_catalogue
def test_every_finished_translation_is_compiled_and_has_its_placeholders(catalogue, qapp):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    assert list(SCRIPT.faults(catalogue)) == []
    for (context, source), entry in SCRIPT.finished(SCRIPT.read(catalogue)).items():
        found = compiled.translate(context, source, None, 2 if len(entry) else -1)
        assert found in SCRIPT.forms(entry), "run `make translations`"


@pytest.mark.parametrize(
    ("entry", "faulty"),
    [
        (("", "{time} left", "noch {time}"), False),
        (("", "{time} left", "noch {Zeit}", "type='unfinished'"), False),
        (("", "{time} left", "noch {Zeit}"), True),
        (("", "Quiet", ""), True),
        (("", "%n file(s)", ["eine Datei", "%n Dateien"]), True),
        (("Core", "battery_low", "Akku unter {percent} %"), True),
    ],
)
def test_only_a_finished_translation_can_be_faulty(tmp_path, entry, faulty):
    assert bool(list(SCRIPT.faults(write_catalogue(tmp_path, "de", entry)))) == faulty


def test_each_call_of_tr_finds_its_translation(collected):
    """lupdate misses some calls, and files others where they will not be looked for."""
    lost = []
    for path in (PACKAGE / "manager").rglob("*.py"):
        for top in ast.parse(path.read_bytes()).body:
            contexts = {"tr": "", "QT_TR_NOOP": "", "self.tr": getattr(top, "name", "")}
            for call in (node for node in ast.walk(top) if isinstance(node, ast.Call)):
                context = contexts.get(ast.unparse(call.func))
                text = getattr(call.args[0], "value", None) if call.args else None
                if context is not None and (context, text) not in collected:
                    lost.append((path.name, ast.unparse(call)))
    assert lost == []


def test_core_means_a_processors_and_nothing_else(english):
    """The plural is always the processor's. The singular must be counted, or be waited for."""
    processors = r"\bcores\b|(?:\b1|%L?n|waits for a) core\b"
    others = (re.sub(r"\{\w+", "", re.sub(processors, "", text, flags=re.I)) for text in english)
    assert [text for text in others if re.search(r"\bcore\b", text, re.I)] == []


@pytest.mark.parametrize(
    ("avoided", "instead"),
    [
        ("suspend", "pause"),
        ("attach", "add"),
        ("detach", "remove"),
        ("stock", "standard"),
        ("relayed", "the source alone"),
    ],
)
def test_one_thing_has_one_word(english, avoided, instead):
    assert [text for text in english if re.search(rf"\b{avoided}", text, re.I)] == [], instead


def test_english_counts_read_right(collected, speak):
    speak("en")
    for (context, source), entry in collected.items():
        if re.search("%L?n", source):
            assert entry.find("numerusform") is not None, source
            one, many = (QCoreApplication.translate(context, source, None, n) for n in (1, 2))
            assert not re.search(r"\(\w*s\)|%L?n", one + many), source
    assert [task_count(n) for n in (0, 1, 2)] == ["0 tasks", "1 task", "2 tasks"]


@pytest.mark.parametrize(
    ("language", "forms", "counts", "day", "amount", "cancel"),
    [
        ("de", ["%Ln a", "%Ln b"], "0 b|1 a|12.000 b", "9. Okt.", "12.000,5", "Abbrechen"),
        ("es", ["%Ln a", "%Ln b"], "0 b|1 a|12.000 b", "9 de oct", "12.000,5", "Cancelar"),
        ("fr", ["%Ln a", "%Ln b"], "0 a|1 a|12 000 b", "9 oct.", "12 000,5", "Annuler"),
        ("ja", ["%Ln a"], "0 a|1 a|12,000 a", "10月9日", "12,000.5", "キャンセル"),
    ],
)
def test_a_language_has_its_own_forms_and_falls_back_to_english(
    speak, tmp_path, monkeypatch, language, forms, counts, day, amount, cancel
):
    def spaced(text):
        return " ".join(text.split())

    catalogue = write_catalogue(
        tmp_path,
        language,
        ("Tasks", "%Ln task(s)", forms),
        ("Transfers", "%n file(s)", forms, "type='unfinished'"),
        ("Core", "memory_limit", "{size}/{bound}/{limit}"),
        ("Core", "battery_low", "{percent:g}"),
    )
    SCRIPT.qt_tool("lrelease", "-nounfinished", catalogue)
    monkeypatch.setattr(translation, "TRANSLATIONS", tmp_path)
    monkeypatch.setattr("boinc_desktop.manager.text.format._DAYS_WITHOUT_YEAR", 10**6)
    speak(language)

    assert spaced("|".join(map(task_count, (0, 1, 12000)))) == counts
    assert (day_and_month(QDate(2026, 10, 9)), spaced(number(12000.5, 1))) == (day, amount)
    sizes = templates.MEMORY_LIMIT(size="12,000.5 MB", bound="a.b", limit="1.5")
    assert spaced(translated(sizes)) == f"{amount} MB/a.b/1.5"
    assert translated(templates.BATTERY_LOW(percent=0.5)) == number(0.5, 1)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel
    files = [QCoreApplication.translate("Transfers", "%n file(s)", None, n) for n in (1, 2)]
    assert files == ["1 file", "2 files"]
    assert translated(templates.PROJECT_ENDED()) == "The project has ended."


@pytest.mark.parametrize(
    ("desktop", "chosen", "formats"),
    [("de_CH", "de", "de_CH"), ("de_CH", "fr", "fr_FR"), ("de_CH", "en", "en_US")],
)
def test_a_chosen_language_keeps_the_desktops_region_if_it_can(speak, desktop, chosen, formats):
    QLocale.setDefault(QLocale(desktop))
    speak(chosen)
    assert QLocale().name() == formats


@pytest.mark.parametrize(
    ("preferred", "expected"),
    [("en_US de", "en"), ("it_IT fr_CA en", "fr"), ("zh_Hans_CN zh_CN", "zh_CN"), ("it", "en")],
)
def test_the_desktops_first_language_that_we_have_is_used(preferred, expected):
    desktop = SimpleNamespace(uiLanguages=lambda _: preferred.split())
    assert translation.wanted_of(desktop) == expected


def test_the_chooser_says_that_a_model_translated(qapp):
    assert translation.available() == LANGUAGES
    for language, name in zip(
        LANGUAGES, ("Deutsch", "Español", "Français", "日本語", "简体中文"), strict=True
    ):
        assert re.fullmatch(f"{name} ?[(（].+[)）]", own_name(language))
    assert "由语言模型翻译" in own_name("zh_CN")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bundle_keeps_qts_own_translation(language):
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    file = folder / f"qtbase_{language}.qm"
    entry = (str(file.relative_to(Path(PySide6.__file__).parents[1])), str(file), "DATA")
    assert file.exists()
    assert runpy.run_path(str(ROOT / "packaging/bundle/recipe.py"))["trimmed"]([entry]) == [entry]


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
