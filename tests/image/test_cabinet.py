"""One card's life: a first boot on an emulated Pi 3, games and settings added on a laptop, a boot
with a screen, a pad, a sound card and a network, and a move to a new card."""

import re

import pytest

from card import DATA, GAMES, Card, debian_module, sh
from machine import Machine
from player import A, HAT_X, HAT_Y, START, choose, open_backup_page, plug_pad, start, tap

NETWORK, PASSWORD = "Café Arcade", "correct=horse #7"
NES_GAME = "nes/Test Card (World).nes"
SAVE = "/var/lib/flipcade-core/kept.srm"
SSH, DHCP, DHCP6 = 22, 68, 546
MIDDLE = 512, 384
REPORT = "flipcade-report.txt"
# The second of two simulated radios is the access point.
ACCESS_POINT = f"""network={{
ssid={NETWORK.encode().hex()}
psk="{PASSWORD}"
mode=2
frequency=2412
key_mgmt=WPA-PSK
proto=RSN
pairwise=CCMP
}}
"""
ROUTER = "[Match]\nName=wlan1\n[Network]\nAddress=192.168.77.1/24\nDHCPServer=yes\n"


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


def run_as(user):
    return f"setpriv --reuid {user} --regid {user} --init-groups"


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
        (drive / NES_GAME).write_bytes(nes_game())
        (drive / "hwsim.ko").write_bytes(debian_module("mac80211_hwsim"))
    card.write("flipcade.ini", f"[cabinet]\nwifi_password {PASSWORD}\n{card.read('flipcade.ini')}")
    card.set(name="Old", attract_after=0, time_zone="Europe/Warsaw", wifi_name=NETWORK,
             wifi_password=f'"{PASSWORD}"', wifi_country="PL",
             ssh_key=key.with_suffix(".pub").read_text().strip())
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


def test_the_boot_has_shown_no_text_or_cursor(cabinet):
    assert cabinet.run("cat /dev/vcs1") == ""
    assert cabinet.run("cat /sys/module/vt/parameters/global_cursor_default") == "0"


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
    cabinet.send("/run/key", key.read_bytes())
    assert cabinet.run(f"chmod 600 /run/key; {ssh} -q -i /run/key 127.0.0.1 whoami") == "root"
    assert "Permission denied (publickey)" in cabinet.call(f"{ssh} 127.0.0.1 true")[1]


def test_the_network_and_the_watchdog_are_up(cabinet):
    cabinet.until("hostname -I | grep 10.0.2.15")
    sockets = cabinet.run("cat /proc/net/{tcp,tcp6,udp,udp6}")
    waiting = {int(port, 16) for port in re.findall(r":([0-9A-F]{4}) 0+:0000 ", sockets)}
    assert waiting <= {SSH, DHCP, DHCP6}
    cabinet.run("! journalctl -b | grep 'ordering cycle'")
    cabinet.run("journalctl -b _PID=1 | grep -i 'watchdog.* 14s'")


def test_wifi_is_joined(cabinet):
    cabinet.send("/run/access-point.conf", ACCESS_POINT.encode())
    cabinet.run("mkdir -p /run/systemd/network")
    cabinet.send("/run/systemd/network/0.network", ROUTER.encode())
    cabinet.run("networkctl reload && modprobe mac80211 && insmod /srv/roms/hwsim.ko && "
                "wpa_supplicant -B -i wlan1 -c /run/access-point.conf && rm /run/access-point.conf")
    cabinet.until("networkctl status wlan0 | grep 'Address: 192.168.77.'")
    assert "Wi-Fi" not in cabinet.run("/usr/lib/flipcade-card/examine | sed -n '/^Card/,$p'")
    cabinet.run("rmmod mac80211_hwsim")


def test_programs_and_cores_cannot_read_the_wifi_password(cabinet):
    search = f"grep -rlsF '{PASSWORD}' /boot /etc /run /var/lib/flipcade* /var/log -D skip; true"
    assert {"/boot/firmware/flipcade.ini",
            "/run/flipcade-card/wpa_supplicant.conf"} <= set(cabinet.run(search).split())
    for user in ("flipcade-program", "flipcade-core"):
        assert cabinet.run(f"{run_as(user)} {search}") == ""


def test_the_report_names_mistakes_and_no_secret(card, cabinet):
    cabinet.run("systemctl start flipcade-report")
    report = card.read(REPORT)
    assert "flipcade.ini:2: " in report and "Wi-Fi is not connected" in report
    assert "correct=" not in report and "password correct" not in report and "horse" not in report
    assert "has failed" not in report
    cabinet.run("findmnt -n -O ro /boot/firmware")
    cabinet.run("systemd-analyze security --threshold=30 flipcade-report.service")


@pytest.fixture
def stick_with_backup(cabinet, tmp_path):
    stick = tmp_path / "stick"
    sh("mkfs.vfat", "-C", stick, 32 << 10)
    cabinet.run(f"install -D -o flipcade-core <(echo saved) {SAVE}; systemctl restart flipcade")
    cabinet.plug_stick(stick)
    open_backup_page(cabinet)
    choose(cabinet, 2)
    cabinet.until("ls /run/flipcade-whole-sticks/*/flipcade-backups/*Old && "
                  "systemctl is-active flipcade-helper | grep inactive")
    cabinet.screen("backed-up")
    seen = cabinet.run(f"{run_as('flipcade-program')} find /run/flipcade-*sticks -name '*back*' "
                       "-o -name '*Old' 2>/dev/null; true")
    assert re.fullmatch("/run/flipcade-sticks/[^/]+/flipcade-backups", seen)
    cabinet.qmp("stop")
    sh("cp", stick, tmp_path / "pulled")
    return tmp_path / "pulled"


def restore_again_but_stop_halfway(machine):
    """As if the power had failed before the cabinet could start again."""
    folder = "/run/systemd/system/flipcade.service.d"
    machine.run(f"mkdir -p {folder}; printf '[Service]\\nRestart=no' >{folder}/stay-off.conf; "
                "systemctl daemon-reload")
    open_backup_page(machine)
    choose(machine, 4, 0, 1, 1)
    machine.until("systemctl is-active flipcade | grep inactive")


def test_a_backup_moves_the_cabinet_to_a_new_card(stick_with_backup, first_boot, tmp_path):
    assert PASSWORD.encode() not in stick_with_backup.read_bytes()
    card = Card.flash(tmp_path / "card")
    card.set(wifi_name="Next door", attract_after=0)
    with Machine(card) as machine:
        machine.wait_for("screen=")
        machine.plug_stick(stick_with_backup)
        open_backup_page(machine)
        choose(machine, 4, 0, 0)
        machine.screen("restore")
        choose(machine, 1)
        machine.until("journalctl -u flipcade | grep restored")
        machine.wait_for("screen=selector")
        machine.screen("restored")
        assert machine.run(f"cat {SAVE}") == "saved"
        machine.until("date -d @0 +%z | grep +0100", 10)
        assert machine.run("cat /etc/machine-id") != first_boot["id"]
        machine.run("findmnt -n -O ro /boot/firmware && findmnt -n -O ro /srv/roms")
        restore_again_but_stop_halfway(machine)
    with Machine(card) as machine:
        machine.until("journalctl -b -u flipcade | grep restored")
        assert machine.run("systemctl show --value -p NRestarts flipcade") == "0"
    settings = card.read("flipcade.ini")
    assert re.search('name = "?Old', settings) and "Next door" in settings
    assert card.games()[NES_GAME] == nes_game()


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
