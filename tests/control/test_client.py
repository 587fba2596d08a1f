"""The same promises hold against our core and the stock client."""

import pytest

from boinc_desktop.control import joining
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import AccountError, Refused, Unsupported, WrongPassword
from boinc_desktop.control.feed import Feed
from boinc_desktop.control.replica import Replica
from boinc_desktop.protocol.codes import Error, Mode
from tests.support.waiting import wait_until


def test_our_core_can_be_joined_followed_and_controlled(lab):
    join_follow_and_control(lab)
    (started,) = lab.clients
    with Client(Endpoint(port=started.port, password=started.password)) as core:
        core.set_consent(True)
        assert Feed(core).next(wait=0).epoch  # so it was the change feed, and not polling


def test_the_stock_client_can_be_joined_followed_and_controlled(stock_lab):
    join_follow_and_control(stock_lab)


def join_follow_and_control(lab):
    project = lab.project("Ants & Bees")
    job = project.add_job("hold", app=project.add_app("wide", cpus=2))
    started = lab.client()
    with pytest.raises(WrongPassword):
        Client(Endpoint(port=started.port, password="guess"))
    with Client(Endpoint(port=started.port, password=started.password)) as core:
        with pytest.raises(Unsupported):
            core.call("no_such_operation")
        url = join(core, project)
        feed, replica, key = Feed(core), Replica(), (url, job.name)

        def follow_until(condition, what):
            def step():
                nonlocal replica
                replica = replica.after(feed.next(0.2))
                return condition()

            wait_until(step, what)

        follow_until(lambda: key in replica.tasks.added, "the task to arrive")
        assert "wide" in replica.tasks.all[key].bd_app.lower()
        assert replica.tasks.all[key].bd_cpus == 2
        assert replica.project_name(url) == "Ants & Bees"

        core.act_on_task("suspend", *key)
        follow_until(lambda: replica.tasks.all[key].suspended_via_gui, "the suspension")
        with pytest.raises(Refused, match="no such result"):
            core.act_on_task("abort", url, "absent")

        core.set_mode(Mode.ALWAYS)
        core.pause(3600)
        assert 3000 < core.status().task_mode_delay <= 3600
        core.resume()
        assert core.status().task_mode == Mode.ALWAYS
        core.pause()
        core.pause(60)
        core.resume()
        assert core.status().task_mode == Mode.AUTO

        core.act_on_project("detach", url)
        follow_until(lambda: key in replica.tasks.removed, "the task to go")
        assert not replica.projects.all
        assert any(line.project == "Ants & Bees" for line in core.messages())


def join(core, project):
    with pytest.raises(AccountError, match="no BOINC project"):
        joining.look_up_project(core, project.address("elsewhere"))
    url, config = joining.look_up_project(core, project.url.removeprefix("http://").rstrip("/"))
    assert url == project.url
    with pytest.raises(AccountError, match="password is wrong"):
        joining.sign_in(core, url, config, project.email, "guess")
    key = joining.sign_in(core, url, config, project.email.upper(), project.password)
    joining.attach(core, url, key, config.name)
    with pytest.raises(AccountError) as again:
        joining.attach(core, url, key)
    assert again.value.number == Error.ALREADY_ATTACHED
    return url
