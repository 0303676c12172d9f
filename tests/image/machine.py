"""A card in an emulated board, which boots the kernel, initramfs and command line on that card.

Nothing on the card is changed for a test. The way in is systemd's debug shell, on a serial port.
"""

import base64
import os
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from card import SOURCE

sys.path.append(str(SOURCE / "tests/vm"))
from harness.guest import HUNG_AFTER, Channel  # noqa: E402
from harness.sound import FRAME_BYTES, RATE, Sound  # noqa: E402

ARTIFACTS = Path(os.environ["FLIPCADE_BUILD"]) / "image/artifacts"
SERVE = (b"stty raw -echo; exec sh -c 'echo; echo status=0; while read -r line; do "
         b"echo $line | base64 -d | bash 2>&1; code=$?; echo; echo status=$code; done'\n")


class Machine:
    """A counted clock gives each instruction a nanosecond; see docs/testing.md."""

    def __init__(self, card, board="virt", options="", disk_options="", boot=None, counted=True):
        self._folder = tempfile.TemporaryDirectory(prefix="flipcade-board-")
        self._work = Path(self._folder.name)
        self._serial, far_end = socket.socketpair()
        self._serial.settimeout(HUNG_AFTER)
        self._monitor, self._has_shell = Channel(), False
        kernel, initramfs, line = boot or (card.get("vmlinuz", self._work),
                                           card.get("flipcade-initrd", self._work),
                                           card.read("cmdline.txt").strip())
        devices, needs = self._pi(card) if board == "raspi3b" else self._virt()
        with far_end, self._monitor.far_end as monitor:
            self._qemu = subprocess.Popen([
                "setpriv", "--pdeathsig=KILL", "qemu-system-aarch64", "-M", board, "-nodefaults",
                "-display", "none", "-no-reboot",
                *["-icount", "shift=0,sleep=on"] * counted,
                "-kernel", kernel, "-initrd", initramfs, "-append", f"{line} {needs} {options}",
                "-drive", f"id=card,if=none,format=raw,cache=unsafe,file={card.path}{disk_options}",
                "-chardev", f"socket,id=shell,fd={far_end.fileno()}",
                "-chardev", f"socket,id=qmp,fd={monitor.fileno()}", "-mon", "qmp,mode=control",
                *devices], pass_fds=[far_end.fileno(), monitor.fileno()])
        self._monitor.receive()
        self.qmp("qmp_capabilities")

    def _pi(self, card):
        """QEMU's Pi resets as soon as its watchdog is started."""
        return (["-dtb", card.get("bcm2837-rpi-3-b.dtb", self._work),
                 "-device", "sd-card,drive=card", "-serial", "null", "-serial", "chardev:shell"],
                "systemd.debug_shell=ttyS1 systemd.watchdog_sec=0")

    def _virt(self):
        devices = ("virtio-blk-pci,drive=card", "virtio-gpu-pci,id=gpu,xres=1024,yres=768",
                   "intel-hda", "hda-output,audiodev=wav", "i6300esb",
                   "virtio-net-pci,netdev=lan,romfile=", "qemu-xhci", "usb-kbd")
        return (["-cpu", "cortex-a53,pmu=off", "-m", "1024", "-serial", "chardev:shell",
                 "-netdev", "user,id=lan,restrict=on",
                 "-audiodev", f"wav,id=wav,out.frequency={RATE},path={self._work / 'sound.wav'}",
                 *(word for device in devices for word in ("-device", device))],
                "systemd.debug_shell=ttyAMA0")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Cuts the power."""
        self._qemu.kill()
        self._qemu.wait()
        self._serial.close()
        self._monitor.close()
        self._folder.cleanup()

    def qmp(self, command, /, **arguments):
        return self._monitor.call(command, **arguments)

    def _read_until(self, ending):
        text = b""
        while not (match := re.search(ending, text, re.DOTALL)):
            more = self._serial.recv(65536)
            assert more, f"the machine has stopped, after: {text[-2000:]}"
            text += more
        return match

    def call(self, command):
        """Runs bash as root, and returns its status and what it printed."""
        if not self._has_shell:
            self._read_until(rb"# ")
            self._serial.sendall(SERVE)
            self._read_until(rb"\nstatus=0\n")
            self._has_shell = True
        self._serial.sendall(base64.b64encode(command.encode()) + b"\n")
        output, status = self._read_until(rb"\A(.*)\nstatus=(\d+)\n").groups()
        return int(status), output.decode(errors="replace").strip()

    def run(self, command):
        status, output = self.call(command)
        assert status == 0, f"`{command}` gave {status}:\n{output}"
        return output

    def until(self, command, seconds=60):
        """Repeats a command until it succeeds, for at most that many of the machine's seconds."""
        return self.run(f"until output=$({command}); do ((SECONDS < {seconds})) || "
                        "{ systemctl status flipcade; exit 1; }; sleep 0.3; done; echo \"$output\"")

    def wait_for(self, status):
        """Waits until the cabinet's status line matches."""
        return self.until(f"systemctl show --value -p StatusText flipcade | grep -E '{status}'")

    def send(self, path, data):
        self.run(f"echo {base64.b64encode(data).decode()} | base64 -d >{path}")

    def key(self, name):
        """The key's time down is counted on the machine's clock."""
        self.qmp("send-key", keys=[{"type": "qcode", "data": name}], **{"hold-time": 60})
        self.run("sleep 0.15")

    def plug_stick(self, file):
        self.qmp("blockdev-add", driver="file", filename=str(file), **{"node-name": "stick"})
        self.qmp("device_add", driver="usb-storage", drive="stick", removable=True)

    def screen(self, save_as):
        ARTIFACTS.mkdir(parents=True, exist_ok=True)
        self.qmp("screendump", filename=str(self._work / "screen.ppm"), device="gpu")
        with Image.open(self._work / "screen.ppm") as dump:
            dump.save(ARTIFACTS / f"{save_as}.png")
            return dump.convert("RGB")

    def listen(self, seconds):
        wav = self._work / "sound.wav"
        start = wav.stat().st_size // FRAME_BYTES * FRAME_BYTES
        self.run(f"sleep {seconds}")
        return Sound(wav.read_bytes()[start:])

    @property
    def writes(self):
        return next(disk["stats"]["wr_operations"] for disk in self.qmp("query-blockstats")
                    if disk["device"] == "card")
