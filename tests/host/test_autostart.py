"""The autostart entry."""

from boinc_desktop.host.desktop import start_at_login, starts_at_login


def test_an_odd_path_stays_one_argument_on_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "system"))
    entry = tmp_path / "autostart/boinc-desktop.desktop"
    start_at_login(["/bin/app", '/a b/$x "50%"\nHidden=true'])

    assert r'Exec=/bin/app "/a b/\\$x \\"50%%\\"\nHidden=true"' in entry.read_text().splitlines()
    assert starts_at_login()
    entry.write_text(entry.read_text() + "Hidden=true\n")
    assert not starts_at_login()
    start_at_login(None)
    assert not entry.exists()


def test_a_user_can_turn_off_the_entry_that_a_package_installed(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_CONFIG_DIRS", f"{tmp_path}/other:{tmp_path}/system")
    assert not starts_at_login()
    (tmp_path / "system/autostart").mkdir(parents=True)
    (tmp_path / "system/autostart/boinc-desktop.desktop").write_text("[Desktop Entry]\nExec=app\n")
    assert starts_at_login()

    start_at_login(None)
    assert "Hidden=true" in (tmp_path / "user/autostart/boinc-desktop.desktop").read_text()
    assert not starts_at_login()
    start_at_login(["app"])
    assert starts_at_login()
