"""The cause of a failed task, from what real programs write as they fail."""

import shutil
import subprocess
import sys

import pytest

from boinc_desktop.appkit.bundle import bundle_wrapper
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.failures import diagnose, system_of
from boinc_desktop.control.feed import Feed
from boinc_desktop.policy.task_exit import outcome_of
from boinc_desktop.protocol import templates
from boinc_desktop.protocol.gui_rpc_extensions import PastTask
from boinc_desktop.protocol.wording import wording_of
from tests.conformance.kit import File

DEBIAN = "Linux Debian Debian GNU/Linux 12 (bookworm)"
LOADER = (
    "./app: error while loading shared libraries: {}: cannot open shared object file: No such file"
)
needs_linux = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("g++"), reason="builds programs for Linux"
)


def ours(status, stderr="", system=DEBIAN):
    """The diagnosis of a task whose app exited so under our core."""
    outcome = outcome_of(status)
    task = PastTask(
        "u",
        "t",
        exit_status=status,
        bd_error=outcome.message,
        bd_error_wording=outcome.wording,
        bd_stderr=stderr,
    )
    return diagnose(task, system)


def wrapped(status, output=""):
    """What BOINC's wrapper leaves in stderr when its second child fails."""
    return (
        "10:01:02 (7): wrapper: running unpack ()\nCannot allocate memory, so using the disk\n"
        f"10:01:03 (7): wrapper: running ../../projects/a.example/dock (-i in)\n{output}\n"
        f"10:01:04 (7): dock exited; CPU time 0.002\n10:01:04 (7): app exit status: {status}\n"
        "10:01:04 (7): called boinc_finish(195)\n"
    )


@pytest.fixture
def lacking_a_library(tmp_path):
    """A program that was linked to a libgomp.so.99, which no computer has."""
    (tmp_path / "a.c").write_text("int main() { return 0; }")
    for flags in (
        "-shared -Wl,-soname,libgomp.so.99 -o lib.so a.c",
        "-o app a.c -Wl,--no-as-needed lib.so",
    ):
        subprocess.run(["gcc", *flags.split()], cwd=tmp_path, check=True)
    return (tmp_path / "app").read_bytes()


def history_of(client, jobs):
    for job in jobs:
        client.report(job)
    with Client(Endpoint(port=client.port, password=client.password)) as core:
        client.wait(lambda: len(core.history()) == len(jobs), "the history")
        system = system_of(core)
        found = {task.result_name: diagnose(task, system) for task in core.history()}
    return [found[job.name].cause for job in jobs]


@needs_linux
def test_our_core_gives_the_causes_of_real_failures(lab, lacking_a_library):
    project = lab.project()
    files = {
        "job.xml": File(b"<job_desc><task><application>dock</application></task></job_desc>"),
        "dock": File(lacking_a_library, executable=True),
    }
    wrapper = project.add_app("wrapped", files=files)
    wrapper.program = File(bundle_wrapper(), "wrapper.pyz", executable=True)
    jobs = [
        project.add_job("", app=wrapper),
        project.add_job("", app=project.add_script("absent", "povray scene.pov")),
        project.add_job("", app=project.add_script("illegal", "kill -ILL $$")),
        project.add_job("", app=project.add_script("full", "/bin/echo x > /dev/full")),
        project.add_job("allocate 999999999"),
    ]
    assert history_of(lab.client(project, config={"ncpus": 5}), jobs) == [
        "the library libgomp.so.99 is missing",
        "the program povray is missing",
        "the app uses an instruction that this processor lacks",
        "the disk was full",
        "the app ran out of memory",
    ]


@needs_linux
def test_the_stock_clients_exit_statuses_give_causes_too(stock_lab, lacking_a_library):
    project = stock_lab.project()
    app = project.add_app("linked")
    app.program.data = lacking_a_library
    jobs = [
        project.add_job("", app=app),
        project.add_job("", app=project.add_script("illegal", "kill -ILL $$")),
    ]
    library, instruction = history_of(stock_lab.client(project, config={"ncpus": 2}), jobs)
    assert library == "a library or a program that the app needs is missing"
    assert instruction.startswith("the app uses an instruction that this processor lacks")


