"""`make bench-image`: from the kernel's start to the first picture, for the card and stock Debian.

Stock Debian is the card's own base and packages, with the kernel installed in the usual way.
"""

import os
import re
import statistics
import uuid

import pytest

from card import SOURCE, Card, make_ext4, make_image, sh
from machine import Machine

STARTS = int(os.environ.get("STARTS", 3))
# An idle processor goes on counting, so a wait for the host's disk adds little to the clock.
TIMED = "nohlt kprobe_event=p:scanout,virtio_gpu:virtio_gpu_cmd_set_scanout,buffer=%x2:u32"
# Buffer 0 is none, and the first to be shown is the console's.
FIRST_PICTURE = """mount -t tracefs none /mnt && grep -q scanout /mnt/set_event || exit
while read -rt 15 event; do
    buffer=${event##*=}
    ((buffer == 0)) || ((buffer == ${console:=$buffer})) || break
done </mnt/trace_pipe
echo "$event"
"""
# With the serial port as its console, a login prompt would take it from the debug shell.
STOCK_LINE = "root=/dev/vda ro quiet console=tty1"
RETROARCH = """\
[Service]
ExecStart=/usr/bin/retroarch --menu -c /etc/menu.cfg
Environment=HOME=/root
"""
# Started before there is a display, RetroArch gives up.
ONCE_THERE_IS_A_DISPLAY = "[Path]\nPathExists=/dev/dri/card0\n"


def stock_debian(folder):
    root = folder / "root"
    stage = make_image("layer", "stock", "linux-image-arm64 initramfs-tools zstd retroarch")
    sh("cp", "-a", stage, root)
    sh(SOURCE / "image/as-arm", SOURCE / "image/add-packages", root, os.environ["FLIPCADE_DEB"])
    (root / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 1\n")
    (root / "etc/systemd/system/retroarch.service").write_text(RETROARCH)
    (root / "etc/systemd/system/retroarch.path").write_text(ONCE_THERE_IS_A_DISPLAY)
    (root / "etc/menu.cfg").write_text(
        "video_fullscreen = true\nmenu_driver = rgui\naudio_driver = alsa\ninput_driver = udev\n")
    # Without these, the first start would do work that later ones do not.
    (root / "etc/machine-id").write_text(f"{uuid.uuid4().hex}\n")
    sh("touch", root / "etc/.updated", root / "var/.updated")
    make_ext4(root, folder / "stock")
    return Card(folder / "stock"), (next(root.glob("boot/vmlinuz-*")),
                                    next(root.glob("boot/initrd.img-*")), STOCK_LINE)


def start(card, boot, options):
    """The kernel's time for the first buffer that a program puts on the screen."""
    with Machine(card, options=f"{TIMED} {options}", boot=boot) as machine:
        shown = machine.run(FIRST_PICTURE)
        print(shown)
        machine.run("sync")
    return float(re.search(r" (\d+\.\d+): ", shown)[1])


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    return stock_debian(tmp_path_factory.mktemp("stock"))


def show(name, *how, starts=STARTS):
    times = sorted(start(*how) for _ in range(starts))
    print(f"| {name} | {statistics.median(times):.1f} ({times[0]:.1f} to {times[-1]:.1f}) |")


def test_card(tmp_path):
    card = Card.flash(tmp_path / "card")
    show("The card, at its first boot", card, None, "", starts=1)
    show("The card", card, None, "")


def test_stock_with_package(stock):
    show("Stock Debian with the package", *stock, "")


def test_stock_with_retroarch(stock):
    show("Stock Debian starting RetroArch", *stock,
         "systemd.mask=flipcade.service systemd.wants=retroarch.path")
