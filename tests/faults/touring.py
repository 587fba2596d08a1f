"""The real `boinc-desktop`, which turns to its next page every few seconds."""

import itertools
import sys

from PySide6.QtCore import QTimer

from boinc_desktop.cli.main import main
from boinc_desktop.manager import main as manager_main


class Touring(manager_main.Window):
    def __init__(self, context):
        super().__init__(context)
        self._tour = itertools.cycle(list(self.pages.entries))
        timer = QTimer(self, interval=3000)
        timer.timeout.connect(self._turn)
        timer.start()

    def _turn(self):
        self.show_page(page := next(self._tour))
        print(page, len(self._link.rows), flush=True)


if __name__ == "__main__":
    manager_main.Window = Touring
    main(["--dir", sys.argv[1], "--no-core"])
