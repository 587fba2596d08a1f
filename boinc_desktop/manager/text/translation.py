"""Loads the volunteer's language, and translates the messages that are written outside the manager.

A core sends English to all its viewers, and beside it each message's id and arguments. The id is
the message's source text in the context "Core" of the .ts files. Text without an id stays as it is,
and any text that a language has no finished translation for stays English.
"""

import re
import string
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...host.paths import RESOURCES
from ...protocol import templates
from ...protocol.templates import Translatable
from ...protocol.wording import with_wording
from ...protocol.xml_reader import writable

TRANSLATIONS = RESOURCES / "translations"  # manager_<language>.qm

_SIZE = re.compile(r"[\d,.]+ [KMG]B")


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


def wanted_of(locale: QLocale) -> str:
    """The first of a desktop's preferred languages that the manager has, English included."""
    offered = ("en", *available())
    for tag in locale.uiLanguages(QLocale.TagSeparator.Underscore):
        for language in (tag, tag.partition("_")[0]):
            if language in offered:
                return language
    return "en"


def _spoken(locale: QLocale) -> QLocale.Language:
    language = locale.language()
    return QLocale.Language.English if language == QLocale.Language.C else language


def install(app: QCoreApplication, language: str = "") -> None:
    """Use `language`, such as "zh_CN", or the desktop's. Call it before any widget is made.

    Numbers and dates follow a language that is chosen, unless the desktop's are in it already.
    """
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    app.installTranslator(EnglishPlurals(app))  # the last one installed is asked first
    if language not in ("en", *available()):
        language = wanted_of(QLocale.system())
    elif _spoken(QLocale()) != _spoken(QLocale(language)):
        QLocale.setDefault(QLocale(language))
    if language != "en":
        qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_own), ("manager", str(TRANSLATIONS))):
            translator = QTranslator(app)
            if translator.load(f"{name}_{language}", folder):
                app.installTranslator(translator)


def own_name(language: str) -> str:
    """A language's name in that language, with a remark if a model translated the app into it."""
    name, catalogue = QLocale(language).nativeLanguageName(), QTranslator()
    if "_" not in language:
        name = name.partition(" ")[0].capitalize()  # or Spanish would be that of Spain
    catalogue.load(f"manager_{language}", str(TRANSLATIONS))
    # A person's translation leaves the remark out.
    remark = str(QT_TRANSLATE_NOOP("Language", "{language} (translated by a language model)"))
    return (catalogue.translate("Language", remark) or remark).format(language=name)


class _LocalNumbers(string.Formatter):
    """Fills in a message's numbers and sizes with the locale's decimal point and separator."""

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        if isinstance(value, str) and not _SIZE.fullmatch(value):
            return text
        locale = QLocale()
        return text.translate({ord("."): locale.decimalPoint(), ord(","): locale.groupSeparator()})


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
    return writable(_LocalNumbers().vformat(form, (), values))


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
