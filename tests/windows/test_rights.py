"""What ordinary apps need works in the sandbox, and what they must not change stays as it is.

Wine lets an app do anything, so there the tests named `on_windows` are skipped, and the others show
only that our own calls work.
"""

import contextlib
import errno
import json
import os

import pytest
import win32security

from boinc_desktop.host import probe_process
from boinc_desktop.host.gpus import nvidia
from boinc_desktop.model.launch import Level
from boinc_desktop.runtime import runner_protocol, task_setup, trees
from boinc_desktop.runtime.windows import directories, files, probe, security
from tests.runtime.rig import PROJECT

ORDINARY = b"""#!python
import asyncio, contextlib, multiprocessing, pathlib, sys, tempfile
from multiprocessing import shared_memory

def fill(name):
    with contextlib.closing(shared_memory.SharedMemory(name)) as memory:
        memory.buf[0] = 7

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "made").write_text("x")
    memory = shared_memory.SharedMemory(create=True, size=1)
    with multiprocessing.Pool(1) as pool:
        pool.apply(fill, [memory.name])
    asyncio.run(asyncio.sleep(0))
    home = pathlib.Path(sys.argv[0]).with_name("home")
    home.mkdir()
    (home / "draft").write_text("kept")
    (home / "draft").replace(home / "result")
    sys.exit(memory.buf[0])
"""
VANDAL = b"""#!python
import os, sys
os.chdir(os.path.dirname(sys.argv[0]))
for name in sys.argv[1:]:
    open("new", "w").close()
    for attempt in (lambda it: open(it, "a").close(), lambda it: os.replace("new", it), os.remove):
        try:
            attempt(name)
            print(name, file=sys.stderr)
        except PermissionError:
            pass
"""


@pytest.fixture
def request_with(monkeypatch):
    """Changes what the runner is asked for."""
    prepare = task_setup.TaskSetup.prepare

    def change(**fields):
        def changed(*arguments):
            request, stamps = prepare(*arguments)
            return request._replace(**fields), stamps

        monkeypatch.setattr(task_setup.TaskSetup, "prepare", changed)

    return change


def test_a_python_app_has_its_project_temporary_files_memory_pipes_and_loopback(token_rig):
    launch = token_rig.start(ORDINARY)
    assert (token_rig.said(launch), token_rig.ending(launch).exit_code) == ([], 7)
    assert (token_rig.layout.project(PROJECT) / "home/result").read_text() == "kept"


def test_a_python_apps_pipe_is_opened_to_its_own_task(token_rig):
    script = b"""#!python
import ctypes, multiprocessing, sys
ends, text = multiprocessing.Pipe(), ctypes.c_wchar_p()
found, calls = ctypes.create_string_buffer(4096), ctypes.windll.advapi32
pipe, size = ctypes.c_void_p(ends[0].fileno()), ctypes.c_ulong()
calls.GetKernelObjectSecurity(pipe, 4, found, 4096, ctypes.byref(size))
calls.ConvertSecurityDescriptorToStringSecurityDescriptorW(found, 1, 4, ctypes.byref(text), None)
sys.exit(text.value)
"""
    (said,) = token_rig.said(token_rig.start(script))
    assert security.synthetic_sid(os.path.normcase(token_rig.layout.root), "slot", 0) in said


def test_an_apps_own_sitecustomize_still_runs(token_rig):
    script = b"""#!python
import os, subprocess, sys
os.mkdir("own")
open("own/sitecustomize.py", "w").write("MARK = 9")
os.environ["PYTHONPATH"] += ";own"
sys.exit(subprocess.call([sys.executable, "-c", "import sitecustomize as s; exit(s.MARK)"]))
"""
    assert token_rig.ending(token_rig.start(script)).exit_code == 9


def test_the_start_up_test_can_do_all_that_it_tries(token_rig):
    config = token_rig.tasks._runner._config
    worked = set(probe.attempts_that_work(config._replace(layout=config.layout.trial)))
    assert worked >= {"slot", "project", "temporary", "cache", "memory", "loopback"}
    if "keys" in worked:  # nothing is confined, so an attempt that fails could find no leak
        assert worked == set(probe.ATTEMPTS)


def test_the_volunteer_is_told_what_apps_lack():
    needs = {"slot", "project", "temporary", "cache", "memory", "pipe", "loopback"}
    assert "Some apps" not in probe.level_from(needs, True).detail(True)
    no_pipe = probe.level_from(needs - {"pipe"}, False)
    assert no_pipe.level is Level.TOKEN
    assert "could not use a named pipe. Installed as a service" in no_pipe.detail(False)
    assert probe.level_from(needs - {"loopback"}, True).detail(True).endswith("connect to itself.")


def test_on_windows_an_app_changes_its_inputs_but_not_programs_or_settings(rig, request_with):
    inputs = [rig.add_file("input", b"x")]
    (settings := rig.layout.project(PROJECT) / "app_config.xml").write_text("<app_config/>")
    request_with(read_only=[(settings.name, settings.stat().st_ino)])
    program = rig.launch(VANDAL).program
    launch = rig.start(VANDAL, command_line=f"app_config.xml {program} input", files=inputs)
    assert rig.said(launch) == ["input"] * 3
    settings.write_text("")  # the volunteer still can


def test_on_windows_a_program_does_not_take_its_folders_low_integrity(rig):
    """A VirtualBox wrapper could not reach its service from there."""
    rig.ending(launch := rig.native("exit 0"))
    what = win32security.DACL_SECURITY_INFORMATION | win32security.LABEL_SECURITY_INFORMATION
    path = rig.layout.project(PROJECT)
    labels = [
        security.as_text(security._descriptor_of(each, what), what)
        for each in (path, path / launch.program)
    ]
    assert [label.rpartition(";")[2] for label in labels] == ["LW)", "ME)"]


