"""One QEMU guest, under software emulation and with no network."""

import base64
import dataclasses
import io
import json
import os
import socket
import subprocess
import tarfile
import tempfile
from pathlib import Path

from PIL import Image

from .libraries import missing_libraries, missing_packages, unpack_into
from .sound import FRAME_BYTES, RATE, Sound
from .uinput import Plugged

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("FLIPCADE_BUILD", HERE.parents[2] / "build")).resolve()
# One image serves the emulator tests and the benchmarks.
EMULATORS = ("retroarch", "libretro-nestopia", "mame")
INSTALLED = BUILD / "vm/root"
ARTIFACTS = BUILD / "vm/artifacts"
# In the host's seconds, and only so that a guest that has hung ends the run.
HUNG_AFTER = 1200
POLL_SECONDS = 0.1
WAV_HEADER_BYTES = 44

# QEMU -device arguments. There is one USB controller, `usb`, and one sound back end, `wav`.
GPU = "virtio-gpu-pci,id=gpu,xres=1024,yres=768"
KEYBOARD = "usb-kbd,id=keyboard"
SOUND = ("intel-hda", "hda-output,audiodev=wav")
DEFAULT_DEVICES = (GPU, KEYBOARD, *SOUND)

AGENT_UNIT = """\
[Service]
ExecStart=/usr/bin/python3 -I -S /opt/agent.py
Environment=HOME=/root
IgnoreSIGPIPE=no
"""
WANTS = "etc/systemd/system/multi-user.target.wants"


class GuestError(AssertionError):
    pass


def wait_for(probe, accept=bool, timeout=30):
    """Returns the first result of probe() that is accepted. The seconds are those of the guest that
    was last spoken to."""
    deadline = None
    while not accept(result := probe()):
        now = Guest.latest.sleep(POLL_SECONDS)
        deadline = deadline or now + timeout
        if now >= deadline:
            raise GuestError(f"still {result!r} after {timeout} s")
    return result


def image_with(*packages):
    """The folder of the guest's image, which is built if need be."""
    return Path(subprocess.check_output([HERE / "make-image", *packages], text=True).strip())


class Channel:
    """JSON lines in QMP's shape, which the agent speaks too."""

    def __init__(self):
        self._socket, self.far_end = socket.socketpair()
        self._socket.settimeout(HUNG_AFTER)
        self._lines = self._socket.makefile()

    def receive(self):
        line = self._lines.readline()
        if not line:
            raise GuestError(f"the guest has stopped; its console is in {ARTIFACTS}")
        return json.loads(line)

    def call(self, command, /, **arguments):
        request = json.dumps({"execute": command, "arguments": arguments})
        self._socket.sendall(request.encode() + b"\n")
        while "event" in (reply := self.receive()):
            pass
        if "error" in reply:
            raise GuestError(reply["error"])
        return reply["return"]

    def close(self):
        self._lines.close()
        self._socket.close()


def owned_by_root(member):
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


