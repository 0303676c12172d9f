"""Input devices described as data, and played through the guest's uinput."""

from dataclasses import dataclass, field
from typing import Sequence, Union

BUS_USB = 3


@dataclass(frozen=True)
class Device:
    """Codes are evdev's names; a button with no name is its number."""

    name: str
    vendor: int = 0
    product: int = 0
    bus: int = BUS_USB
    version: int = 1
    phys: str = ""
    keys: Sequence[Union[str, int]] = ()
    # "ABS_X": (min, max), which may go on with the resting value, fuzz, flat and resolution
    axes: dict = field(default_factory=dict)
    rel: Sequence[str] = ()
    props: Sequence[str] = ()


class Plugged:
    """A device that exists in the guest, at `node`."""

    def __init__(self, agent, handle, node):
        self._agent, self._handle, self.node = agent, handle, node

    def start(self, *steps):
        """Plays in the background. A step is a pause in seconds, or one frame of events as
        {code: value} or [(code, value), ...]. Returns a function that waits for the end and
        gives each frame's time in microseconds on the guest's monotonic clock."""
        steps = [list(step.items()) if isinstance(step, dict) else step for step in steps]
        ticket = self._agent.call("play", device=self._handle, steps=steps)
        return lambda: self._agent.call("finish", ticket=ticket)

    def play(self, *steps):
        return self.start(*steps)()

    def tap(self, code, value=1, rest=0, hold=0.1):
        return self.play({code: value}, hold, {code: rest}, hold)

    def unplug(self):
        self._agent.call("unplug", device=self._handle)