@pytest.mark.long
def test_the_stock_clients_estimate_of_progress_is_told_from_a_report(stock_lab):
    project = stock_lab.project()
    silent, reporting = project.add_job("hold"), project.add_job("progress 0.25 hold")
    client = stock_lab.client(project, config={"ncpus": 2})
    with Client(Endpoint(port=client.port, password=client.password)) as core:
        feed = Feed(core)

        def both_show_progress():
            tasks = feed.next(1).tasks
            shown = [t for t in tasks if t.active_task and t.active_task.elapsed_time > 61]
            return shown if len(shown) == 2 else None

        tasks = client.wait(both_show_progress, "a minute of work", timeout=120)
    marks = {task.name: task.bd_progress_estimated for task in tasks}
    assert marks == {silent.name: True, reporting.name: False}


@pytest.mark.parametrize(
    ("system", "line", "command"),
    [
        (DEBIAN, LOADER.format("libgomp.so.1"), "sudo apt install libgomp1"),
        ("Linux Ubuntu", LOADER.format("librare.so.2"), "apt-file search librare.so.2"),
        ("Linux Fedora", LOADER.format("libz.so.1"), "sudo dnf install 'libz.so.1()(64bit)'"),
        ("Linux Fedora", "um_i686-pc" + LOADER.format("libz.so.1"), "sudo dnf install libz.so.1"),
        ("Linux Arch Arch Linux", LOADER.format("libz.so.1"), "pacman -F libz.so.1"),
        ("Linux Gentoo", LOADER.format("libz.so.1"), ""),
        (DEBIAN, LOADER.format("libz.so;reboot"), ""),
    ],
)
def test_the_command_for_a_library_suits_the_system_and_holds_only_its_name(system, line, command):
    assert ours(127, line, system).command == command


@pytest.mark.parametrize(
    ("status", "stderr", "cause"),
    [
        (195, wrapped("0x3"), "the program dock failed with exit code 3"),
        (195, wrapped("0x300"), "the program dock failed with exit code 3"),
        (195, wrapped("0x8b"), "the app crashed (bad memory access)"),
        (195, wrapped("0xc0000135"), "a library that the app needs is missing"),
        (195, wrapped("0x6c", "execv() failed: : Permission denied"), "the program dock could not"),
        (
            195,
            wrapped("0x7f", "run.sh: line 2: bc: command not found"),
            "the program bc is missing",
        ),
        (195, wrapped("0x1", LOADER.format("libcuda.so.1")), "the GPU's driver is missing"),
        (195, "", "a program that the app started failed"),
        (1, "./a: /lib/libm.so.6: version `GLIBC_2.38' not found", "the library libm.so.6 is too"),
        (1, "RuntimeError: CUDA error: out of memory", "the GPU ran out of memory"),
        (1, "ModuleNotFoundError: No module named 'numpy'", "the Python module numpy is missing"),
        (
            193,
            "SIGSEGV: segmentation violation\n" + "a[0x4f]\n" * 60,
            "the app crashed (bad memory",
        ),
        (-1073741795, "", "the app uses an instruction"),
        (4, "", "the app failed with exit code 4"),
        (3, "out of memory, so trying less\n" + "step\n" * 20, "the app failed with exit code 3"),
        (3, "sh: 1: lscpu: not found\nreading\nbad input\n", "the app failed with exit code 3"),
    ],
)
def test_the_cause_is_the_last_thing_that_went_wrong(status, stderr, cause):
    assert ours(status, stderr).cause.startswith(cause)


def test_what_the_client_decided_is_not_overruled_by_stderr():
    aborted = PastTask("u", "t", exit_status=203, bd_stderr="No space left on device")
    assert diagnose(aborted).cause == "you aborted it"
    assert diagnose(PastTask("u", "t", bd_stderr="No space left on device")) is None
    text = templates.WITHHELD(failure="exit code 195", needs=templates.GRANT_NETWORK())
    withheld = PastTask("u", "t", exit_status=195, bd_error=text, bd_error_wording=wording_of(text))
    assert diagnose(withheld).cause == "the app needs the network, which the sandbox withholds"
