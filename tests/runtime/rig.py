"""The real task and disk drivers, with a test in the engine's place."""

import asyncio
import hashlib
import itertools
import subprocess
import threading
from types import SimpleNamespace

from boinc_desktop.core.drivers.disk import DiskDriver
from boinc_desktop.core.drivers.tasks import TaskDriver
from boinc_desktop.engine.messages.host import IsolationProbed
from boinc_desktop.engine.messages.tasks import (
    CollectTask,
    ControlTask,
    StartFailed,
    StartTask,
    TaskCollected,
    TaskExited,
    TaskProgressed,
    TaskStarted,
)
from boinc_desktop.engine.state import State
from boinc_desktop.model.files import Content
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Launch, Role, SlotFile
from boinc_desktop.protocol.app_api import InitData
from boinc_desktop.runtime import files
from boinc_desktop.runtime.layout import Layout
from tests.conformance.kit import testapp
from tests.support import processes
from tests.support.waiting import wait_until

PROJECT = "example.org_demo"
PROJECT_DIR = f"../../projects/{PROJECT}"
TRY = 'try() { if ("$@") >/dev/null 2>&1; then echo allowed; else echo denied; fi >&2; }\n'
APPEND = 'append() { echo scribble >> "$1"; }\n'


def compiled(folder, source, *flags):
    (folder / "source.c").write_text(source)
    subprocess.run(["gcc", "source.c", "-o", "built", *flags], cwd=folder, check=True)
    return (folder / "built").read_bytes()


def python(code):
    return b"#!/usr/bin/env python3\nimport ctypes, os, socket, sys\n" + code.encode()


def content_of(data):
    return Content(len(data), hashlib.md5(data).hexdigest(), hashlib.sha256(data).hexdigest())


def output(name, slot_name="out", **options):
    return SlotFile(name, slot_name, Role.OUTPUT, **options)


class Rig:
    def __init__(self, root, levels):
        self.layout = Layout(root)
        self.state = State()
        self.events = []
        self._routes = {}
        self._attempts = itertools.count(1)
        self._asyncio = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._asyncio.run_forever)
        self._thread.start()
        context = SimpleNamespace(loop=self, layout=self.layout, state=self.state)
        self.tasks, self.disk = TaskDriver(context, levels), DiskDriver(context)
        self.call(self.tasks.start())
        self.isolation = self.wait(IsolationProbed).isolation

    def close(self):
        self.call(self.tasks.close())
        self.call(self.disk.close())
        self.call(self._asyncio.shutdown_default_executor())
        self._asyncio.call_soon_threadsafe(self._asyncio.stop)
        self._thread.join()
        self._asyncio.close()

    # What the drivers use of a Loop

    def route(self, kind, perform):
        self._routes[kind] = perform

    def post(self, event):
        self.events.append(event)

    post_from_thread = post

    async def ask(self, event):
        self.post(event)

    # For tests

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._asyncio).result(120)

    def perform(self, *effects):
        async def in_one_turn():
            for effect in effects:
                self._routes[type(effect)](effect)

        self.call(in_one_turn())

    def seen(self, kind, launch=None):
        found = [event for event in list(self.events) if isinstance(event, kind)]
        return [event for event in found if not launch or event.attempt == launch.attempt]

    def wait(self, kind, launch=None, where=lambda event: True):
        def probe():
            if launch and kind is not StartFailed:
                assert not self.seen(StartFailed, launch), self.seen(StartFailed, launch)
            return [event for event in self.seen(kind, launch) if where(event)]

        return wait_until(probe, kind.__name__, interval=0.01)[0]

    def add_file(self, name, data, role=Role.INPUT, slot_name="", project=PROJECT, **options):
        key, signed = Key(project, name), role is Role.PROGRAM
        if not self.layout.file(key).exists():
            self.layout.incoming(key).parent.mkdir(parents=True, exist_ok=True)
            self.layout.incoming(key).write_bytes(data)
            files.install(self.layout, key, executable=signed)
        content = content_of(data)
        return SlotFile(name, slot_name or name, role, signed=signed, content=content, **options)

    def launch(self, program, arguments=(), files=(), slot=0, project=PROJECT, **options):
        name = f"app_{hashlib.md5(program).hexdigest()[:8]}"
        key = Key(project, f"task{slot}")
        defaults = {
            "fresh": True,
            "init_data": InitData(8, result_name=key.name),
            "api_version": "7.20.5",
            "nice": None,  # so that a busy machine does not starve the test
        }
        return Launch(
            key=key,
            attempt=next(self._attempts),
            slot=slot,
            program=name,
            arguments=tuple(arguments),
            files=(self.add_file(name, program, Role.PROGRAM, project=project), *files),
            **defaults | options,
        )

    def start(self, program, *arguments, **options):
        launch = self.launch(program, arguments, **options)
        self.perform(StartTask(launch))
        return launch

    def shell(self, script, *arguments, **options):
        return self.start(b"#!/bin/sh\n" + script.encode(), *arguments, **options)

    def app(self, steps, **options):
        """Start the conformance kit's libboinc_api app."""
        return self.start(testapp.binary(), *steps.split(), **options)

    def steer(self, launch, *controls):
        self.perform(*(ControlTask(launch.slot, control) for control in controls))

    def ending(self, launch):
        return self.wait(TaskExited, launch).ending

    def progress(self, launch, where=lambda progress: True):
        return self.wait(TaskProgressed, launch, lambda event: where(event.progress)).progress

    def process(self, launch):
        return processes.look(self.wait(TaskStarted, launch).pid)

    def collect(self, launch, *outputs):
        again = SimpleNamespace(attempt=next(self._attempts))
        self.perform(CollectTask(launch.key, again.attempt, launch.slot, outputs))
        return self.wait(TaskCollected, again)

    def said(self, launch):
        """The lines of stderr, once the app has ended."""
        self.ending(launch)
        return self.collect(launch).stderr.decode().splitlines()

    def in_slot(self, launch, name):
        return self.layout.slot(launch.slot) / name

    def wait_for_file(self, launch, name):
        self.wait(TaskStarted, launch)
        wait_until(self.in_slot(launch, name).exists, name, interval=0.01)

    def ticks(self, launch):
        """Grows ten times a second while the kit's app works."""
        self.wait_for_file(launch, name := f"ticks.{launch.key.name}")
        return self.in_slot(launch, name).stat().st_size


def is_stopped(process):
    with open(f"/proc/{process.pid}/stat") as stat:
        return (
            stat.read().rpartition(")")[2].split()[0] in "Tt"
        )  # the second is of a traced process
