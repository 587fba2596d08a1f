"""Lets a Python app use its own pipes and temporary folders, where it runs as the volunteer.

Windows opens a named pipe to its creator's user, and Python does the same for a folder of mode
0o700. That user cannot be among the app's restricting SIDs, since it would open the volunteer's
files too. So pipes get the descriptor in BOINC_DESKTOP_PIPE_RIGHTS, and folders inherit their
rights, which keeps both private to the task.

Any Python 3 that an app brings along imports this at its start, so it uses no newer syntax.
"""

import importlib
import os
import sys
from typing import Any


def _adapt(rights: bytes) -> None:
    winapi = importlib.import_module("_winapi")
    create_pipe, make_directory = winapi.CreateNamedPipe, os.mkdir

    def create_named_pipe(*arguments: Any) -> Any:
        if arguments[-1]:  # the address of the caller's own SECURITY_ATTRIBUTES
            return create_pipe(*arguments)
        import ctypes

        descriptor = ctypes.create_string_buffer(rights)
        attributes = (ctypes.c_size_t * 3)(0, ctypes.addressof(descriptor), False)
        attributes[0] = ctypes.sizeof(attributes)
        return create_pipe(*arguments[:-1], ctypes.addressof(attributes))

    class Mkdir:
        """No function, since the pathlib of older Pythons would bind one as a method."""

        def __call__(self, path: Any, mode: int = 0o777, **options: Any) -> None:
            make_directory(path, **options)

    vars(winapi).update(CreateNamedPipe=create_named_pipe, NativeCreateNamedPipe=create_pipe)
    vars(os).update(mkdir=Mkdir())


def _import_the_apps_own() -> None:
    """Import the `sitecustomize` that this one hides, if there is one."""
    here = os.path.normcase(os.path.dirname(__file__))
    sys.path[:] = [each for each in sys.path if os.path.normcase(each) != here]
    ours = sys.modules.pop(__name__)
    try:
        importlib.import_module(__name__)
    except ImportError:
        sys.modules[__name__] = ours


if __name__ == "sitecustomize":
    if "BOINC_DESKTOP_PIPE_RIGHTS" in os.environ:
        _adapt(bytes.fromhex(os.environ["BOINC_DESKTOP_PIPE_RIGHTS"]))
    _import_the_apps_own()
