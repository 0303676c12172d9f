"""One card's life: a first boot on an emulated Pi 3, games and settings added on a laptop, and a
boot with a screen, a pad, a sound card and a network."""

import base64
import re
from pathlib import Path

import pytest

from card import DATA, GAMES, Card, sh
from machine import Machine

PASSWORD = "correct=horse#7"
START, A, HAT_X, HAT_Y = (1, 315), (1, 304), (3, 16), (3, 17)
SSH, DHCP, DHCP6 = 22, 68, 546
MIDDLE = 512, 384
REPORT = "flipcade-report.txt"


def nes_game():
    """Sounds a tone, and fills the screen with blue, or with red while A or B is down."""
    code = bytes.fromhex("""
        78 A901 8D1540 A9BF 8D0040 A9FD 8D0240 A900 8D0340
        2C0220 10FB
        A901 8D1640 A900 8D1640 AD1640 0D1640 2901 0A 0A 0912 AA
        A93F 8D0620 A900 8D0620 8E0720 A93F 8D0620 A900 8D0620
        4C15C0""")
    return (b"NES\x1a\x01\x01".ljust(16, b"\0") + code.ljust(16384 - 6, b"\0") + b"\x00\xc0" * 3
            + bytes(8192))


def tap(machine, control, seconds=0.15, value=1):
    kind, code = control
    machine.run(f"echo {kind} {code} {value} >/run/pad; sleep {seconds}; "
                f"echo {kind} {code} 0 >/run/pad; sleep 0.3")


def start(machine, screen):
    """Presses Start until that screen shows, and returns the status."""
    for _ in range(10):
        tap(machine, START)
        if f"screen={screen} " in (status := machine.wait_for("screen=")):
            return status
    pytest.fail(f"Start leads only to {status}")


def send(machine, path, data):
    machine.run(f"echo {base64.b64encode(data).decode()} | base64 -d >{path}")


def plug_pad(machine):
    send(machine, "/run/pad.pl", Path(__file__).with_name("pad.pl").read_bytes())
    machine.run("udevadm settle")
    controls = int(re.search(r"controls=(\d+)", machine.wait_for("controls="))[1])
    machine.run("mkfifo /run/pad; perl /run/pad.pl /run/pad &>/dev/null &")
    machine.wait_for(f"controls={controls + 1}")


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    card = Card.flash(tmp_path_factory.mktemp("card") / "card")
    yield card
    card.path.unlink()


@pytest.fixture(scope="module")
def first_boot(card):
    """What was seen on the Pi, which has no screen."""
    with Machine(card, "raspi3b") as pi:
        pi.until("systemctl is-active flipcade multi-user.target", 120)
        pi.run("systemctl start flipcade-report; sync")
        return {"id": pi.run("cat /etc/machine-id"), "mounts": pi.run("cat /proc/mounts"),
                "model": pi.run("cat /proc/device-tree/model"),
                "watchdog": pi.run("ls /dev/watch*"),
                "services": pi.call("systemctl is-active ssh wpa_supplicant@wlan0")[1],
                "listening": pi.run("cat /proc/net/{tcp,tcp6,udp,udp6} | grep -v address; true"),
                "failed": pi.run("systemctl --failed --no-legend"), "report": card.read(REPORT)}


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    path = tmp_path_factory.mktemp("laptop") / "key"
    sh("ssh-keygen", "-t", "ed25519", "-N", "", "-f", path)
    return path


@pytest.fixture(scope="module")
def cabinet(card, first_boot, key):
    with card.mounted(GAMES) as drive:
        (drive / "nes/Test Card (World).nes").write_bytes(nes_game())
    card.write("flipcade.ini", f"""[system]
        time_zone = Europe/Warsaw
        wifi_name = Arcade
        wifi_password = {PASSWORD}
        ssh_key = {key.with_suffix(".pub").read_text()}
        [cabinet]
        attract_after = 0
        wifi_password {PASSWORD}
        """)
    with Machine(card) as machine:
        machine.wait_for("display=Virtual")
        plug_pad(machine)
        yield machine


def test_a_pi_makes_its_partitions_and_runs_the_cabinet(card, first_boot):
    mounts = {line.split()[1]: line for line in first_boot["mounts"].splitlines()}
    assert "Raspberry Pi 3" in first_boot["model"] and first_boot["failed"] == ""
    assert mounts["/"].startswith("/dev/mmcblk0p2 / ext4 ro,")
    assert mounts["/var"].startswith("/dev/mmcblk0p3 /var ext4 rw,")
    assert mounts["/srv/roms"].startswith("/dev/mmcblk0p4 /srv/roms exfat ro,")
    assert " vfat ro," in mounts["/boot/firmware"] and "watchdog0" in first_boot["watchdog"]
    assert {"nes", "arcade", "bios", "levels/maze", "pictures", "Read me.txt"} <= set(card.games())


