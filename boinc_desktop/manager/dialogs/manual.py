"""A viewer for the manual that is installed with the app. It needs no network."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from ...host.distribution import addresses, manual
from ..actions.desktop import open_web_page
from ..context import Context
from ..text.format import tr
from ..widgets.basic import Button, column, row
from ..widgets.theme import XL, L, M, S


def open_help(context: Context, parent: QWidget) -> None:
    """Open the distributor's help site if there is one, else the installed manual."""
    if online := addresses().help:
        open_web_page(online)
    elif not (guide := manual()):
        context.toast(tr("The manual is not installed."))
    else:
        window = parent.window()
        shown = next((each for each in window.findChildren(Manual) if each.isVisible()), None)
        shown = shown or Manual(window, guide)
        shown.show()
        shown.raise_()
        shown.activateWindow()


class ManualBrowser(QTextBrowser):
    """Shows the Markdown pages of one folder.

    Web links go to the browser, and others are ignored.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(openLinks=False)
        self._folder = folder.resolve()
        self.setAccessibleName(tr("User guide"))
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self._resized = QTimer(self, singleShot=True, interval=50)
        self._resized.timeout.connect(self._fit_pictures)
        self.anchorClicked.connect(self.follow)
        self.sourceChanged.connect(self._style)

    def follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            open_web_page(link.toString())
            return
        page = (self._folder / link.path()).resolve() if link.path() else self._page()
        if page.parent == self._folder and page.suffix == ".md" and page.is_file():
            self.setSource(QUrl.fromLocalFile(page), QTextDocument.ResourceType.MarkdownResource)
            self._scroll_to(link.fragment())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resized.start()

    def _page(self) -> Path:
        return Path(self.source().toLocalFile())

    def _scroll_to(self, heading: str) -> None:
        block = self.document().begin()
        while heading and block.isValid():
            words = "".join(c for c in block.text().lower() if c.isalnum() or c in " -_")
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == heading:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return
            block = block.next()

    def _style(self) -> None:
        """Add margins and fit the pictures.

        Qt sets Markdown tightly, with pictures at full size.
        """
        block = self.document().begin()
        while block.isValid():
            cursor, form = QTextCursor(block), block.blockFormat()
            if table := cursor.currentTable():
                grid = table.format()
                grid.setCellPadding(S)
                table.setFormat(grid)
            else:
                form.setTopMargin(XL if form.headingLevel() > 1 else S)
                form.setBottomMargin(S)
                cursor.setBlockFormat(form)
            block = block.next()
        self._fit_pictures()

    def _fit_pictures(self) -> None:
        document, room = self.document(), self.viewport().width() - XL
        cursor = document.find("\N{OBJECT REPLACEMENT CHARACTER}")
        while not cursor.isNull():
            picture = cursor.charFormat().toImageFormat()
            image = QImage(str(self._folder / picture.name()))
            if picture.isValid() and not image.isNull():
                picture.setWidth(width := min(room, image.width()))
                picture.setHeight(width * image.height() / image.width())
                pixels = round(width * self.devicePixelRatioF())  # Qt would shrink it coarsely
                smooth = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
                kind = QTextDocument.ResourceType.ImageResource
                document.addResource(kind, document.baseUrl().resolved(picture.name()), smooth)
                cursor.setCharFormat(picture)
            cursor = document.find("\N{OBJECT REPLACEMENT CHARACTER}", cursor)


class Manual(QDialog):
    def __init__(self, parent: QWidget, guide: Path) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("User guide"))
        self.pages = ManualBrowser(guide.parent)
        self.back, close = Button(tr("Previous page"), "quiet"), Button(tr("Close"))
        self.back.setEnabled(False)
        self.back.clicked.connect(self.pages.backward)
        self.pages.backwardAvailable.connect(self.back.setEnabled)
        close.clicked.connect(self.reject)
        self.setLayout(column(self.pages, row(self.back, None, close), gap=M, margin=L))
        line = self.fontMetrics().height()
        self.resize(min(48 * line, parent.width()), min(42 * line, parent.height()))
        self.pages.follow(QUrl(guide.name))
