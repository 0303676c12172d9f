"""`make bench-image`: from the kernel's start to the first picture, for the card and stock Debian.

Stock Debian is the card's own base and packages, with the kernel installed in the usual way.
"""

import os
import re
import statistics
from pathlib import Path

from card import SOURCE, Card, make_ext4, make_image, sh
from machine import Machine

STARTS = int(os.environ.get("STARTS", 3))
# An idle processor goes on counting, so a wait for the host's disk adds little to the clock.
TIMED = "nohlt trace_event=virtio_gpu:virtio_gpu_cmd_queue trace_options=nooverwrite"
SET_SCANOUT = "type=0x103"
CONSOLE_TASKS = "udev|kworker|modprobe|systemd|swapper"
RETROARCH = """\
[Service]
ExecStart=/usr/bin/retroarch --menu -c /etc/menu.cfg
Environment=HOME=/root
"""


def stock_debian(folder):
    root = folder / "root"
    stage = make_image("layer", "stock", "linux-image-arm64 initramfs-tools retroarch")
    sh("cp", "-a", stage, root)
    sh(SOURCE / "image/as-arm", SOURCE / "image/add-packages", root, os.environ["FLIPCADE_DEB"])
    (root / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 1\n")
    (root / "etc/systemd/system/retroarch.service").write_text(RETROARCH)
    (root / "etc/menu.cfg").write_text(
        "video_fullscreen = true\nmenu_driver = rgui\naudio_driver = alsa\ninput_driver = udev\n")
    make_ext4(root, folder / "stock")
    return Card(folder / "stock"), (next(root.glob("boot/vmlinuz-*")),
                                    next(root.glob("boot/initrd.img-*")), "root=/dev/vda ro quiet")


def start(card, boot, options):
    """The kernel's time for the first buffer that a program puts on the screen."""
    with Machine(card, options=f"{TIMED} {options}", boot=boot) as machine:
        # Looking costs the machine time, so it is done seldom.
        shown = machine.run(f"""mount -t tracefs none /mnt
            until sleep 4; grep {SET_SCANOUT} /mnt/trace | grep -m1 -vE '{CONSOLE_TASKS}'; do
                ((SECONDS < 120)) || exit 1
            done; sync""")
        print(shown)
    return float(re.search(r" (\d+\.\d+): ", shown)[1])


def test_start_times(tmp_path: Path):
    stock, boot = stock_debian(tmp_path)
    rows = {"The card": (Card.flash(tmp_path / "card"), None, ""),
            "Stock Debian with the package": (stock, boot, ""),
            "Stock Debian starting RetroArch": (
                stock, boot, "systemd.mask=flipcade.service systemd.wants=retroarch.service")}
    for name, row in rows.items():
        first, *later = (start(*row) for _ in range(STARTS + 1))
        print(f"| {name} | {first:.1f} | {statistics.median(later):.1f} "
              f"({min(later):.1f} to {max(later):.1f}) |")
