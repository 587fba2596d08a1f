import json

import keyring.backends.fail
import keyring.core
import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr(keyring.core, "_keyring_backend", keyring.backends.fail.Keyring())


@pytest.fixture
def run():
    """Runs a command in this process, and gives its output, parsed if that is JSON."""

    def run(*words, send="", status=0):
        result = CliRunner().invoke(main, list(map(str, words)), send, catch_exceptions=False)
        print("$", *words, f"\n{result.output}")
        assert result.exit_code == status
        assert result.output.replace("\n", "").isprintable()
        return json.loads(result.stdout) if "--json" in words else result.output

    return run
