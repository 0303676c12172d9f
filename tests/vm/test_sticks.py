"""Virtual USB sticks in each file system: mounting, pulling, and the root helper."""

import contextlib
import shlex
import struct

import pytest

from harness import wait_for

STICKS = "/run/flipcade-sticks"
WHOLE = "/run/flipcade-whole-sticks"
FORMATS = {"vfat": "mkfs.vfat -n 'MY GAMES'", "exfat": "mkfs.exfat -L 'MY GAMES'",
           "ntfs3": "mkntfs -fF -L 'MY GAMES'", "ext4": "mkfs.ext4 -F -L 'MY GAMES'"}
# Linux 6.1's driver cannot enlarge the table of files that mkntfs makes, on any mount.
GROW_NTFS = "ntfs-3g {} /mnt; touch /mnt/{{1..64}}; rm /mnt/*; umount /mnt"
EXPORT, BACK_UP, RESTORE, ADD_GAMES, FINISH, SET_CLOCK, SET_ZONE, PREPARE = range(8)
DONE, REFUSED = 0, 1
WITH_GAMES = 2
SAVE = "/var/lib/flipcade-program/a: b?.srm"
CORE_SAVE = "/var/lib/flipcade-core/saves/a.srm"
ASK = """import socket, sys
helper = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
helper.connect("/run/flipcade-helper.socket")
helper.send(bytes.fromhex(sys.argv[1]))
print(helper.recv(256).hex())"""


def ask(guest, task, name="", stick="", scope=0, number=0):
    """Returns the result of a request, as src/helper/request.h lays it out."""
    request = struct.pack("iiq64s128s", task, scope, number, stick.encode(), name.encode())
    reply = bytes.fromhex(guest.run("setpriv --reuid flipcade --regid flipcade --clear-groups "
                                    f"python3 -IS -c {shlex.quote(ASK)} {request.hex()}"))
    print(reply[4:].rstrip(b"\0"))
    return reply[0]


def mounted(guest):
    return guest.run(f"grep ' {STICKS}/' /proc/mounts", check=False).split()


def secrets_seen_by(guest, user, stick):
    """FAT knows a folder by its short name too, and in either case."""
    return guest.run(f"""setpriv --reuid {user} --regid {user} --clear-groups sh -c '
        for top in {STICKS} {WHOLE}; do for name in flipcade-backups FLIPCADE-BACKUPS FLIPCA~2
        do cat $top/{stick}/$name/*/settings.ini; done; done' 2>/dev/null""", check=False)


@contextlib.contextmanager
def plugged(guest, image):
    """Pulls the stick at the end, with no warning to the guest."""
    guest.qmp("blockdev-add", driver="file", filename=str(image), **{"node-name": "stick"})
    guest.qmp("device_add", driver="usb-storage", id="stick", drive="stick", removable=True)
    try:
        yield wait_for(lambda: guest.run("ls /dev/sd?", check=False).strip())
    finally:
        guest.qmp("device_del", id="stick")
        wait_for(lambda: not guest.run("grep sticks/ /proc/mounts; ls /dev/sd?", check=False))
        guest.qmp("blockdev-del", **{"node-name": "stick"})


@pytest.fixture
def blank(tmp_path):
    with open(tmp_path / "stick", "wb") as image:
        image.truncate(32 << 20)
    return tmp_path / "stick"


@pytest.fixture
def tidy(guest):
    """A backup takes in whatever other tests have left in these folders, so they start empty."""
    clear = "rm -rf /srv/roms /var/lib/flipcade-{program,core} /etc/flipcade.ini.*"
    guest.run(clear)
    yield
    print(guest.run("journalctl -n 40 -o cat"))
    guest.run(clear)


def format_stick(guest, disk, kind):
    """Returns the fields of the mount that follows."""
    grow = GROW_NTFS.format(disk) if kind == "ntfs3" else ""
    guest.run(f"""set -e; exec 9<{disk}; flock 9; {FORMATS[kind]} {disk}; {grow}
        sync; flock -u 9; udevadm trigger {disk}""")
    return wait_for(lambda: mounted(guest))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_stick_is_read_only_and_carries_a_backup(guest, blank, tidy, kind):
    guest.run(f"""mkdir -p /srv/roms/nes /var/lib/flipcade-program /var/lib/flipcade/outgoing
        echo game >/srv/roms/nes/Pokémon.nes; echo save >'{SAVE}'
        ln -s /etc/hostname /var/lib/flipcade-program/link
        cd /var/lib/flipcade/outgoing; echo a,b | tee export books.db settings.ini
        systemctl start flipcade-helper.socket""")
    with plugged(guest, blank) as disk:
        _, path, found, options, *_ = format_stick(guest, disk, kind)
        stick = path.split("/")[-1]
        assert found == kind and {"ro", "noexec", "nosuid", "nodev"} <= set(options.split(","))
        assert guest.run(f"cat {path}.label") == "MY GAMES"
        assert ask(guest, EXPORT, "takings.csv", stick) == DONE
        assert ask(guest, PREPARE, stick=stick) == DONE
        assert ask(guest, BACK_UP, "Café", stick, WITH_GAMES) == DONE
        assert not secrets_seen_by(guest, "flipcade-program", stick)
        assert mounted(guest)[3].startswith("ro,")
    began = guest.sleep(0)
    with plugged(guest, blank):
        assert wait_for(lambda: mounted(guest))[1] == path
        print(f"{kind}: mounted after {guest.sleep(0) - began:.1f} s")
        assert guest.run(f"""setpriv --reuid flipcade --regid flipcade --clear-groups sh -c '
            cat {path}/flipcade-exports/takings.csv; cd {WHOLE}/{stick}/flipcade-backups/Café
            cat games/nes/Pokémon.nes programs/*'""") == "a,b\ngame\nsave\n"
        assert "a,b" in secrets_seen_by(guest, "root", stick)
        assert not secrets_seen_by(guest, "flipcade-program", stick)
        assert not secrets_seen_by(guest, "flipcade-core", stick)
        guest.run("rm -r /srv/roms")
        assert ask(guest, ADD_GAMES, "Café", stick) == DONE
        assert guest.run("cat /srv/roms/nes/Pokémon.nes") == "game\n"
        # It is pulled with a file open.
        guest.run(f"sleep 5 <{path}/flipcade-exports/takings.csv &>/dev/null &")


