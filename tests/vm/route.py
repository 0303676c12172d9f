"""A cabinet as an operator on a route has it: with a coin meter, and publishing to a broker."""

import json
import re

from harness import Guest, wait_for
from harness.guest import ARTIFACTS

PATIENCE = 120
# The pulses are long, so that many power cuts fall in one.
CONFIG = """[outputs]
meter = gpio 17
meter_pulse = 150
[mqtt]
broker = 127.0.0.1
tls = no
interval = 1
"""
CHIP = "/sys/kernel/config/gpio-sim/header"
MAKE_CHIP = ("modprobe gpio-sim; "
             "mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config; "
             f"mkdir -p {CHIP}/bank; echo 28 >{CHIP}/bank/num_lines")
FILES = {
    "etc/systemd/system/agent.service.d/route.conf": "[Unit]\nWants=header.service broker.service",
    "etc/systemd/system/header.service":
        f"[Service]\nType=oneshot\nExecStart=sh -ec '{MAKE_CHIP}; echo 1 >{CHIP}/live'",
    "etc/systemd/system/broker.service": "[Service]\nDynamicUser=yes\nExecStart=mosquitto",
}
# The kernel writes each change of a line to the serial port at once, where no power cut reaches it.
TRACE_LINES = "trace_event=gpio:gpio_value tp_printk loglevel=5"


class Cabinet(Guest):
    """Mosquitto runs inside it. Add CONFIG to the cabinet's own."""

    def __init__(self, name, devices, files, kernel_options=""):
        self._earlier_pulses, self._console = 0, ARTIFACTS / f"{name}.console"
        ARTIFACTS.mkdir(parents=True, exist_ok=True)
        self._console.write_bytes(b"")
        super().__init__(name, devices, FILES | files, packages=["mosquitto", "mosquitto-clients"],
                         kernel_options=f"{TRACE_LINES} {kernel_options}")

    def power_on(self):
        self._earlier_pulses = self.meter()
        self._console.write_bytes(b"")
        super().power_on()

    def meter(self):
        """What a mechanical meter would show, over every boot."""
        console = self._console.read_bytes()
        return self._earlier_pulses + len(re.findall(rb"gpio_value: \d+ set 1", console))

    def published(self):
        """The status that the broker holds, or {}."""
        return json.loads(self.run("mosquitto_sub -h 127.0.0.1 -t 'flipcade/+/status' -C 1 -W 1",
                                   check=False) or "{}")

    def settled_meter(self, units):
        """The meter, once the broker has been told of these takings and that no pulse is owed."""
        wanted = {"running": True, "units_paid": units, "meter_owed": 0}
        wait_for(self.published, lambda status: wanted.items() <= status.items(), PATIENCE)
        return self.meter()
