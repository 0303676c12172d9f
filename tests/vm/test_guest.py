"""The guest has what other tests count on, beyond Debian's defaults."""

import pytest

from harness import Guest


@pytest.mark.parametrize("module", ["gpio-sim", "uleds", "usb-storage", "sd_mod"])
def test_a_driver_loads(guest, module):
    guest.run(f"modprobe {module} && modprobe -r {module}")


@pytest.mark.parametrize("kind, make", [("vfat", "mkfs.vfat"), ("exfat", "mkfs.exfat"),
                                        ("ntfs3", "mkfs.ntfs -FQ"), ("ext4", "mkfs.ext4")])
def test_a_file_system_mounts(guest, kind, make):
    # This kernel's ntfs3 finds no room for a new file on a fresh volume.
    use = "ls /mnt" if kind == "ntfs3" else "touch /mnt/file"
    guest.run(f"""set -e; truncate -s 64M /tmp/{kind}; {make} /tmp/{kind}
        mount -o loop -t {kind} /tmp/{kind} /mnt
        {use}; umount /mnt; rm /tmp/{kind}""")


def test_a_package_comes_with_its_libraries():
    with Guest("packages", devices=[], installed=False, packages=["mosquitto"]) as guest:
        assert "mosquitto version" in guest.call("mosquitto -h").stdout
