from pytest import approx

from boinc_desktop.emulator.apps import Apps, EmulatedJob, Process
from boinc_desktop.emulator.metrics import Use
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Control, Launch
from boinc_desktop.protocol.app_api import InitData


def start(apps, slot, cpus=1.0, gpu="", checkpoint_period=0.0):
    launch = Launch(Key("p", str(slot)), 1, slot, True, "", (), (), InitData(8, 0, 0, ncpus=cpus))
    apps.start(Process(launch, EmulatedJob(100, checkpoint_period, 0), gpu, 1.0 if gpu else 0.0))
    return launch.key


def test_overcommitted_cpus_slow_cpu_tasks_but_not_gpu_tasks():
    apps = Apps()
    wide, on_gpu = start(apps, 0, cpus=2), start(apps, 1, cpus=0.5, gpu="NVIDIA")
    uses = apps.allocate_cpus(cpus=2)
    assert uses == {wide: Use(1.5), on_gpu: Use(0.5 * 0.75, "NVIDIA", 1.0)}
    assert [event.progress.fraction_done for event in apps.advance(10)] == approx([0.075, 0.1])


def test_the_throttle_stretches_a_task():
    apps = Apps()
    apps.cpu_duty = 0.25
    start(apps, 0)
    apps.allocate_cpus(cpus=1)
    assert apps.seconds_to_next_event() == 400


def test_a_paused_app_stands_still():
    apps = Apps()
    start(apps, 0)
    apps.control(0, Control.SUSPEND)
    assert (apps.allocate_cpus(cpus=1), apps.advance(10)) == ({}, [])


def test_an_app_checkpoints_only_at_its_period():
    apps = Apps()
    start(apps, 0, checkpoint_period=30)
    assert apps.seconds_to_next_event() == 30
    event = apps.advance(30) + apps.advance(20)
    assert [each.progress.checkpoint_cpu_time for each in event] == [30, 30]
    assert apps.seconds_to_next_event() == 10
