"""Probes that may crash or hang run in a child process, which answers with one line of JSON."""

import asyncio
import contextlib
import os
import pkgutil
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar, get_type_hints

import msgspec

from .answers import CannotTell

T = TypeVar("T")

FROZEN_FLAG = "--host-probe"  # a frozen program passes what follows this to `main`
_PACKAGE = str(__package__)
_GRACE = 2.0


async def ask(probe: Callable[..., T], *arguments: object, timeout: float) -> T:
    """Call a function of this package in a child. Arguments and result travel as JSON."""
    name = f"{probe.__module__.removeprefix(_PACKAGE)}:{probe.__name__}"
    request = [name, msgspec.json.encode(arguments).decode(), str(timeout + _GRACE)]
    if getattr(sys, "frozen", False):
        command, environment = [sys.executable, FROZEN_FLAG], dict(os.environ)
    else:
        command = [sys.executable, "-P", "-m", __name__]
        path = (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, path))}
    output = await run([*command, *request], environment, timeout)
    try:
        failure, result = msgspec.json.decode(output, type=tuple[str, msgspec.Raw])
        if failure:
            raise CannotTell(failure)
        answer: T = msgspec.json.decode(result, type=get_type_hints(probe)["return"])
    except msgspec.DecodeError as error:
        raise CannotTell(f"its answer made no sense: {error}") from error
    return answer


async def run(command: Sequence[str], environment: Mapping[str, str], timeout: float) -> bytes:
    """What a program prints, if it ends well and in time."""
    try:
        process = await asyncio.create_subprocess_exec(
            *command,
            env=environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise CannotTell(f"{command[0]} did not start: {error.strerror}") from error
    try:
        async with asyncio.timeout(timeout):
            output, _ = await process.communicate()
    except (TimeoutError, asyncio.CancelledError) as error:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        with contextlib.suppress(TimeoutError):  # a process stuck in a driver cannot be ended
            await asyncio.wait_for(process.communicate(), _GRACE)
        if isinstance(error, TimeoutError):
            raise CannotTell(f"it gave no answer within {timeout:g} s") from None
        raise
    status = process.returncode or 0
    if status < 0:
        raise CannotTell(f"it crashed ({signal.strsignal(-status)})")
    if status:
        raise CannotTell(f"it ended with status {status}")
    return output


def system_environment() -> dict[str, str]:
    """For the system's own programs, which must not load a frozen bundle's libraries."""
    return {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}


def main(argv: Sequence[str]) -> None:
    name, arguments, lifetime = argv
    signal.setitimer(signal.ITIMER_REAL, float(lifetime))  # in case the core is killed first
    answers = os.dup(1)
    os.dup2(2, 1)  # drivers print to standard output
    reply: tuple[str, object]
    try:
        reply = "", pkgutil.resolve_name(_PACKAGE + name)(*msgspec.json.decode(arguments))
    except CannotTell as error:
        reply = str(error), None
    except Exception as error:
        reply = f"{type(error).__name__}: {error}", None
    with open(answers, "wb") as stream:
        stream.write(msgspec.json.encode(reply))
    os._exit(0)  # drivers also hang and crash while they unload


if __name__ == "__main__":
    main(sys.argv[1:])
