"""The choices of effort, and running anyway, on our core and on the stock client."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boinc_desktop.control import preferences, presets
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.prefs_layers import PrefsLayers, read_layers
from boinc_desktop.control.presets import EARLIER, OWN, Preset
from boinc_desktop.control.replica import Replica
from boinc_desktop.control.status import RULES, suspend_reason
from boinc_desktop.manager.actions.fixes import fix_for
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.shell.tray import Tray
from boinc_desktop.manager.text.status import summarize
from boinc_desktop.manager.widgets.effort import EffortChooser
from boinc_desktop.model.host import Readings
from boinc_desktop.policy.suspend import Situation, computing_gate
from boinc_desktop.protocol.codes import Mode, SuspendReason
from boinc_desktop.protocol.gui_rpc import (
    Changes,
    IdleView,
    ProjectView,
    Reason,
    StatusView,
    TaskView,
    TransferView,
)
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.prefs import OWN_EFFORT, Prefs
from boinc_desktop.protocol.settings import offered

URL = "https://example.org/"
FRESH = PrefsLayers(
    sources={field.name: "default" for field, _ in offered(Prefs)},
    host=HostInfo(p_ncpus=8, d_total=1e12, d_free=1e12),
)
TUNED = {"max_ncpus_pct": 37.5, "cpu_usage_limit": 85, "suspend_cpu_usage": 60}


def choose(layers, *choices):
    for choice in choices:
        layers = layers.after(presets.edits(choice, layers))
    return layers


def effort_values(layers):
    tags = presets.tags_of(Preset.FULL)
    return {
        tag: (layers.value(tag), tag in layers.overridden) for tag in tags if tag in layers.sources
    }


@pytest.mark.parametrize("start", [(), (Preset.FULL,), (Preset.QUIET, Preset.FULL)])
@pytest.mark.parametrize("tuning", [TUNED, {"cpu_usage_limit": 85}])
@pytest.mark.parametrize("way", [[p] for p in Preset] + [[*Preset], [*reversed(Preset)]])
def test_own_settings_come_back_whatever_was_chosen_meanwhile(start, tuning, way):
    own = choose(FRESH, *start).after(tuning)
    away = choose(own, *way)

    assert (presets.current(own), presets.current(away)) == (OWN, way[-1])
    assert presets.effort_of(away).own == presets.effort_of(own).own
    assert effort_values(choose(away, OWN)) == effort_values(own)


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("then", [(), (Preset.QUIET,), (Preset.FULL, OWN)])
def test_tuning_a_preset_loses_none_of_the_settings_before_it(preset, then):
    first = FRESH.after(TUNED)
    second = choose(first, preset).after({"cpu_usage_limit": 70})
    third = choose(second, Preset.BALANCED).after({"ram_max_used_busy_pct": 20})
    layers = choose(third, *then)

    assert presets.effort_of(first).earlier is None
    for before in (second, first, third, second):
        assert presets.effort_of(layers).earlier == presets.effort_of(before).own
        layers = choose(layers, EARLIER)
        assert effort_values(layers) == effort_values(before)


def test_only_full_power_lifts_the_pause_for_other_programs():
    balanced = choose(FRESH, Preset.BALANCED).after({"suspend_cpu_usage": 60})
    full = choose(balanced, Preset.FULL, Preset.FULL)

    assert presets.current(balanced) is Preset.BALANCED
    assert (full.value("suspend_cpu_usage"), full.value("niu_suspend_cpu_usage")) == (0, 0)
    assert effort_values(choose(full, Preset.BALANCED)) == effort_values(balanced)


def test_the_defaults_are_not_own_settings_and_a_reserve_that_was_set_stays():
    assert presets.effort_of(choose(FRESH, Preset.QUIET)).own is None
    assert choose(FRESH, Preset.QUIET).value("disk_min_free_gb") == 10
    small = FRESH.after({"disk_min_free_gb": 0.05})
    assert choose(small, Preset.QUIET).value("disk_min_free_gb") == 0.05


def test_a_note_spoiled_by_hand_gives_back_what_can_be_read():
    note = "max_ncpus_pct=lots cpu_usage_limit=85 disk_interval=1 ram_max_used_busy_pct=900 ="
    layers = replace(choose(FRESH, Preset.QUIET), notes={OWN_EFFORT: note})

    assert {t: v for t, v in presets.edits(OWN, layers).items() if v} == {"cpu_usage_limit": 85}


def connector(client):
    return lambda: Client(Endpoint(port=client.port, password=client.password))


def test_our_core_and_a_stock_client_are_changed_together_and_each_finds_its_way_back(
    lab, stock_lab, open_window, until, qtbot
):
    ours = lab.client(config={"ncpus": 8}, prefs=TUNED)
    stock = stock_lab.client(
        config={"ncpus": 4}, prefs={"cpu_usage_limit": 45, "max_ncpus_pct": None}
    )

    def now():
        found = []
        for client in (ours, stock):
            with connector(client)() as core:
                found.append(read_layers(core))
        return found

    def open_on_both():
        window, _ = open_window(ours)
        window.context.fleet.add(other := CoreLink(connector(stock), name="Attic"))
        other.open()
        window.context.fleet.choose()
        qtbot.addWidget(chooser := EffortChooser(window.context))
        choosers.append(chooser)  # or the collector would take it apart while it is on show
        chooser.show()
        until(
            lambda: (
                "This computer: " in chooser.meaning.text() and "Attic: " in chooser.meaning.text()
            )
        )
        return window, chooser

    own, choosers = now(), []
    window, chooser = open_on_both()
    assert chooser.chips.value == OWN

    chooser.chips.buttons["full"].click()
    until(chooser.meaning.text, equals="You chose “Full power” for: This computer, Attic.")
    for before, after in zip(own, now(), strict=True):
        assert after.working.suspend_cpu_usage == 0
        assert effort_values(after) == effort_values(choose(before, Preset.FULL))
    chooser.undo.click()
    until(lambda: chooser.undo.isHidden() and chooser.chips.value == OWN)
    assert [(each.local, each.notes) for each in now()] == [(each.local, {}) for each in own]

    chooser.chips.buttons["quiet"].click()
    until(lambda: [*map(presets.current, now())], equals=[Preset.QUIET] * 2)
    window.context.fleet.close()
    stock.restart()
    window, chooser = open_on_both()  # a new manager, which has saved nothing
    assert chooser.chips.value == "quiet"
    chooser.chips.buttons[OWN].click()
    until(lambda: [*map(effort_values, now())], equals=[*map(effort_values, own)])
    with connector(ours)() as core:
        assert not [line for line in core.messages() if "bd_" in line.body]

    # A rule pauses both. The tray runs them anyway, and then ends that.
    tray, links = Tray(window), window.context.fleet.links
    for client in (ours, stock):
        client.set_prefs(start_hour=24, end_hour=0)
    until(tray.remedy.text, equals="This computer, Attic: Run anyway for 1 hour")
    tray.remedy.trigger()
    until(tray.remedy.text, equals="This computer, Attic: Follow the settings")
    until(lambda: not any(link.replica.status.task_suspend_reason == 8 for link in links))
    assert sum(a.isVisible() and not a.isSeparator() for a in tray.contextMenu().actions()) == 10
    assert tray.stop.text() == "This computer: Stop computing and quit"
    tray.remedy.trigger()
    until(tray.remedy.text, equals="This computer, Attic: Run anyway for 1 hour")


def test_a_stock_client_keeps_as_many_own_settings_as_are_noted(stock_lab):
    with connector(stock_lab.client())() as core:
        for share in range(11, 22):
            preferences.change(core, {"cpu_usage_limit": share})
            presets.apply(core, Preset.QUIET)
        shares = []
        for choice in (OWN, *[EARLIER] * 9):
            preferences.edit(core, presets.edits(choice, read_layers(core)))
            shares.append(preferences.working(core).cpu_usage_limit)

    assert shares == list(range(21, 11, -1))


def test_an_undo_never_overwrites_a_later_change(lab):
    with connector(lab.client())() as core:
        edit = presets.apply(core, Preset.QUIET)
        preferences.change(core, {"cpu_usage_limit": 33})

        assert not preferences.undo(core, edit)
        assert preferences.working(core).cpu_usage_limit == 33


def fixes_of(status, **more):
    """Each of Home's remarks on this status with its fix, and a list of what the fixes do."""
    done = []
    replica = Replica().after(Changes(cc_status=status, projects=(ProjectView(URL),), **more))
    core = SimpleNamespace(set_mode=lambda *how: done.append(how), resume=done.append)
    link = SimpleNamespace(replica=replica, send=lambda work: work(core))
    fleet = SimpleNamespace(choose=lambda link: None)
    context = SimpleNamespace(fleet=fleet, go=lambda page, target: done.append(target))
    remarks = summarize(replica, 1e9).idle_reasons
    return [fix_for(context, link, each.reason, each.resource) for each in remarks], done


