"""Loads the volunteer's language, and translates English that was written outside the manager.

A core sends English to all its viewers. Each of its sentences is matched against the templates in
`phrases.txt`, and the template's translation is filled with the values found.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...host.paths import RESOURCES

TRANSLATIONS = RESOURCES / "translations"  # manager_<language>.qm

_LONGEST_SENTENCE = 400
_DEEPEST = 4
_NESTED = ("phrase", "cause")  # values that are themselves translated
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) ")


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


class Template(Struct, frozen=True):
    text: str
    words: tuple[str, ...]  # what stands between the values, in lower case

    def values_in(self, phrase: str) -> dict[str, str] | None:
        pattern = ""
        for index, part in enumerate(_PLACEHOLDER.split(self.text)):
            if index % 2:
                pattern += f"(?P<{part}>{'[-+0-9.,e]+' if part == 'number' else '.+?'})"
            else:
                pattern += "s?".join(map(re.escape, part.split("(s)")))
        found = re.fullmatch(pattern, phrase, re.IGNORECASE)
        return found.groupdict() if found else None


@cache
def templates() -> list[Template]:
    """The templates of the core's sentences, with the longest fixed text first."""
    lines = (TRANSLATIONS / "phrases.txt").read_text(encoding="utf-8").splitlines()
    found = [
        Template(line, tuple(re.split(r"\{\w+\}|\(s\)", line.lower())))
        for line in lines
        if line and not line.startswith("#")
    ]
    return sorted(found, key=lambda template: -sum(map(len, template.words)))


@lru_cache(maxsize=512)
def recognise(phrase: str) -> tuple[str, dict[str, str]] | None:
    """The template of a sentence without its full stop, and the values in it."""
    lower = phrase.lower()
    for template in templates():
        possible = all(words in lower for words in template.words)
        if possible and (values := template.values_in(phrase)) is not None:
            return template.text, values
    return None


def translated(text: str) -> str:
    """Translate English from a core, sentence by sentence. An unknown one stays as it is."""
    whole = ""
    for sentence in _BETWEEN_SENTENCES.split(text):
        phrase = sentence.removesuffix(".")
        translation = _translate(phrase, _DEEPEST) if len(phrase) <= _LONGEST_SENTENCE else phrase
        if translation != phrase:
            sentence = translation if phrase == sentence else stopped(translation)
        if whole.endswith((".", "?")):
            whole = f"{whole} {sentence}"
        else:
            whole = joined(whole, sentence) if whole else sentence
    return whole


def _translate(phrase: str, depth: int) -> str:
    if not depth:
        return phrase
    known = recognise(phrase)
    name, _, rest = phrase.partition(": ")
    # A sentence about one project or computer begins with its name, which is not translated.
    about_a_name = known is None or name in next(iter(known[1].values()), "")
    if rest and about_a_name and (translation := _translate(rest, depth - 1)) != rest:
        return named(name, translation)
    if known is None:
        return phrase
    template, values = known
    form = QCoreApplication.translate("Core", template)
    if form == template:
        return phrase
    nested = {key: _translate(values[key], depth - 1) for key in _NESTED if key in values}
    return form.format_map(values | nested)


def stopped(phrase: str) -> str:
    """`phrase` with the language's full stop."""
    return QCoreApplication.translate("Punctuation", "{sentence}.").format(sentence=phrase)


def joined(first: str, second: str) -> str:
    """Two sentences, with the space that the language puts between them."""
    form = QCoreApplication.translate("Punctuation", "{first} {second}")
    return form.format(first=first, second=second)


def named(name: str, text: str) -> str:
    """`text` about `name`, as in "Attic: Not connected"."""
    return QCoreApplication.translate("Punctuation", "{name}: {text}").format(name=name, text=text)


def listed(names: Iterable[str]) -> str:
    return QCoreApplication.translate("Punctuation", ", ").join(names)


def catalogued(text: str) -> str:
    """Translate a blurb, subject, institution or keyword of the project catalogue."""
    return QCoreApplication.translate("Catalogue", text)
