"""The guest's text consoles."""

KD_TEXT, KD_GRAPHICS = 0, 1
K_UNICODE, K_OFF = 3, 4
USABLE = (KD_TEXT, K_UNICODE)
TAKEN = (KD_GRAPHICS, K_OFF)
READ_MODES = """
import fcntl
KDGETMODE, KDGKBMODE = 0x4B3B, 0x4B44
print(*(fcntl.ioctl(0, request, bytes(4))[0] for request in (KDGETMODE, KDGKBMODE)))
"""


def front_console_modes(guest):
    """The display mode and the key mode of the console that is in front."""
    return tuple(map(int, guest.run(f"python3 -ISc '{READ_MODES}' </dev/tty0").split()))


def console_text(guest, number):
    return guest.run(f"cat /dev/vcs{number}")