class Guest:
    """Boots when made. `files` maps guest paths to text or a Path, in place before systemd starts;
    `installed` puts in what `make install` did and enables the unit; `packages` of Debian's are
    unpacked, with what they depend on, but their scripts are not run. `image_packages` are properly
    installed, in a separate image that takes minutes to build.

    Its clock counts a nanosecond for each instruction, so a busy host makes the run longer but the
    guest no slower. While it is idle, its clock follows the host's, and a timer may fire late. A
    `counted` guest leaps to the next timer instead, which makes its times exact, but it races ahead
    of a test that is not waiting inside it. A `real_time` guest keeps the host's clock, on two
    cores."""

    latest = None

    def __init__(self, name="guest", devices=DEFAULT_DEVICES, files=None, installed=True,
                 packages=(), image_packages=(), kernel_options="", counted=False, real_time=False):
        self.name, self._devices, self._kernel_options = name, devices, kernel_options
        # Linux does not get through its boot on two cores whose instructions QEMU 7.2 counts.
        self._cores = ["-smp", "2"] if real_time else [
            "-smp", "1", "-icount", f"shift=0,sleep={'off' if counted else 'on'}"]
        self._image = image_with(*image_packages)
        self._folder = tempfile.TemporaryDirectory(prefix="flipcade-vm-")
        self._work = Path(self._folder.name)
        self._qemu = None
        ARTIFACTS.mkdir(parents=True, exist_ok=True)
        subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b",
                        self._image / "disk", self._work / "disk"], check=True)
        self._pack(files or {}, installed, packages)
        self.power_on()
        (self._work / "files.tar").unlink()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.power_cut()
        self._folder.cleanup()

    def _pack(self, files, installed, packages):
        files = {"opt/agent.py": HERE / "agent.py",
                 "etc/systemd/system/agent.service": AGENT_UNIT,
                 "etc/modules-load.d/agent.conf": "uinput\n", **files}
        if installed:
            files = {str(path.relative_to(INSTALLED)): path
                     for path in sorted(INSTALLED.rglob("*")) if not path.is_dir()} | files
        files |= missing_libraries(
            self._image, [path for path in files.values() if isinstance(path, Path)])
        with tarfile.open(self._work / "files.tar", "w") as tar:
            for deb in missing_packages(self._image, *packages) if packages else ():
                unpack_into(tar, deb)
            for path, content in files.items():
                if isinstance(content, Path):
                    tar.add(content, path, filter=owned_by_root)
                    continue
                member = tarfile.TarInfo(path.lstrip("/"))
                member.size = len(content.encode())
                tar.addfile(member, io.BytesIO(content.encode()))
            for unit in ["agent.service"] + ["flipcade.service"] * installed:
                link = tarfile.TarInfo(f"{WANTS}/{unit}")
                link.type, link.linkname = tarfile.SYMTYPE, f"../{unit}"
                tar.addfile(link)

    def _command_line(self):
        files = self._work / "files.tar"
        return [
            "qemu-system-x86_64", "-accel", "tcg", "-machine", "q35,i8042=off,sata=off,smbus=off",
            "-cpu", "Nehalem", *self._cores, "-m", "1024", "-nodefaults", "-display", "none",
            "-no-reboot", "-kernel", self._image / "vmlinuz", "-initrd", self._image / "initrd",
            "-append", "console=ttyS0 rw quiet panic=-1 mitigations=off tsc=reliable audit=0 "
            # A sleeping keyboard would report a press and its release at once, which is no coin.
            "usbcore.autosuspend=-1 "
            "no_timer_check cryptomgr.notests init_on_alloc=0 lsm=yama " + self._kernel_options,
            "-serial", f"file:{ARTIFACTS / self.name}.console",
            "-drive", f"if=virtio,cache=unsafe,file={self._work / 'disk'}",
            *(["-drive", f"if=virtio,format=raw,file={files}"] if files.exists() else []),
            "-chardev", f"socket,id=qmp,fd={self._qmp.far_end.fileno()}", "-mon",
            "qmp,mode=control",
            "-chardev", f"socket,id=agent,fd={self._agent.far_end.fileno()}",
            "-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=agent",
            "-device", "virtio-rng-pci", "-device", "qemu-xhci,id=usb",
            "-audiodev", f"wav,id=wav,out.frequency={RATE},path={self._work / 'sound.wav'}",
            *(word for device in self._devices for word in ("-device", device))]

    def power_on(self):
        """Returns when systemd has finished starting."""
        self._qmp, self._agent = Channel(), Channel()
        with self._qmp.far_end as qmp, self._agent.far_end as agent:
            self._qemu = subprocess.Popen(["setpriv", "--pdeathsig=KILL", *self._command_line()],
                                          pass_fds=[qmp.fileno(), agent.fileno()])
        self._qmp.receive()
        self.qmp("qmp_capabilities")
        self._agent.receive()
        self.run("systemctl is-system-running --wait; udevadm settle", check=False)

    def pin_cores(self):
        """Left to the host, a core that wakes the other can be made to wait for it."""
        for core, host_core in zip(self.qmp("query-cpus-fast"), os.sched_getaffinity(0)):
            os.sched_setaffinity(core["thread-id"], {host_core})

    def power_cut(self):
        """Loses what the guest had not written to its disk; power_on() boots from what is left."""
        self._qemu.kill()
        self._qemu.wait()
        self._qmp.close()
        self._agent.close()

    @property
    def running(self):
        """False once the guest has powered off or asked to reboot."""
        return self._qemu.poll() is None

    def wait_until_off(self):
        self._qemu.wait(HUNG_AFTER)

    def sleep(self, seconds):
        """Lets the guest's seconds pass, and returns the time on its monotonic clock."""
        return self._ask("sleep", seconds=seconds)

    def _ask(self, request, /, **arguments):
        Guest.latest = self
        return self._agent.call(request, **arguments)

    def qmp(self, command, /, **arguments):
        return self._qmp.call(command, **arguments)

    def call(self, command, timeout=120):
        """Runs bash as root and returns a CompletedProcess. A command may end in `&`."""
        return subprocess.CompletedProcess(
            command, *self._ask("run", command=command, timeout=timeout))

    def run(self, command, check=True, timeout=120):
        """As call(), but returns the standard output."""
        done = self.call(command, timeout)
        if check and done.returncode != 0:
            raise GuestError(f"`{command}` gave {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def write(self, path, content, mode=0o644):
        data = content.encode() if isinstance(content, str) else content
        self._ask("write", path=path, data=base64.b64encode(data).decode(), mode=mode)

    def put(self, local, path):
        self.write(path, Path(local).read_bytes(), Path(local).stat().st_mode & 0o777)

    def read(self, path):
        return base64.b64decode(self._ask("read", path=path))

    def screen(self, save_as=None, device="gpu"):
        """The display as a PIL image, also kept in build/vm/artifacts if it is given a name."""
        self.qmp("screendump", filename=str(self._work / "screen.ppm"), device=device)
        with Image.open(self._work / "screen.ppm") as dump:
            picture = dump.convert("RGB")
        if save_as:
            picture.save(ARTIFACTS / f"{save_as}.png")
        return picture

    def key(self, *names, hold=0.1):
        """Presses keys together on the USB keyboard, by QEMU's names: 1, ctrl, left, ret..."""
        for down in (True, False):
            self.qmp("input-send-event", events=[
                {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
                for name in names])
            if hold:
                self.sleep(hold)

    def coin(self):
        self.key("5")

    def plug(self, device):
        """Returns once udev has seen the device."""
        return Plugged(self._agent, *self._ask("plug", **dataclasses.asdict(device)))

    def listen(self):
        """Returns a function that gives the Sound played since this call."""
        wav = self._work / "sound.wav"
        start = max(wav.stat().st_size, WAV_HEADER_BYTES)
        start -= start % FRAME_BYTES

        def heard():
            with wav.open("rb") as file:
                file.seek(start)
                return Sound(file.read())
        return heard

    def reset(self):
        """Stops the cabinet and undoes what tests commonly do, for the next test."""
        self._ask("unplug_all")
        self.run("""systemctl stop flipcade; systemctl reset-failed
            while pkill -KILL -x 'flipcade|modetest'; do sleep 0.05; done
            rm -rf /var/lib/flipcade/* /root/.local /etc/flipcade.ini /boot/firmware/flipcade.ini
            if [ -d /sys/module/vkms ]; then rmmod vkms; fi
            for status in /sys/class/drm/*/status; do echo detect >$status; done""", check=False)
