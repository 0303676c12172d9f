"""The installed flipcade.service in a guest."""

import re

from .guest import wait_for

CONFIG = "/etc/flipcade.ini"
DATA = "/var/lib/flipcade"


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
