"""Boots Debian's kernel and systemd in QEMU with Flipcade installed, and drives the guest."""

from .guest import Guest, GuestError, wait_for
from .service import Service, on_vkms, run_timed
from .sound import Sound
from .uinput import Device

__all__ = ["Device", "Guest", "GuestError", "Service", "Sound", "on_vkms", "run_timed", "wait_for"]
