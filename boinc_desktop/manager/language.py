"""Loads the translation for the volunteer's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from .resources import RESOURCES

TRANSLATIONS = RESOURCES / "translations"  # manager_<language>.qm


class EnglishPlurals(QTranslator):
    """Settles "%n task(s)" where no catalogue has the sentence."""

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        return source.replace("(s)", "" if n == 1 else "s") if n >= 0 else None


def available() -> list[str]:
    return sorted(file.stem.removeprefix("manager_") for file in TRANSLATIONS.glob("manager_*.qm"))


def install(app: QCoreApplication, language: str = "") -> None:
    """Speak `language`, such as "zh_CN", or the desktop's. Call it before any widget is made."""
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    app.installTranslator(EnglishPlurals(app))  # the last one installed is asked first
    locale = QLocale(language) if language else QLocale.system()
    ours, qts = QTranslator(app), QTranslator(app)
    if ours.load(locale, "manager", "_", str(TRANSLATIONS)):
        if qts.load(
            locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            app.installTranslator(qts)
        app.installTranslator(ours)
        if language:
            QLocale.setDefault(locale)


def own_name(language: str) -> str:
    """A language's name in its own words, which say so if a model translated the app into it."""
    name, catalogue = QLocale(language).nativeLanguageName(), QTranslator()
    catalogue.load(f"manager_{language}", str(TRANSLATIONS))
    # A person's translation leaves the remark out.
    remark = QT_TRANSLATE_NOOP("Language", "{language} (translated by a language model)")
    return (catalogue.translate("Language", str(remark)) or "{language}").format(language=name)
