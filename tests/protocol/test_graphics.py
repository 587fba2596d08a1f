"""The fold that an app publishes in its slot."""

import json

import pytest

from boinc_desktop.protocol.gui_rpc_extensions import MAX_FOLD_BYTES, Fold, published_fold


def file(**changes):
    fold = {"sequence": "HPPH", "fold": "RUL", "energy": -1, "best_energy": -1}
    return json.dumps(fold | changes).encode()


def test_a_published_fold_is_read():
    assert published_fold(file()) == Fold("HPPH", "RUL", -1, -1)
    assert published_fold(file()).sites() == [(0, 0), (1, 0), (1, -1), (0, -1)]


@pytest.mark.parametrize(
    "content",
    [
        *(b"", b"\xff", b"[]", b"{}", b"3", b"[" * 4000),
        *(file(fold=fold) for fold in ("RLR", "RU", "RU<", 7, None)),
        *(file(energy=energy) for energy in ("1", 1.5, True, 10**400)),
        file(sequence="H<b>"),
        file(sequence="H" * 257, fold="R" * 256),
        file(padding=" " * MAX_FOLD_BYTES),
    ],
    ids=lambda content: repr(content[:70]),
)
def test_anything_else_is_no_fold(content):
    assert published_fold(content) is None
