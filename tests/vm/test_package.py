"""The Debian package's life on a fresh machine, in order: each test goes on from the last."""

import re

import pytest

from harness import Device, Guest, Service, wait_for
from harness.console import TAKEN, USABLE, console_text, front_console_modes
from harness.guest import ARTIFACTS, BUILD, image_with
from harness.libraries import missing_packages

BOOT_CONFIG = "/boot/firmware/flipcade.ini"
MAKE_BOOT_PARTITION = """set -e
    mkfs.vfat -C /boot.img 2048 && mkdir -p /boot/firmware
    echo '/boot.img /boot/firmware vfat loop,nofail' >/etc/fstab && mount /boot/firmware"""
PICADE_POWER_KEY = Device("gpio_keys", bus=0x19, keys=[
    "KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT", "KEY_LEFTCTRL", "KEY_LEFTALT", "KEY_SPACE",
    "KEY_LEFTSHIFT", "KEY_Z", "KEY_X", "KEY_I", "KEY_O", "KEY_ENTER", "KEY_ESC", "KEY_POWER"])


@pytest.fixture(scope="module")
def machine():
    package = max(BUILD.glob("deb/flipcade_*_amd64.deb"), key=lambda path: path.stat().st_mtime)
    needed = {f"root/{deb.name}": deb for deb in missing_packages(image_with(), package)}
    with Guest("package", installed=False, files={"root/flipcade.deb": package, **needed}) as fresh:
        fresh.run(MAKE_BOOT_PARTITION)
        fresh.run("dpkg -i /root/*.deb")
        yield fresh


def test_installing_makes_the_user_and_the_config_and_leaves_the_screen_alone(machine):
    machine.run("id flipcade && test -f /etc/flipcade.ini && flipcade check")
    assert not re.search(r"^\s*\w", machine.read(BOOT_CONFIG).decode(), re.MULTILINE)
    assert front_console_modes(machine) == USABLE


def test_the_power_key_saves_and_powers_off(machine):
    machine.write(BOOT_CONFIG, "[cabinet]\r\ngames = box, bricks\r\nattract_after = 0\r\n")
    panel = machine.plug(PICADE_POWER_KEY)
    service = Service(machine).start("[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n")
    service.wait(controls=2)
    panel.tap("KEY_I", hold=0.06)
    service.wait(credits=1)
    panel.start({"KEY_POWER": 1}, 0.1, {"KEY_POWER": 0})
    machine.wait_until_off()


def test_the_next_boot_lands_in_the_selector(machine):
    machine.power_cut()
    machine.power_on()
    service = Service(machine)
    service.wait(screen="selector", game="box", credits=1, display="Virtual-1")
    wait_for(service.status, lambda status: status["sound"] != "none")
    assert len(machine.screen("first-boot").getcolors(1 << 20)) > 16
    assert front_console_modes(machine) == TAKEN
    assert service.show("NRestarts") == "0"

    def reached(unit):
        return int(machine.run(f"systemctl show --value -p ActiveEnterTimestampMonotonic {unit}"))
    started = int(service.show("ExecMainStartTimestampMonotonic"))
    assert reached("boot-firmware.mount") < started < reached("getty@tty1")
    shown = machine.run("journalctl -b -u flipcade -o short-monotonic | grep -m1 'showing on'")
    print(f"picture at {shown.split(']')[0].strip('[ ')} s, "
          f"multi-user.target at {reached('multi-user.target') / 1e6} s")


def test_upgrading_keeps_config_and_data(machine):
    service = Service(machine)
    before = service.pid
    machine.run("""set -e; cd /tmp; dpkg-deb -R /root/flipcade.deb next
        sed -i 's/^Version: .*/&+next/' next/DEBIAN/control
        dpkg-deb -Znone -b next next.deb && dpkg -i next.deb""", timeout=280)
    assert service.pid not in (0, before)
    service.wait(screen="selector", game="box", credits=1)
    assert "coins.mode = coin" in machine.run("flipcade check")


def test_the_service_menu_restarts_the_cabinet_and_reboots_the_machine(machine):
    def choose_power(row):
        service.wait(screen="selector", display="Virtual-1", credits=1)
        machine.key("f2")
        service.wait(screen="service")
        for key in ["up", "up", "ctrl", *["down"] * row, "ctrl", "down"]:
            machine.key(key)
        # The guest may be gone before a wait on its clock could end.
        machine.key("ctrl", hold=0)

    service = Service(machine)
    before = service.pid
    choose_power(0)
    wait_for(lambda: service.pid, lambda pid: pid not in (0, before))
    choose_power(1)
    machine.wait_until_off()
    assert "Restarting system" in (ARTIFACTS / "package.console").read_text()
    machine.power_cut()
    machine.power_on()
    service.wait(screen="selector", credits=1)


def test_removing_gives_the_console_back_and_purging_leaves_nothing(machine):
    machine.run("dpkg -r flipcade")
    assert machine.call("pidof flipcade").returncode != 0
    assert front_console_modes(machine) == USABLE
    assert machine.run("fgconsole </dev/tty1") == "1\n"
    assert "login:" in console_text(machine, 1)
    machine.screen("removed")
    machine.run("test -f /etc/flipcade.ini && ls /var/lib/flipcade/*")
    machine.run("dpkg -P flipcade")
    assert machine.run("find /etc /boot /var/lib/flipcade -name 'flipcade*'", check=False) == ""
