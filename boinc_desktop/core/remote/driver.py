"""Turns remote access on and off, and keeps the code and the paired devices."""

from __future__ import annotations

import asyncio
import contextlib
import socket
import time
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from ...engine.messages import Refusal
from ...engine.messages.lifecycle import Logged, NoticeCleared, NoticeRaised
from ...protocol import templates
from ...protocol.remote_access import DeviceView, PairingCode, RemoteStatus, plain_name
from ...protocol.wording import error_text, os_error_text, wording_of
from ..context import Context, Driver
from . import settings
from .settings import KEY_FILE, SETTINGS_FILE, Device, Settings

if TYPE_CHECKING:
    from .announcer import Announcer
    from .listener import Listener
    from .pairing import Code

SAVE_SEEN_EVERY = 3600.0  # a manager connects for each command, so not every visit is written
MOST_REFUSALS_LOGGED = 50  # addresses, once each


class Server(Protocol):
    """What remote access needs of the GUI RPC server."""

    def serve(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, device: str
    ) -> None: ...

    def disconnect(self, device: str) -> None: ...

    def connected_devices(self) -> set[str]: ...

    def admits_others(self, after_restart: bool) -> bool: ...


class RemoteAccess(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.code: Code | None = None
        self._settings = Settings()
        self._loaded = False
        self._fault = ""
        self._listener: Listener | None = None
        self._announcing: tuple[Announcer, asyncio.Task[None]] | None = None
        self._switching = asyncio.Lock()
        self._refused: set[str] = set()

    def use(self, server: Server) -> None:
        self._server = server

    @property
    def name(self) -> str:
        return plain_name(socket.gethostname())

    async def start(self) -> None:
        try:
            self._load()
            if self._settings.enabled and not self.context.flags.get("no_gui_rpc"):
                await self._listen(self._settings.port, or_any=True)
        except Refusal as error:
            self._set_fault(templates.REMOTE_ACCESS_FAILED(cause=error_text(error)))
        else:
            self._set_fault("")

    async def close(self) -> None:
        await self._stop_listening()
        await super().close()

    def status(self) -> RemoteStatus:
        connected, now = self._server.connected_devices(), time.time()
        devices = (
            DeviceView(d.name, key, d.address, d.paired_at, now if on else d.last_seen, on)
            for key, d in self._settings.devices.items()
            for on in [key in connected]
        )
        status = RemoteStatus(
            self._settings.enabled,
            self._fault,
            wording_of(self._fault),
            self.name,
            devices=tuple(devices),
            unencrypted=self._server.admits_others(after_restart=False),
            unencrypted_at_restart=self._server.admits_others(after_restart=True),
        )
        if not (self._listener and self._announcing):
            return status
        from ...pairing.interfaces import own_interfaces

        return replace(
            status,
            key=self._listener.key,
            port=self._listener.port,
            addresses=tuple(str(each.ip) for each in own_interfaces()),
            announced=self._announcing[0].announced,
            code_seconds=self.code.seconds_left if self.code and self.code.guesses_left else 0.0,
        )

    async def enable(self, port: int | None) -> None:
        """Listen from now on. A `port` that is asked for must be free."""
        async with self._switching:
            self._load()
            if self._listener and port in (None, self._listener.port):
                return
            listener = await self._listen(port or self._settings.port, or_any=port is None)
            try:
                self._save(replace(self._settings, enabled=True, port=listener.port))
            except Refusal:
                await self._stop_listening()
                raise
            self._set_fault("")

    async def disable(self) -> None:
        """Stop listening and end every device's connections. The devices stay paired."""
        async with self._switching:
            self._load()
            await self._stop_listening()
            for key in self._settings.devices:
                self._server.disconnect(key)
            self._set_fault("")
            if self._settings.enabled:
                self.loop.post(Logged("Paired devices can no longer connect"))
            self._withdraw(replace(self._settings, enabled=False))

    def new_code(self) -> PairingCode:
        """Make a code, in place of any earlier one."""
        if not self._listener:
            raise Refusal(self._fault or templates.REMOTE_ACCESS_OFF())
        from .pairing import Code

        self.code = Code()
        return PairingCode(str(self.code), self.code.seconds_left)

    def revoke(self, key: str) -> None:
        """Forget a device, and end its connections and the code, which it may have made."""
        devices = dict(self._settings.devices)
        if (device := devices.pop(key, None)) is None:
            raise Refusal(templates.NO_SUCH_DEVICE())
        self._server.disconnect(key)
        self.code = None
        self.loop.post(Logged(f"Revoked the paired device {device.name}"))
        self._withdraw(replace(self._settings, devices=devices))
        self._trust_devices()

    # What the listener calls

    def is_paired(self, key: str) -> bool:
        return key in self._settings.devices

    def add_device(self, key: str, certificate: bytes, name: str, address: str) -> None:
        now = time.time()
        self._save(self._settings.with_device(key, Device(name, certificate, address, now, now)))
        self._trust_devices()
        self._refused.discard(address)
        self.loop.post(Logged(f"Paired with {name} at {address}"))

    def admit(
        self, key: str, address: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        before, now = self._settings.devices[key], time.time()
        seen = replace(before, address=address, last_seen=now)
        self._settings = self._settings.with_device(key, seen)
        if now // SAVE_SEEN_EVERY != before.last_seen // SAVE_SEEN_EVERY:
            with contextlib.suppress(Refusal):  # on a full disk, Pause must still get through
                self._save(self._settings)
        self._server.serve(reader, writer, key)

    def note_refusal(self, address: str) -> None:
        if address not in self._refused and len(self._refused) < MOST_REFUSALS_LOGGED:
            self._refused.add(address)
            text = f"Refused a device at {address}: it was revoked, or its key has changed"
            self.loop.post(Logged(text))

    def _load(self) -> None:
        """Read the file, unless that has succeeded before. One that is damaged stays as it is."""
        if not self._loaded:
            self._settings, self._loaded = settings.load(self.layout.root), True

    def _save(self, changed: Settings) -> None:
        settings.save(self.layout.root, changed)
        self._settings = changed

    def _withdraw(self, changed: Settings) -> None:
        """Make a change that takes access away. It holds for now even if it cannot be saved."""
        self._settings = changed
        try:
            self._save(changed)
        except Refusal as error:
            raise Refusal(templates.ONLY_UNTIL_RESTART(cause=error_text(error))) from None

    def _certificates(self) -> list[bytes]:
        return [device.certificate for device in self._settings.devices.values()]

    def _trust_devices(self) -> None:
        if self._listener:
            self._listener.trust(self._certificates())

    async def _listen(self, port: int, or_any: bool) -> Listener:
        """Listen and announce, in place of any earlier listener, which stays if this fails."""
        from ...pairing.keys import Identity, is_certificate
        from .announcer import Announcer
        from .listener import Listener, open_port

        root = self.layout.root
        if not all(map(is_certificate, self._certificates())):
            self._loaded = False
            raise settings.unusable(root / SETTINGS_FILE, ValueError())
        try:
            listener = Listener(self, Identity(root / KEY_FILE), self._certificates())
        except (OSError, ValueError) as error:
            raise settings.unusable(root / KEY_FILE, error) from None
        for candidate in (port, 0) if or_any else (port,):
            try:
                listening = open_port(candidate)
                break
            except OSError as error:
                cause = os_error_text(error).partition(" (while")[0]
        else:
            raise Refusal(templates.CANNOT_LISTEN(port=str(port), cause=cause))
        await self._stop_listening()
        listener.start(listening)
        announcer = Announcer(self.name, listener.key, listener.port)
        self._listener, self._announcing = listener, (announcer, self.spawn(announcer.run()))
        self.loop.post(Logged(f"Listening on port {listener.port}, for paired devices"))
        return listener

    async def _stop_listening(self) -> None:
        listener, announcing = self._listener, self._announcing
        self._listener = self._announcing = self.code = None
        if listener and announcing:
            announcing[1].cancel()
            await listener.close()

    def _set_fault(self, text: str) -> None:
        self._fault = text
        self.loop.post(NoticeRaised(SETTINGS_FILE, text) if text else NoticeCleared(SETTINGS_FILE))
