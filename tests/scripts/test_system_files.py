"""[system], and the files that the card image's boot makes from it."""
import pytest

KEY = "ssh-ed25519 " + "A" * 68 + " me@laptop"


@pytest.fixture
def files_for(run, tmp_path):
    """Returns the files made from the lines of a [system] section, and what `check` says."""
    def make(*lines):
        config, folder = tmp_path / "flipcade.ini", tmp_path / "made"
        config.write_text("\r\n".join(["\ufeff[system]", *lines]))
        folder.mkdir()
        assert run("system-files", folder, "--config", config).returncode == 0
        assert all(path.stat().st_mode & 0o077 == 0 for path in folder.iterdir())
        return ({path.name: path.read_text() for path in folder.iterdir()},
                run("check", "--config", config, "--data", tmp_path))
    return make


def test_nothing_is_turned_on_by_default(files_for):
    assert files_for()[0] == {}


def test_each_setting_becomes_its_file(files_for):
    files, check = files_for("time_zone = Europe/Warsaw", "wifi_name = Joe's \"Caf\u00e9\"",
                             "wifi_password = s3cret#;\"}\\", "wifi_country = pl",
                             f"ssh_key = {KEY}")
    assert check.returncode == 0 and "s3cret" not in check.stdout
    assert files["time-zone"] == "/usr/share/zoneinfo/Europe/Warsaw\n"
    assert files["authorized_keys"] == KEY + "\n"
    assert {"country=PL", "ssid=" + "Joe's \"Caf\u00e9\"".encode().hex(),
            'psk="s3cret#;"}\\"'} <= set(files["wpa_supplicant.conf"].splitlines())


def test_uk_is_taken_for_gb(files_for):
    files, _ = files_for("wifi_name = home", "wifi_country = uk")
    assert "country=GB" in files["wpa_supplicant.conf"].splitlines()


@pytest.mark.parametrize("password, line", [("", "key_mgmt=NONE"), ("ab" * 32, "psk=" + "ab" * 32),
                                            ('" a # b ; c "', 'psk=" a # b ; c "')])
def test_kinds_of_wifi_password(files_for, password, line):
    files, _ = files_for("wifi_name = home", f"wifi_password = {password}")
    assert line in files["wpa_supplicant.conf"].splitlines()


@pytest.mark.parametrize("line", ["wifi_password = s3cret", "wifi_pasword = s3cret-word",
                                  "wifi_password s3cret-word", "wifi_password s3cret=word",
                                  "wifi_password = " + "s3cret-w" * 8])
def test_an_unread_password_does_not_join_an_open_network(files_for, line):
    files, check = files_for("wifi_name = home", line)
    assert files == {}
    assert "flipcade.ini:3:" in check.stderr and "s3cret" not in check.stdout + check.stderr


@pytest.mark.parametrize("line", [
    "time_zone = Europe", "time_zone = Mars/Olympus", "time_zone = Europe/../../../../etc/passwd",
    "wifi_country = Poland", f"ssh_key = {KEY[:50]}", "ssh_key = -----BEGIN OPENSSH PRIVATE KEY",
    f'ssh_key = command="reboot" {KEY}'])
def test_a_bad_value_is_named_and_not_used(files_for, line):
    files, check = files_for(line)
    assert files == {}
    assert f"flipcade.ini:2: system.{line.split()[0]}: takes" in check.stderr
