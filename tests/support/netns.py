"""A pytest plugin that gives a test a network of its own, with nothing but loopback.

A test marked `@private_network` runs, fixtures and all, in a new process inside a new network
namespace, and whatever it leaves running is ended. It is skipped where the system refuses
namespaces. Root stays root. Anyone else goes through a user namespace that holds only their own
uid, so a test in which apps change user needs `@needs_root` too. With `--at-once N`, N such tests
run side by side, which costs far less than N xdist workers.

Stock BOINC programs contact the internet on their own: call `require_private_network()` wherever
one is started.
"""

import functools
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

private_network = pytest.mark.private_network
IS_ROOT = sys.platform != "win32" and os.geteuid() == 0
needs_root = pytest.mark.skipif(not IS_ROOT, reason="only root can run apps as another user")

_FENCE = [sys.executable, str(Path(__file__).with_name("fence.py"))]
_REPORTS = "BOINC_TEST_REPORTS"  # set in the inner process: the file that takes its reports
# wine.sh puts the whole run in such a network, and ends what is left.
_ALL_PRIVATE = sys.platform == "win32" and "BOINC_TEST_LOOPBACK_ONLY" in os.environ
_GRACE = 60  # for the inner process to start, and to clean up after its own time-out
_LAUNCH_GAP = 0.5  # spreads out the load of starting
_AHEAD = pytest.StashKey()  # the future reports of a test that was started ahead of its turn


def require_private_network():
    if _REPORTS not in os.environ and not _ALL_PRIVATE:
        pytest.fail("a test that starts a stock BOINC program must be marked @private_network")


def pytest_addoption(parser):
    explanation = "run up to N private-network tests side by side"
    parser.addoption("--at-once", type=int, default=1, metavar="N", help=explanation)


def pytest_configure(config):
    config.addinivalue_line("markers", "private_network: run in a loopback-only network namespace")
    if config.getoption("at_once") > 1 and config.getoption("numprocesses", None):
        raise pytest.UsageError("choose either --at-once or -n")
    if _REPORTS in os.environ:
        config.pluginmanager.register(_Recorder(config))


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    """Start tests ahead of their turn, longest first. They are still reported in order."""
    width = session.config.getoption("at_once")
    if width == 1 or session.config.getoption("collectonly") or session.testsfailed or _refusal():
        return (yield)
    gate, over = threading.Lock(), threading.Event()

    def run(item, arguments):
        with gate:
            time.sleep(_LAUNCH_GAP)
        return _run_inside(item, arguments, over)

    pool = ThreadPoolExecutor(width)
    for item in sorted(filter(_is_private, session.items), key=_time_limit, reverse=True):
        item.stash[_AHEAD] = pool.submit(run, item, _inner_arguments(item))
    try:
        return (yield)
    finally:
        over.set()
        pool.shutdown(cancel_futures=True)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    if _REPORTS in os.environ or _ALL_PRIVATE or not _is_private(item):
        return None
    if refusal := _refusal():
        item.add_marker(pytest.mark.skip(reason=refusal))
        return None
    item.ihook.pytest_timeout_cancel_timer(item=item)
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    if _AHEAD in item.stash:
        reports = item.stash[_AHEAD].result()
    else:
        reports = _run_inside(item, _inner_arguments(item), threading.Event())
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    item.session._setupstate.teardown_exact(nextitem)  # what the test before left for this one
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True


class _Recorder:
    def __init__(self, config):
        self.config = config

    def pytest_runtest_logreport(self, report):
        data = self.config.hook.pytest_report_to_serializable(config=self.config, report=report)
        with open(os.environ[_REPORTS], "a") as reports:
            print(json.dumps(data), file=reports)


@functools.cache
def _refusal():
    if sys.platform != "linux":
        return "network namespaces need Linux"
    probe = subprocess.run([*_FENCE, "true"], capture_output=True, text=True)
    return probe.stderr.strip() if probe.returncode else None


def _is_private(item):
    return item.get_closest_marker("private_network") is not None


def _time_limit(item):
    marker = item.get_closest_marker("timeout")
    return float(marker.args[0] if marker else item.config.getini("timeout"))


def _run_inside(item, arguments, over):
    config = item.config
    deadline = time.monotonic() + _time_limit(item) + _GRACE
    with tempfile.TemporaryDirectory(prefix="boinc-test-") as scratch:
        reports, output = Path(scratch, "reports"), Path(scratch, "output")
        reports.touch()
        with output.open("wb") as log:
            inner = subprocess.Popen(
                [*_FENCE, sys.executable, "-m", "pytest", *arguments],
                cwd=config.rootpath,
                env=_inner_environment(reports),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            while inner.poll() is None and time.monotonic() < deadline and not over.wait(0.1):
                pass
        finally:
            inner.terminate()
            inner.wait()
        found = [_restore(config, line) for line in reports.read_text().splitlines()]
        if found and found[-1].when == "teardown":
            return found
        cause = f"the test's process ended early, with status {inner.returncode}"
        details = f"{cause}\n{output.read_text(errors='replace')}"
        return [
            *found,
            pytest.TestReport(item.nodeid, item.location, {}, "failed", details, "call"),
        ]


def _inner_arguments(item):
    unused = ["anyio", "cacheprovider", "hypothesispytest", "xdist"]
    if not any(name.startswith(("qt", "qapp")) for name in item.fixturenames):
        unused.append("pytest-qt")  # it imports Qt, which costs more than all the rest
    return [
        item.nodeid,
        f"--basetemp={item.config._tmp_path_factory.mktemp('inner')}",
        f"--tb={item.config.getoption('tbstyle')}",
        *(f"-pno:{plugin}" for plugin in unused),
        "-Wignore::pytest.PytestConfigWarning",  # about the settings of those plugins
    ]


def _inner_environment(reports):
    """Proxies are out of reach in there."""
    kept = {name: v for name, v in os.environ.items() if not name.lower().endswith("_proxy")}
    return {**kept, _REPORTS: str(reports)}


def _restore(config, line):
    report = config.hook.pytest_report_from_serializable(config=config, data=json.loads(line))
    if isinstance(report.longrepr, list):  # a skip, whose tuple went through JSON
        report.longrepr = tuple(report.longrepr)
    return report
