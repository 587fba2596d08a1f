"""docs/offered.md is the list of what programs may rely on. It and the product must agree."""

import importlib
import re

import click
import pytest

from boinc_desktop.cli.main import main as desktop
from boinc_desktop.cli.options import FirstIsDefault
from boinc_desktop.core.flags import flag_parser
from boinc_desktop.core.rpc.session import operations
from server_reference.cli.main import main as server
from tests.support.folders import ROOT

# These have no underscore because other modules of ours use them. They are not offered.
INTERNAL = {
    "boinc_desktop.control.client": {"one", "every"},
    "boinc_desktop.control.client:Client": {"changes", "set_share"},
    "boinc_desktop.control.connection": {"Channel", "Connection", "elements"},
    "boinc_desktop.control.errors": {"NotAdmitted"},
    "boinc_desktop.control.joining": {"same_project"},
    "boinc_desktop.control.local": {"local_endpoint", "await_core"},
    "boinc_desktop.control.replica": {"ReplicaTable"},
}


def section(heading):
    text = (ROOT / "docs/offered.md").read_text("utf-8")
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def quoted(text):
    return set(re.findall("`([^`]+)`", text))


def rows(heading):
    found = re.findall(r"^\| `([^`]+)` \|(.*)\|$", section(heading), re.MULTILINE)
    return {name: quoted(rest) for name, rest in found}


def words_of(command):
    """Its options, and the fixed choices of its arguments. Those of `remote` and the like too."""
    words = set()
    for name, action in command.commands.items() if isinstance(command, FirstIsDefault) else ():
        words |= {name, *words_of(action)}
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            words.update(parameter.opts, parameter.secondary_opts)
        else:
            words.update(
                getattr(parameter.type, "choices", ()), getattr(parameter.type, "also", ())
            )
    return words


@pytest.mark.parametrize(
    ("program", "group"), [("boinc-desktop", desktop), ("boinc-reference-server", server)]
)
def test_the_listed_commands_and_options_are_those_that_exist(program, group):
    context = click.Context(group)
    real = {name: group.get_command(context, name) for name in group.list_commands(context)}

    listed = rows(program)
    for name, words in listed.items():
        if "HOSTS" in words:
            listed[name] = words - {"HOSTS"} | listed["HOSTS"]
    listed.pop("HOSTS", None)

    assert listed == {name: words_of(c) for name, c in {program: group, **real}.items()}


def test_the_listed_flags_of_the_core_are_those_that_exist():
    real = {flag for action in flag_parser()._actions for flag in action.option_strings}

    assert quoted(section("boinc-desktop-core")) == real - {"-h", "--help"}


def test_the_listed_gui_rpc_extensions_are_those_that_exist():
    assert quoted(section("GUI RPC")) == {name for name in operations() if name.startswith("bd_")}


def public_names(place):
    module_name, _, class_name = place.partition(":")
    module = importlib.import_module(module_name)
    if class_name:
        names = vars(getattr(module, class_name))
    else:
        own = [n for n, v in vars(module).items() if getattr(v, "__module__", "") == module_name]
        names = getattr(module, "__all__", [n for n in own if callable(getattr(module, n))])
    return {name for name in names if not name.startswith("_")}


def test_the_listed_python_names_are_those_that_exist():
    listed = rows("Python")

    assert INTERNAL.keys() < listed.keys()
    assert listed == {place: public_names(place) - INTERNAL.get(place, set()) for place in listed}