def choose(guest, *moves):
    """Each move is a count of rows to go down, or up if negative, before pressing the button."""
    for move in moves:
        for _ in range(abs(move)):
            guest.key("down" if move > 0 else "up")
        guest.key("ctrl")
        guest.sleep(0.5)


def test_the_menu_restores_to_a_new_card_with_read_only_partitions(guest, service, blank, tidy):
    guest.run("mkdir -p /srv/roms/nes /var/lib/flipcade-core/saves;"
              f"echo game >/srv/roms/nes/a.nes; echo save >{CORE_SAVE}")
    service.start("[cabinet]\nname = Old\nattract_after = 0\n").wait(screen="selector")
    with plugged(guest, blank) as disk:
        path = format_stick(guest, disk, "vfat")[1].replace(STICKS, WHOLE)
        guest.key("f2")
        choose(guest, -4, 2)
        wait_for(lambda: guest.run(f"ls {path}/flipcade-backups", check=False))
        service.stop()
        guest.run("""rm -r /var/lib/flipcade/* /var/lib/flipcade-core /srv/roms/*
            mkdir -p /boot/firmware; truncate -s 8M /tmp/boot /tmp/roms
            mkfs.vfat /tmp/boot; mkfs.exfat /tmp/roms; mount /tmp/boot /boot/firmware
            printf '[cabinet]\\nname = New\\n' >/boot/firmware/flipcade.ini
            mount -o remount,ro /boot/firmware
            mount $(losetup -f --show /tmp/roms) -o ro /srv/roms""")
        try:
            first = service.start().pid
            service.wait(screen="selector")
            guest.key("f2")
            choose(guest, -4, 4, 0, 0, 1)
            wait_for(lambda: service.pid not in (0, first) and "restored" in service.journal())
            assert "cabinet.name = Old # /boot/firmware" in guest.run("flipcade check", check=False)
            assert guest.run(f"cat /srv/roms/nes/a.nes {CORE_SAVE}") == "game\nsave\n"
            assert guest.run("grep -cE '(firmware|roms) [a-z]+ ro,' /proc/mounts") == "2\n"
        finally:
            guest.run("systemctl stop flipcade; umount /boot/firmware /srv/roms; losetup -D")


def test_a_disk_that_the_system_uses_is_no_stick(guest, blank, tidy):
    """Its first partition is mounted, as a root would be, and its second is left alone."""
    table = b"".join(struct.pack("<4xB3xII", 6, start, 16384) for start in (2048, 18432))
    with open(blank, "r+b") as image:
        image.write(bytes(446) + table + bytes(32) + b"\x55\xaa")
    with plugged(guest, blank) as disk:
        guest.run(f"""udevadm settle; flock {disk} sh -c 'mkfs.vfat {disk}1; mount {disk}1 /mnt'
            mkfs.vfat {disk}2; udevadm trigger --settle -s block""")
        guest.sleep(1)
        while_in_use = mounted(guest)
        guest.run(f"umount /mnt; udevadm trigger --settle {disk}2")
        assert not while_in_use
        assert wait_for(lambda: mounted(guest))[0] == f"{disk}2"


def test_the_helper_sets_the_time_and_answers_only_the_cabinet(guest, tidy):
    guest.run("systemctl start flipcade-helper.socket")
    guest.run("cp -P /etc/localtime /tmp/localtime")
    now = int(guest.run("date +%s"))
    assert ask(guest, SET_CLOCK, number=now + 3600) == DONE
    assert int(guest.run("date +%s")) >= now + 3600
    assert int(guest.run("cat /sys/class/rtc/rtc0/since_epoch")) >= now + 3599
    assert ask(guest, SET_ZONE, "Asia/Tokyo") == DONE
    assert guest.run("date +%Z; mv /tmp/localtime /etc/localtime") == "JST\n"
    assert ask(guest, SET_ZONE, "Asia/Atlantis") == REFUSED
    assert guest.run("stat -c %U:%a /run/flipcade-helper.socket") == "flipcade:600\n"