def test_nothing_listens_by_default(first_boot):
    assert first_boot["listening"] == "" and first_boot["services"].split() == ["inactive"] * 2


def test_with_no_screen_the_report_says_why(first_boot):
    assert re.search(r"Display\n(  .*\n)*  PROBLEM: ", first_boot["report"])


def test_a_built_in_game_is_played_with_the_pad(cabinet):
    cabinet.screen("selector")
    assert "game=bricks" in start(cabinet, "play")
    tap(cabinet, A)
    before = cabinet.screen("bricks-start")
    tap(cabinet, HAT_X, 0.5)
    assert cabinet.listen(1).peak > 1000
    assert cabinet.screen("bricks").tobytes() != before.tobytes()


def test_a_nes_game_from_the_laptop_is_played(cabinet):
    cabinet.run("systemctl restart flipcade")
    cabinet.wait_for("screen=selector.*display=Virtual.*controls=[1-9]")
    for _ in range(12):
        if "game=nes" in cabinet.wait_for("screen="):
            break
        tap(cabinet, HAT_Y, value=-1)
    cabinet.screen("nes-folder")
    start(cabinet, "program")
    cabinet.run("sleep 2")
    assert cabinet.listen(0.5).peak > 1000
    red, _, blue = cabinet.screen("nes").getpixel(MIDDLE)
    assert blue > 2 * red
    cabinet.run("echo 1 304 1 >/run/pad; sleep 0.5")
    red, _, blue = cabinet.screen("nes-pressed").getpixel(MIDDLE)
    assert red > 2 * blue
    assert cabinet.run("ps=$(systemctl show --value -p MainPID flipcade-core); "
                       "nsenter -m -t $ps ls -A /boot /var/lib/flipcade | grep -v : | xargs") == ""
    cabinet.run("echo 1 304 0 >/run/pad")


def test_the_settings_are_applied(cabinet, first_boot):
    assert cabinet.run("date -d @0 +%z") == "+0100"
    assert cabinet.run("cat /etc/machine-id") == first_boot["id"]
    cabinet.run("timedatectl set-timezone Asia/Tokyo")
    assert cabinet.run("date -d @0 +%z") == "+0900"


def test_ssh_takes_the_key_and_no_password(cabinet, key):
    cabinet.until("systemctl is-active ssh")
    ssh = "ssh -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o BatchMode=yes"
    send(cabinet, "/run/key", key.read_bytes())
    assert cabinet.run(f"chmod 600 /run/key; {ssh} -q -i /run/key 127.0.0.1 whoami") == "root"
    assert "Permission denied (publickey)" in cabinet.call(f"{ssh} 127.0.0.1 true")[1]


def test_the_network_and_the_watchdog_are_up(cabinet):
    cabinet.until("hostname -I | grep 10.0.2.15")
    sockets = cabinet.run("cat /proc/net/{tcp,tcp6,udp,udp6}")
    waiting = {int(port, 16) for port in re.findall(r":([0-9A-F]{4}) 0+:0000 ", sockets)}
    assert waiting <= {SSH, DHCP, DHCP6}
    cabinet.run("! journalctl -b | grep 'ordering cycle'")
    cabinet.run("journalctl -b _PID=1 | grep -i 'watchdog.* 14s'")


def test_other_users_cannot_read_the_wifi_password(cabinet):
    search = f"grep -rlsF '{PASSWORD}' /boot /etc /run /var/lib/flipcade* /var/log -D skip; true"
    assert "wpa_supplicant.conf" in cabinet.run(search)
    assert cabinet.run(f"setpriv --reuid flipcade-program --regid flipcade-program "
                       f"--clear-groups {search}") == ""


def test_the_report_names_mistakes_and_no_secret(card, cabinet):
    cabinet.run("systemctl start flipcade-report")
    report = card.read(REPORT)
    assert "flipcade.ini:9: " in report and "Wi-Fi is not connected" in report
    assert "correct=" not in report and "password correct" not in report and "horse" not in report
    assert "has failed" not in report
    cabinet.run("findmnt -n -O ro /boot/firmware")
    cabinet.run("systemd-analyze security --threshold=30 flipcade-report.service")


def test_a_card_whose_data_is_ruined_gives_no_free_games(tmp_path):
    card = Card.flash(tmp_path / "card")
    with card.device(DATA) as device:
        sh("blkdiscard", "--force", device)
    with Machine(card) as machine:
        machine.wait_for("display=Virtual")
        plug_pad(machine)
        for _ in range(3):
            tap(machine, START)
        machine.screen("data-ruined")
        assert "screen=selector" in machine.wait_for("screen=")
        machine.run("systemctl start flipcade-report")
    assert "the data partition is damaged" in card.read(REPORT)
