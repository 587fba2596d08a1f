"""Helpers for tests of scheduling: set up a `StoryWorld`'s computer, and read what runs."""

from msgspec.structs import replace

from boinc_desktop.engine.explain import explain_task, idle_resources
from boinc_desktop.engine.messages.host import ConfigFileRead, HostProbed, PrefsRead
from boinc_desktop.engine.messages.tasks import TaskProgressed
from boinc_desktop.model.config import APP_CONFIG
from boinc_desktop.model.host import Gpu
from boinc_desktop.model.tasks import ProcessPhase, Progress
from tests.support.world import PROJECT

HOUR, DAY = 3600.0, 86_400.0


def equip(world, cpus=2, gpus=0, **host):
    devices = tuple(Gpu("NVIDIA", number, opencl_index=number + 10) for number in range(gpus))
    info = replace(world.host.info, p_ncpus=cpus, **host)
    world.host = replace(world.host, info=info, gpus=devices)
    world.feed(HostProbed(world.host))


def prefer(world, **prefs):
    world.prefs = replace(world.prefs, **prefs)
    world.feed(PrefsRead(world.prefs))


def configure_apps(world, body, project=PROJECT):
    """None removes the file."""
    data = None if body is None else f"<app_config>\n{body}\n</app_config>\n".encode()
    world.feed(ConfigFileRead(APP_CONFIG, data, project))


def progress(world, key, **figures):
    world.feed(TaskProgressed(key, world.state.active_tasks[key].attempt, Progress(**figures)))


def checkpoint(world, key, elapsed, **figures):
    progress(world, key, elapsed=elapsed, checkpoint_cpu_time=elapsed, **figures)


def running(world):
    return sorted(
        active.key.name
        for active in world.state.active_tasks
        if active.phase is ProcessPhase.RUNNING
    )


def explained(world, key):
    return explain_task(world.state, world.state.tasks[key], world.now)


def idle(world):
    views = idle_resources(world.state, world.now)
    return [(view.resource, view.count, view.reason.code) for view in views]
