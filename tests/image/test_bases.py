"""What a card holds before its first boot, from either base.

Raspberry Pi OS itself is not fetched. A stand-in has its layout, Debian's kernel, and the habits
that a cabinet must lose: a user with a password, host keys, services and a first boot of its own.
"""

import os
import shutil
import subprocess

import pytest

from card import DATA, ROOT, SOURCE, Card, make_ext4, make_image, sh
from machine import Machine

WANTS = "etc/systemd/system/multi-user.target.wants"
PI_OS_FILES = {
    "boot/firmware/config.txt": "dtoverlay=vc4-kms-v3d\nauto_initramfs=1\n[pi5]\ndtoverlay=nospi10",
    "boot/firmware/cmdline.txt": "console=tty1 root=PARTUUID=5e3da3da-02 rootwait resize",
    "boot/firmware/initramfs8": "theirs",
    "boot/firmware/overlays/picade.dtbo": "an overlay",
    "boot/firmware/user-data": "#cloud-config",
    "etc/fstab": "PARTUUID=5e3da3da-01 /boot/firmware vfat defaults 0 2\n"
                 "PARTUUID=5e3da3da-02 / ext4 defaults,noatime 0 1\n",
    "etc/machine-id": "5e3da3da" * 4,
    "etc/ssh/sshd_config.d/rename_user.conf": "PasswordAuthentication yes\n",
    "usr/lib/systemd/system/userconfig.service": "[Service]\nExecStart=/bin/false\n",
}


def make_card_with_sudo(work, base):
    """As a user who is not root, with the package that is already built. The user gets sudo, the
    source and a build folder through mounts that end with the command."""
    (work / "sudoers").write_text("Defaults !fqdn\nnobody ALL=(ALL) NOPASSWD: ALL\n")
    (work / "build").mkdir()
    shutil.chown(work / "build", "nobody")
    sh("unshare", "--mount", "sh", "-ec", """mount --bind "$1/sudoers" /etc/sudoers
       mount --bind "$1/build" /srv; mount --bind "$2" /media; cd /media; shift 2
       exec setpriv --reuid nobody --regid nogroup --clear-groups env -u MAKEFLAGS "$@" """,
       "-", work, SOURCE, "make", "card", "MAKE=true", "BUILD=/srv", "MAME=no", f"BASE={base}",
       f"CARD_DEB={os.environ['FLIPCADE_DEB']}")
    [made] = work.glob("build/flipcade-pi-os-*.img")
    assert made.owner() == "nobody"
    return made


@pytest.fixture(scope="module")
def pi_os_card(tmp_path_factory):
    work = tmp_path_factory.mktemp("pi-os")
    root, base = work / "root", work / "raspios-arm64-lite.img"
    sh("cp", "-a", make_image("layer", BASE=""), root)
    sh("cp", "-a", make_image("kernel", BASE="") + "/.", root)
    for name, text in PI_OS_FILES.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    sh("useradd", "--prefix", root, "--password", "$6$salt$hash", "pi")
    (root / WANTS / "userconfig.service").symlink_to("/usr/lib/systemd/system/userconfig.service")

    base.write_bytes(b"")
    os.truncate(base, 2 << 30)
    sh("sfdisk", base, input="label-id: 0x5e3da3da\n8MiB,512MiB,c\n520MiB,,83\n")
    sh("mkfs.vfat", "-F", 32, "-n", "bootfs", "--offset", 8 << 11, base, 512 << 10)
    sh("mcopy", "-s", "-i", f"{base}@@8M", *root.glob("boot/firmware/*"), "::")
    sh("rm", "-r", *root.glob("boot/firmware/*"))
    make_ext4(root, base, "-L", "rootfs", "-E", f"offset={520 << 20},nodiscard")
    yield Card.flash(work / "card", make_card_with_sudo(work, base))
    sh("rm", "-r", work)


@pytest.fixture(params=["debian", "pi_os"])
def card(request):
    if request.param == "pi_os":
        return request.getfixturevalue("pi_os_card")
    return Card(os.environ["FLIPCADE_CARD"])


def test_a_new_card_has_no_password_key_or_id(card):
    with card.mounted(ROOT) as root, card.mounted(DATA) as data:
        assert {line.split(":")[1] for line in (root / "etc/shadow").open()} == {"*"}
        assert (root / "etc/machine-id").read_text() == ""
        assert not list(root.glob("etc/ssh/ssh_host_*"))
        assert not (data / "lib/systemd/random-seed").exists()
        assert not list(data.glob("lib/flipcade/*"))
        assert list(root.glob("usr/lib/*/libretro/nestopia_libretro.so"))


def test_a_new_card_starts_quietly_and_can_be_set_up_in_notepad(card):
    assert {"quiet", "vt.global_cursor_default=0"} <= set(card.read("cmdline.txt").split())
    assert "\n[all]\ninitramfs flipcade-initrd followkernel\n" in card.read("config.txt")
    assert ";wifi_name =" in card.read("flipcade.ini")
    assert [part["type"] for part in card.table["partitions"]] == ["c", "27", "27"]


def test_pi_os_keeps_its_overlays_and_boots_as_a_cabinet(pi_os_card):
    assert pi_os_card.read("overlays/picade.dtbo") == "an overlay"
    config = pi_os_card.read("config.txt")
    assert "dtoverlay=vc4-kms-v3d" in config and "auto_initramfs" not in config
    with Machine(pi_os_card) as machine:
        machine.wait_for("screen=selector.*display=Virtual")
        assert machine.run("systemctl is-system-running --wait") == "running"
        machine.run(f"test -d /srv/roms/nes && test ! -L /{WANTS}/userconfig.service")


@pytest.mark.parametrize("content, cause", [(None, "no such file"),
                                            (b"PK" * 4096, "should hold a FAT partition")],
                         ids=["missing", "zip"])
def test_a_wrong_base_is_refused(tmp_path, content, cause):
    if content:
        (tmp_path / "base").write_bytes(content)
    done = subprocess.run([SOURCE / "image/make-image", "suite"], capture_output=True, text=True,
                          env=os.environ | {"BASE": str(tmp_path / "base"),
                                            "XDG_CACHE_HOME": str(tmp_path)})
    assert done.returncode == 1 and cause in done.stderr
