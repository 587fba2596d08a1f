"""Tells the engine what this computer is and how it is doing."""

from ...engine.messages.computer import MachineProbed
from ...host.description import describe, platforms, processor
from ...host.processor import Processor
from ...model.machine import Machine
from ..context import Driver


class HostDriver(Driver):
    async def start(self) -> None:
        info = describe(processor() or Processor(), self.layout.root)
        self.loop.post(MachineProbed(Machine(info, platforms())))
