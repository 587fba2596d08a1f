"""The list of projects that a running core offers."""

from urllib.parse import urlsplit

from boinc_desktop.control import joining
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.host.catalogue import catalogue, named
from boinc_desktop.protocol.config import ProxyInfo


def test_the_core_lists_projects_and_offers_what_an_added_one_needs(lab):
    started = lab.client()
    listed = started.rpc("get_all_projects_list").find("projects")
    assert "LHC@home" in [project.text("name") for project in listed.all("project")]
    (ithena,) = named(catalogue().projects, "ithena")
    with Client(Endpoint(port=started.port, password=started.password)) as core:
        # The proxy keeps the requests for a real project on a server of our own.
        trap = lab.project()
        core.set_proxy(proxy_to(trap))
        joining.attach(core, ithena.url, "key")
        (notice,) = started.wait(lambda: [n for n in core.notices() if n.bd_offers], "the offer")
        assert notice.bd_offers == ("network",)
        assert f"boinc-desktop grant {ithena.url} network" in notice.description
        assert core.projects()[0].bd_grants == ()


def proxy_to(site):
    port = urlsplit(site.url).port
    return ProxyInfo(use_http_proxy=True, http_server_name="127.0.0.1", http_server_port=port)
