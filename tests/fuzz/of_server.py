"""Requests to the reference server and its account manager, and the operator's plan classes."""

import re
from urllib.parse import parse_qsl

from boinc_desktop.protocol.account_manager import ManagerRequest
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.scheduler import SchedulerRequest
from boinc_desktop.protocol.uploads import (
    UploadCertificate,
    UploadHeader,
    emit_size_query,
    emit_upload_header,
)
from server_reference.account_manager import preferences
from server_reference.account_manager import web as manager_web
from server_reference.account_manager.logins import TokenKind
from server_reference.account_manager.reply import AccountManager
from server_reference.account_manager.store import open_store
from server_reference.backend import validator
from server_reference.db import stderr
from server_reference.errors import ProjectError
from server_reference.jobs import releases
from server_reference.project import create_project, open_project
from server_reference.scheduler import plan_classes
from server_reference.web import app
from server_reference.web.upload_handler import UploadHandler
from tests.fuzz.harness import example, target, text_of
from tests.fuzz.of_core import event_loop
from tests.fuzz.of_protocol import is_one
from tests.server_reference.support import PLATFORM, URL, Bench

PLAN_CLASSES = """<plan_classes>
<plan_class><name>mt</name><min_ncpus>1</min_ncpus><max_threads>4</max_threads>
<os_regex>.*</os_regex><cpu_model_regex>1?</cpu_model_regex></plan_class>
<plan_class><name>cuda</name><gpu_type>nvidia</gpu_type><cuda/></plan_class>
</plan_classes>"""


def served(place):
    """A project with work, and the key of a volunteer who has some of it."""
    create_project(place.folder / "project", "Test", "")
    bench = Bench(place.enter_context(open_project(place.folder / "project", durable=False)))
    bench.configure("plan_class_spec.xml", PLAN_CLASSES)
    for plan_class in ("mt", "cuda"):
        bench.version(plan_class)
    bench.submit(*(f"job{number}" for number in range(50)))
    computer = bench.volunteer("ada")
    computer.fetch(60)
    return bench.project, app._Site(bench.project, app.Access(URL, False, True)), computer


def without_the_bulk(request):
    """The `records` target reads these parts, and the server looks at little in them."""
    bulk = (
        "coproc_(ati|apple_gpu|intel_gpu|opencl)|opencl_cpu_prop|app_versions|net_stats|day_prefs"
    )
    return re.sub(rf"<(({bulk})|bd_\w+)>.*?</\1>\n", "", request, flags=re.DOTALL)


def scheduler_requests():
    whole = without_the_bulk(example(SchedulerRequest))
    whole = whole.replace("<authenticator>1<", "<authenticator>KEY<")
    whole = whole.replace("<platform_name>1<", f"<platform_name>{PLATFORM}<")
    whole = whole.replace("<dont_send_work>1<", "<dont_send_work>0<")
    for tag in ("d_free", "d_total", "m_nbytes", "p_fpops"):
        whole = whole.replace(f"<{tag}>1<", f"<{tag}>1e11<")
    trickle = "<msg_from_host><result_name>TASK</result_name><variety>a</variety>"
    return whole, whole.replace("<name>1<", "<name>TASK<").replace("<msg_from_host>", trickle)


@target(scheduler_requests, weight=10)
def scheduler_request(data, place):
    _, site, computer = place.once(served)
    data = data.replace(b"KEY", computer.key.encode()).replace(
        b"TASK", min(computer.tasks).encode()
    )
    assert is_one(emit(site._reply_to(data, "192.0.2.1")), "scheduler_reply")


PERMIT = UploadCertificate("NAME", "PERMIT", 100)


@target(emit_upload_header(UploadHeader(PERMIT, 2)) + b"42", emit_size_query("NAME"), weight=2)
def upload_request(data, place):
    project, _, computer = place.once(served)
    name = computer.tasks[min(computer.tasks)].file_refs[0].file_name
    certificate = project.certificate(UploadCertificate(name, max_nbytes=100))

    async def body():
        yield data.replace(b"NAME", name.encode()).replace(b"PERMIT", certificate.encode())

    reply = place.once(event_loop).run_until_complete(UploadHandler(project).answer(body()))
    assert is_one(emit(reply), "data_server_reply")
    for path in project.uploads.iterdir():
        assert path.name in (name, f"{name}.part") and path.stat().st_size <= 100
        path.unlink()


def managing(place):
    manager = AccountManager(place.enter_context(open_store(place.folder / "manager")), "Test", URL)
    manager.offers = OFFERS
    user = manager.logins.register("ada@example.org", "Ada", "0" * 32, "", 4e9)
    return manager_web._Site(manager), manager.logins.issue(user, TokenKind.COMPUTER, 4e9)


OFFERS = [
    preferences.OfferedProject(1, "http://alpha.example/", "00\n.", "Alpha", URL, (), (), True)
]


def manager_requests():
    whole = without_the_bulk(example(ManagerRequest))
    return [whole.replace("<authenticator>1<", "<authenticator>KEY<")]


@target(manager_requests, weight=4)
def manager_request(data, place):
    site, token = place.once(managing)
    reply = site._reply_to(data.replace(b"KEY", token.encode()), "")
    assert is_one(emit(reply), "acct_mgr_reply")


@target(
    "mode=manual&project-1=on&share-1=100&start_hour=22&end_hour=6",
    refusals=(preferences.UserError,),
)
def manager_form(data, place):
    chosen = preferences.from_form(
        dict(parse_qsl(text_of(data))), OFFERS, preferences.UserPreferences(), 1.0
    )
    assert preferences.UserPreferences.from_json(chosen.to_json()) == chosen


@target(PLAN_CLASSES, refusals=(ProjectError,))
def plan_class_file(data, place):
    assert all(plan_classes.read_plan_classes(data))


@target("energy -1.50e3 at .5\n|energy  -1500.1 at 0.5\n", "<stderr_txt>\nfailed\n]]>|")
def returned_outputs(data, place):
    """Two volunteers' outputs, with a bar between them."""
    one, other = (
        place.write(n, part) for n, part in zip("ab", data.partition(b"|")[::2], strict=True)
    )
    assert validator._near(one, one, 1e-3)
    assert validator._near(one, other, 1e-3) == validator._near(other, one, 1e-3)
    assert "\n" not in stderr.ending(text_of(data))


@target(
    b"\x7fELF".ljust(18, b"\0") + b"\x3e\0",
    b"MZ".ljust(0x3C, b"\0") + b"\x40\0\0\0PE\0\0\x64\x86",
    b"\xcf\xfa\xed\xfe\x0c",
    refusals=(ProjectError,),
)
def program_header(data, place):
    assert releases._platforms_of(place.write("program", data))
