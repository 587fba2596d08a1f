"""Man pages and shell completion, made from the commands themselves so that they cannot drift."""

import argparse
import inspect
from collections.abc import Iterator

import click
from click.shell_completion import get_completion_class

from boinc_desktop import APP_NAME, __version__
from boinc_desktop.cli.main import main as manager
from boinc_desktop.core.flags import flag_parser
from server_reference.cli.main import main as server

COMMANDS = {"boinc-desktop": manager, "boinc-reference-server": server}
CORE = "boinc-desktop-core"
COMPLETIONS = {
    "bash": "bash-completion/completions/{}",
    "zsh": "zsh/vendor-completions/_{}",
    "fish": "fish/vendor_completions.d/{}.fish",
}
FILES = {
    "/var/lib/boinc-desktop": "The service's data directory.",
    "/etc/default/boinc-desktop": "Flags for the service's client.",
    "/usr/share/doc/boinc-desktop/manual": "The manual.",
}


def files(day: str) -> Iterator[tuple[str, str]]:
    """The path below /usr/share, and the text, of each man page and completion script."""
    for name, command in COMMANDS.items():
        yield _page(name, day, command.get_short_help_str(200), _of_click(name, command))
        variable = f"_{name}_COMPLETE".replace("-", "_").upper()
        for shell, place in COMPLETIONS.items():
            yield (
                place.format(name),
                get_completion_class(shell)(command, {}, name, variable).source(),
            )
    core = flag_parser()
    options = [action for action in core._actions if action.help != argparse.SUPPRESS]
    yield _page(CORE, day, core.description, _of_argparse(core, options))
    flags = " ".join(action.option_strings[-1] for action in options)
    yield COMPLETIONS["bash"].format(CORE), f"complete -o default -W '{flags}' {CORE}\n"


def _page(name: str, day: str, summary: str, body: Iterator[str]) -> tuple[str, str]:
    others = ", ".join(f"\\fB{_roff(each)}\\fR(1)" for each in (*COMMANDS, CORE) if each != name)
    lines = [
        f'.TH {name.upper()} 1 {day} "{APP_NAME} {__version__}"',
        ".nh\n.ad l\n.SH NAME",
        f"{name} \\- {_roff(summary[0].lower() + summary[1:].rstrip('.'))}",
        *body,
        ".SH FILES",
        *(_item(*each) for each in FILES.items()),
        f".SH SEE ALSO\n{others}\n",
    ]
    return f"man/man1/{name}.1", "\n".join(lines)


def _of_click(name: str, group: click.Group) -> Iterator[str]:
    context = click.Context(group, info_name=name)
    yield f".SH SYNOPSIS\n{_usage(context)}\n.SH DESCRIPTION\n{_paragraphs(group.help)}"
    yield ".SH OPTIONS"
    yield from _options(context)
    yield ".SH COMMANDS"
    yield from _subcommands(context)


def _subcommands(parent: click.Context) -> Iterator[str]:
    group = parent.command
    for name in group.list_commands(parent) if isinstance(group, click.Group) else ():
        if not (command := group.get_command(parent, name)).hidden:
            context = click.Context(command, parent, name)
            title = context.command_path.partition(" ")[2].replace("[OPTIONS] ", "")
            yield f".SS {_roff(title)}\n{_usage(context)}\n.PP\n{_paragraphs(command.help)}"
            yield from _options(context)
            yield from _subcommands(context)


def _usage(context: click.Context) -> str:
    pieces = " ".join(context.command.collect_usage_pieces(context))
    return f"\\fB{_roff(context.command_path)}\\fR {_roff(pieces)}"


def _options(context: click.Context) -> Iterator[str]:
    for parameter in context.command.params:
        if (record := parameter.get_help_record(context)) and record[1]:
            yield _item(*record)


def _of_argparse(core: argparse.ArgumentParser, options: list[argparse.Action]) -> Iterator[str]:
    yield f".SH SYNOPSIS\n\\fB{_roff(CORE)}\\fR [OPTIONS]\n.SH DESCRIPTION"
    yield _roff(core.description)
    yield "The package runs it as a service. Started by hand, it is a further client, your own."
    yield ".SH OPTIONS"
    for action in options:
        values = action.metavar if isinstance(action.metavar, tuple) else [action.metavar or ""]
        yield _item(" ".join([", ".join(action.option_strings), *values]).strip(), action.help)


def _item(term: str, meaning: str) -> str:
    return f".TP\n\\fB{_roff(term)}\\fR\n{_roff(meaning)}"


def _paragraphs(text: str | None) -> str:
    """As in click, a paragraph that opens with a backspace keeps its lines."""
    return "\n.PP\n".join(
        f".nf\n{_roff(part[2:])}\n.fi" if part.startswith("\b") else _roff(part)
        for part in inspect.cleandoc(text or "").split("\n\n")
    )


def _roff(text: str) -> str:
    lines = text.replace("\\", "\\e").replace("-", "\\-").split("\n")
    return "\n".join(f"\\&{line}" if line.startswith((".", "'")) else line for line in lines)
