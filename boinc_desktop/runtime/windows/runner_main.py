"""The program that the installer runs to create and remove the accounts for apps.

Windows has no runner process, so this is all that the bundle's runner flag does here.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from . import accounts


def main(arguments: Sequence[str]) -> str | None:
    try:
        match arguments:
            case ["create-accounts", root, service]:
                accounts.create(Path(root), service)
            case ["remove-accounts"]:
                accounts.remove()
            case _:
                return "Give create-accounts DATA_DIRECTORY SERVICE, or remove-accounts."
    except OSError as error:
        about = f"{error.filename}: " if error.filename else ""
        return f"Could not {arguments[0].replace('-', ' the ')} for tasks: {about}{error.strerror}."
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
