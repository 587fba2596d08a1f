"""Loads the volunteer's language, and translates the messages that are written outside the manager.

A core sends English to all its viewers, and beside it each message's id and arguments. The id is
the message's source text in the context "Core" of the .ts files. Text without an id stays as it is.
"""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...host.paths import RESOURCES
from ...protocol import templates
from ...protocol.templates import Translatable
from ...protocol.wording import with_wording
from ...protocol.xml_reader import writable

TRANSLATIONS = RESOURCES / "translations"  # manager_<language>.qm


class EnglishPlurals(QTranslator):
    """Turns "%n task(s)" into "task" or "tasks" where no translation has the sentence."""

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        return source.replace("(s)", "" if n == 1 else "s") if n >= 0 else None


def available() -> list[str]:
    return sorted(file.stem.removeprefix("manager_") for file in TRANSLATIONS.glob("manager_*.qm"))


def install(app: QCoreApplication, language: str = "") -> None:
    """Use `language`, such as "zh_CN", or the desktop's. Call it before any widget is made."""
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    app.installTranslator(EnglishPlurals(app))  # the last one installed is asked first
    locale = QLocale(language) if language else QLocale.system()
    ours, qt_own = QTranslator(app), QTranslator(app)
    if ours.load(locale, "manager", "_", str(TRANSLATIONS)):
        if qt_own.load(
            locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            app.installTranslator(qt_own)
        app.installTranslator(ours)
        if language:
            QLocale.setDefault(locale)


def own_name(language: str) -> str:
    """A language's name in that language, with a remark if a model translated the app into it."""
    name, catalogue = QLocale(language).nativeLanguageName(), QTranslator()
    catalogue.load(f"manager_{language}", str(TRANSLATIONS))
    # A person's translation leaves the remark out.
    remark = QT_TRANSLATE_NOOP("Language", "{language} (translated by a language model)")
    return (catalogue.translate("Language", str(remark)) or "{language}").format(language=name)


def translated(text: str, wording: str = "") -> str:
    """A message in the volunteer's language. Give its `wording` if that came beside the text."""
    text = with_wording(text, wording)
    if not isinstance(text, Translatable):
        return text
    form = QCoreApplication.translate("Core", text.template.id)
    if form == text.template.id:  # the language is English, or has no translation for it
        return str(text)
    values: dict[str, Any] = {
        name: translated(value) if isinstance(value, str) else value
        for name, value in text.arguments.items()
    }
    if text.template == templates.SENTENCES and str(values["first"]).endswith((".", "?")):
        form = text.template.english  # a sentence that stays English keeps the space after it
    return writable(form.format_map(values))


def stopped(phrase: str) -> str:
    """`phrase` with the language's full stop."""
    return QCoreApplication.translate("Punctuation", "{sentence}.").format(sentence=phrase)


def joined(first: str, second: str) -> str:
    """Two sentences, with the space that the language puts between them."""
    return translated(templates.SENTENCES(first=first, second=second))


def named(name: str, text: str) -> str:
    """`text` about `name`, as in "Attic: Not connected"."""
    return translated(templates.NAMED(name=name, text=text))


def listed(names: Iterable[str]) -> str:
    return QCoreApplication.translate("Punctuation", ", ").join(names)


def catalogued(text: str) -> str:
    """Translate a blurb, subject, institution or keyword of the project catalogue."""
    return QCoreApplication.translate("Catalogue", text)


def tr_marked(text: str) -> str:
    """Translate a text that `QT_TR_NOOP` marked outside a class."""
    return QCoreApplication.translate("", text)


def tr_declared(text: str) -> str:
    """Translate a text of `protocol/prefs.py`. `packaging/translations.py` collects them."""
    return QCoreApplication.translate("Preferences", text)