@pytest.fixture
def opens_as():
    """Whether a token that has its own user among its restricting SIDs, as an account's task has,
    can open a file.
    """

    def opens(sid, path, access=files.FILE_GENERIC_READ):
        shared = [security.ANY_TASK, security.our_user()]
        with security.own_token() as ours, security.restricted_token(ours, sid, shared) as token:
            win32security.ImpersonateLoggedOnUser(token)
            try:
                files.close_directory(files.open_handle(path, None, access))
            except PermissionError:
                return False
            finally:
                win32security.RevertToSelf()
        return True

    return opens


def test_on_windows_slots_stay_apart_for_tasks_of_one_account(tmp_path, opens_as):
    mine, theirs = security.synthetic_sid(0), security.synthetic_sid(1)
    directories.allow(tmp_path, mine, [security.our_user()])
    (file := tmp_path / "checkpoint").touch()
    assert opens_as(mine, file)
    assert not opens_as(theirs, file)
    assert not opens_as(theirs, file, 0x40000)  # WRITE_DAC, which an owner usually has


def test_on_windows_a_slot_that_allowed_the_account_outright_is_closed(rig, opens_as):
    user, slot = security.our_user(), rig.layout.slot(5)
    slot.mkdir(parents=True)
    security.add_rights(slot, {(account := security.synthetic_sid("account")): security.MODIFY})
    (file := slot / "checkpoint").touch()
    assert opens_as(account, file)
    directories.close_unordered(rig.layout, [user, account], account)
    assert not opens_as(account, file)


def test_a_directory_allows_its_task_before_it_denies_the_rest_and_allows_the_account(
    tmp_path, monkeypatch
):
    given = []
    monkeypatch.setattr(security, "_inherit", lambda file, dacl: given.append(dacl))
    task, account = security.synthetic_sid(0), security.synthetic_sid("account")
    directories.allow(tmp_path, task, [account])
    entries = [given[0].GetAce(n) for n in range(given[0].GetAceCount())]
    order = [(kind, security.sid_text(sid)) for (kind, _), _, sid in entries]
    assert order == [(0, task), (0, task), (1, security.ANY_TASK), (0, account), (0, "S-1-3-4")]
    assert not entries[0][1] & 0x40  # FILE_DELETE_CHILD would get around a program's own list


def test_a_program_that_was_replaced_after_its_check_is_not_started(tmp_path):
    (program := tmp_path / "app").touch()
    directories.protect(tmp_path, [("app", program.stat().st_ino), ("gone", 1)])
    with pytest.raises(OSError, match="app was replaced") as raised:
        directories.protect(tmp_path, [("app", program.stat().st_ino + 1)])
    assert raised.value.errno == errno.EAGAIN


def test_the_core_deletes_as_the_account_what_is_closed_to_itself(tmp_path, monkeypatch):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/made").write_bytes(b"seven")
    create = files._create_file

    def impersonating():
        with contextlib.suppress(win32security.error):
            return bool(win32security.OpenThreadToken(-2, win32security.TOKEN_QUERY, True))

    def only_for_the_account(path, *arguments):
        if path == "private" and not impersonating():
            raise PermissionError(errno.EACCES, "Access is denied")
        return create(path, *arguments)

    monkeypatch.setattr(files, "_create_file", only_for_the_account)
    assert trees.size(tmp_path) == 0
    with security.own_token() as token, files.opening_also_as(token):
        assert trees.size(tmp_path) == 5
        trees.empty(tmp_path)
    assert not list(tmp_path.iterdir()) and not impersonating()


def test_drivers_get_their_variables_and_a_cache_that_outlasts_the_task(token_rig, request_with):
    def variables(slot):
        launch = token_rig.native("environment", slot=slot)
        return dict(line.split("=", 1) for line in token_rig.said(launch))

    cache = token_rig.layout.cache(PROJECT)
    assert variables(0)["LOCALAPPDATA"] == str(token_rig.layout.scratch(0))
    request_with(drivers={"GPU_MAX_ALLOC_PERCENT": "100", "CUDA_CACHE_PATH": "C:\\closed"})
    given = variables(1)
    assert given["GPU_MAX_ALLOC_PERCENT"] == "100" and cache.is_dir()
    for name in ("CUDA_CACHE_PATH", "NEO_CACHE_DIR", "LOCALAPPDATA"):
        assert given[name].startswith(str(cache))


def test_a_probe_runs_as_a_confined_task_and_answers_in_its_stderr(token_rig):
    trial, runner = token_rig.layout.trial, token_rig.tasks._runner
    trial.slot(0).mkdir(parents=True)
    (answer := trial.slot(0) / "stderr.txt").touch()
    question = probe_process.request_for(nvidia.devices, (), 0, 60)
    request = runner_protocol.StartApp("token", "trial", 0, [], probe=question, drivers={})

    async def ask():
        with contextlib.closing(await runner.connect()) as supervisor:
            supervisor.send(request)
            return [message async for message in _until_gone(supervisor)]

    assert token_rig.call(ask())[-1] == runner_protocol.Ended(0, 0), answer.read_text()
    failure, devices = json.loads(answer.read_bytes().splitlines()[-1])
    assert devices is not None or failure == "nvcuda.dll is not installed"


async def _until_gone(supervisor):
    while message := await supervisor.receive():
        yield message