@pytest.mark.parametrize("cause", sorted(RULES))
@pytest.mark.parametrize(
    ("activity", "field", "more"),
    [
        ("run", "task_suspend_reason", {}),
        ("gpu", "gpu_suspend_reason", {"tasks": (TaskView("a", resources="1 NVIDIA GPU"),)}),
        (
            "network",
            "network_suspend_reason",
            {"transfers": (TransferView(project_url=URL, name="a"),)},
        ),
    ],
)
def test_every_pause_by_a_rule_offers_to_run_anyway(cause, activity, field, more):
    (fix,), done = fixes_of(StatusView(**{field: cause}), **more)
    fix.apply()

    assert (fix.title, fix.other.title) == ("Run anyway", "Change")
    assert done == [(Mode.ALWAYS, 3600, activity)]


def test_a_fix_acts_on_what_is_paused_and_opens_the_rule_that_paused_it():
    hours = SuspendReason.TIME_OF_DAY
    full_screen = Situation(
        0, Prefs(bd_pause_for_full_screen=True), readings=Readings(full_screen=True)
    )
    gate = computing_gate(full_screen)
    for status, activity, preference in (
        (
            StatusView(task_suspend_reason=gate.blocked_by, bd_reason=gate.reason),
            "run",
            "bd_pause_for_full_screen",
        ),
        *(
            (
                StatusView(network_suspend_reason=hours, bd_idle=(IdleView("CPU", 1, why),)),
                "network",
                "net_start_hour",
            )
            for why in (suspend_reason(hours), Reason("needs_network"))
        ),
    ):
        (fix,), done = fixes_of(status)
        fix.apply()
        fix.other.apply()
        assert done == [(Mode.ALWAYS, 3600, activity), preference]


def test_running_anyway_has_a_way_back_and_a_measurement_cannot_be_overridden():
    (fix,), done = fixes_of(StatusView(task_mode=Mode.ALWAYS, task_mode_delay=600))
    fix.apply()

    assert (fix.title, done) == ("Follow the settings", ["run"])
    assert fixes_of(StatusView(task_suspend_reason=SuspendReason.BENCHMARKS))[0] == [None]
