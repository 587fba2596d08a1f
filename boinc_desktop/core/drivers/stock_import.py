"""Takes over what the stock client left in the core's directory, and watches for its return.

Every start attaches the project of each account_*.xml.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import time
from collections.abc import Mapping
from pathlib import Path

from ...engine.handlers.config import left_out
from ...engine.messages.lifecycle import NoticeCleared, NoticeRaised
from ...engine.messages.stock_import import ImportStock, StockSeen
from ...host import stock_client
from ...model.projects import Takeover
from ...protocol import templates
from ...protocol.urls import project_id
from ...protocol.web_rpc import AccountFile
from ...protocol.wording import sentences
from ..context import Driver, StartupError
from ..stock import survey
from ..stock.reader import StockError, read_accounts, read_state, refuse_faulty, state_files

CHECK_PERIOD = 300.0


class StockImportDriver(Driver):
    """Imports in place at start. It must start before any driver that tidies slots or files."""

    async def start(self) -> None:
        try:
            await self._import()
        except StockError as error:
            raise StartupError(str(error)) from error
        except OSError as error:
            raise StartupError(f"The stock client's files cannot be taken over: {error}") from error
        directories = {takeover.directory for takeover in self.context.state.takeovers}
        for directory in directories | ({""} if state_files(self.layout.root) else set()):
            self.spawn(self._watch(directory))

    async def _import(self) -> None:
        root, state = self.layout.root, self.context.state
        skipped: list[str] = []
        found, faults = read_accounts(root, skipped)
        accounts = tuple(found.values())
        if self._stock_state_is_new():
            if "" not in state.takeovers:
                refuse_faulty(root, found, faults)
            await self._take_over(accounts)
        elif any(project_id(account.master_url) not in state.projects for account in accounts):
            self.loop.post(ImportStock(accounts))
        self._report_faults(faults)
        self.loop.post(left_out("account-entries", "the account files", skipped))
        self._rename_account_files(found)

    def _stock_state_is_new(self) -> bool:
        """Whether the stock client has left a state here that has not been imported."""
        root = self.layout.root
        if not state_files(root):
            return False
        if user := stock_client.user_of(root):
            raise StockError(f"{root} is in use by {user}. Stop it first.")
        earlier = self.context.state.takeovers.get("")
        return not earlier or survey.fingerprint(root) not in ("", earlier.fingerprint)

    async def _take_over(self, accounts: tuple[AccountFile, ...]) -> None:
        event = await asyncio.to_thread(self._survey, accounts)
        self.loop.post(event)
        self.loop.prime()
        state = self.context.state
        if state.takeovers.get("") != event.takeover:  # going on would clear its slots
            raise StockError("The stock client's state could not be taken over. It is untouched.")
        survey.set_slots_aside(self.layout, keep={task.slot for task in state.tasks_by_slot})

    def _survey(self, accounts: tuple[AccountFile, ...]) -> ImportStock:
        root = self.layout.root
        if app := stock_client.app_in(root):
            raise StockError(f"{root} is still in use by {app}. Try again in a minute.")
        saved = read_state(root)
        assert saved
        survey.keep_damaged(saved, root)
        takeover = Takeover("", survey.fingerprint(root), time.time())
        event = survey.describe(root, saved, accounts, takeover)
        return survey.take_files(self.layout, event, [held.id for held in saved.state.projects])

    def _report_faults(self, faults: Mapping[Path, str]) -> None:
        """Raise a notice of bad account files, except an attached project's, which is rewritten."""
        own = {self.layout.account(project.id) for project in self.context.state.projects}
        if lines := [
            templates.FILE_UNUSABLE_NOTICE(file=p.name, cause=why)
            for p, why in faults.items()
            if p not in own
        ]:
            self.loop.post(NoticeRaised("account-files", sentences(*lines)))
        else:
            self.loop.post(NoticeCleared("account-files"))

    def _rename_account_files(self, accounts: Mapping[Path, AccountFile]) -> None:
        """Give each file its project's name. Under another, it would undo a detach."""
        for path, account in accounts.items():
            proper = self.layout.account(project_id(account.master_url))
            if path != proper:
                with contextlib.suppress(OSError):
                    path.rename(f"{path}.duplicate" if os.path.lexists(proper) else proper)

    async def _watch(self, directory: str) -> None:
        path = Path(directory) if directory else self.layout.root
        while True:
            fingerprint = await asyncio.to_thread(survey.fingerprint, path)
            autostart = await asyncio.to_thread(stock_client.autostart, path)
            self.loop.post(StockSeen(directory, fingerprint, str(autostart or "")))
            await asyncio.sleep(CHECK_PERIOD)
