"""What the guest's sound card played."""

import math
from array import array

RATE = 48000
FRAME_BYTES = 4


class Sound:
    """The left channel of 16-bit stereo. The card records only while a stream is running."""

    def __init__(self, data):
        self.samples = array("h", data[:len(data) - len(data) % FRAME_BYTES])[::2]
        self.seconds = len(self.samples) / RATE
        self.peak = max(map(abs, self.samples), default=0)

    @property
    def rms(self):
        return math.sqrt(sum(sample * sample for sample in self.samples) / len(self.samples))
