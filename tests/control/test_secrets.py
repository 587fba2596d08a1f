from concurrent.futures import ThreadPoolExecutor

import keyring.backend
import keyring.backends.fail
import keyring.backends.null
import keyring.core
import pytest

from boinc_desktop.control import secrets
from boinc_desktop.control.errors import ControlError


class Store(keyring.backends.null.Keyring):
    def __init__(self):
        self.passwords = {}

    def get_password(self, service, username):
        return self.passwords.get(username)

    def set_password(self, service, username, password):
        self.passwords[username] = password

    def delete_password(self, service, username):
        del self.passwords[username]


@pytest.fixture
def use(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return lambda store: monkeypatch.setattr(keyring.core, "_keyring_backend", store)


@pytest.mark.parametrize("kind", [keyring.backends.fail.Keyring, keyring.backends.null.Keyring])
def test_without_a_key_store_only_the_owner_can_read_passwords(use, kind):
    use(kind())
    path = secrets.remember("attic:31416", "pä55")
    secrets.remember("shed:31416", "other")
    assert path.stat().st_mode & 0o777 == 0o600
    secrets.forget("shed:31416")
    assert (secrets.recall("attic:31416"), secrets.recall("shed:31416")) == ("pä55", None)


def test_a_key_store_takes_a_password_over_from_the_file(use):
    use(keyring.backends.fail.Keyring())
    path = secrets.remember("attic:31416", "first")
    use(Store())
    assert secrets.recall("attic:31416") == "first"
    assert secrets.remember("attic:31416", "second") is None
    assert "attic" not in path.read_text()
    assert secrets.recall("attic:31416") == "second"
    secrets.forget("attic:31416")
    assert secrets.recall("attic:31416") is None


def test_a_damaged_file_is_named_and_not_overwritten(use):
    use(keyring.backends.fail.Keyring())
    path = secrets.remember("attic:31416", "first")
    path.write_text('{"attic:31416": "first"')
    with pytest.raises(ControlError, match=r"passwords\.json is damaged"):
        secrets.remember("shed:31416", "other")
    assert "first" in path.read_text()


def test_passwords_that_are_saved_at_once_are_all_kept(use):
    use(keyring.backends.null.Keyring())
    names = [f"farm{number}:31416" for number in range(16)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(secrets.remember, names, names))
    assert list(map(secrets.recall, names)) == names
