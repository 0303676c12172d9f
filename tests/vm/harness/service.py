"""The installed flipcade.service in a guest."""

import csv
import re

from .guest import wait_for

CONFIG = "/etc/flipcade.ini"
DATA = "/var/lib/flipcade"
WARM_UP_SECONDS = 1


class Service:
    def __init__(self, guest):
        self.guest = guest

    def start(self, config=""):
        """Returns once the cabinet has said that it is ready."""
        self.guest.write(CONFIG, config)
        self.guest.run("systemctl restart flipcade")
        return self

    def reload(self, config):
        self.guest.write(CONFIG, config)
        self.guest.run("systemctl reload flipcade")

    def stop(self):
        self.guest.run("systemctl stop flipcade")

    def show(self, name):
        return self.guest.run(f"systemctl show --value -p {name} flipcade").strip()

    @property
    def pid(self):
        return int(self.show("MainPID"))

    def status(self):
        """The STATUS line as a dict, with at least screen, game and credits."""
        return dict(re.findall(r"(\w+)=(\S*)", self.show("StatusText")))

    def wait(self, timeout=30, **wanted):
        """Waits for a status, as in wait(screen="play", credits=2)."""
        wanted = {key: str(value) for key, value in wanted.items()}
        wait_for(self.status, lambda status: wanted.items() <= status.items(), timeout)

    def journal(self):
        """What the latest run has logged."""
        return self.guest.run("journalctl --sync; journalctl -o cat _SYSTEMD_INVOCATION_ID="
                              + self.show("InvocationID"))


def on_vkms(guest, mode):
    """Adds a card with a true vblank, and returns the [display] section that uses it."""
    guest.run("modprobe vkms && udevadm settle")
    connector = guest.run("basename /sys/devices/platform/vkms/drm/card*/*-Virtual-*")
    return f"[display]\nmode = {mode}\nconnector = {connector.split('-', 1)[1]}"


def run_timed(guest, seconds, config="", during=None):
    """Runs the cabinet by hand with --timing, and returns the rows of those seconds, as dicts of
    numbers with None for an empty field. during() is called once the picture is up."""
    guest.write(CONFIG, config)
    guest.run("flipcade --timing /tmp/timing.csv 2>/tmp/timed.log & echo $! >/tmp/timed.pid")
    wait_for(lambda: guest.run("cat /tmp/timed.log"), lambda log: "showing on" in log)
    guest.sleep(WARM_UP_SECONDS)
    if during:
        during()
    guest.sleep(seconds)
    guest.run("pid=$(</tmp/timed.pid); kill $pid; tail --pid=$pid -s 0.1 -f /dev/null")
    rows = [{name: int(value) if value else None for name, value in row.items()}
            for row in csv.DictReader(guest.read("/tmp/timing.csv").decode().splitlines())]
    first_shown = next(row["start_us"] for row in rows if row["committed_us"])
    return [row for row in rows[:-1] if row["start_us"] > first_shown + WARM_UP_SECONDS * 1e6]
