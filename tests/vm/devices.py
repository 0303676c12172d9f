"""The devices of tests/devices.ini, ready for the guest's uinput."""

import configparser
from pathlib import Path

from harness.uinput import Device

MODELS = configparser.ConfigParser(interpolation=None)
MODELS.read(Path(__file__).resolve().parents[1] / "devices.ini")


def code(word):
    return int(word) if word.isdigit() else word


def key_codes(word):
    first, _, last = word.partition("..")
    return range(int(first), int(last) + 1) if last else [code(word)]


def device(model, port="1"):
    """`port` is the end of a USB path, such as "1.3"."""
    fields = MODELS[model]
    bus, vendor, product = (int(number, 16) for number in fields["id"].split())
    axes = (word.split(":") for word in fields.get("axes", "").split())
    return Device(
        fields["name"], vendor, product, bus, phys=f"usb-xhci-{port}/input0",
        keys=[key for word in fields.get("keys", "").split() for key in key_codes(word)],
        axes={name: tuple(map(int, limits)) for name, *limits in axes},
        rel=fields.get("rel", "").split(), props=fields.get("props", "").split())


def plays(model):
    """Steps for Plugged.play(), and the lines that `flipcade inputs` should print for them."""
    axes = device(model).axes
    steps, lines = [], []
    for play in filter(None, MODELS[model].get("plays", "").split(",")):
        source, _, result = play.strip().partition(" ")
        name, _, value = source.partition("=")
        rest = axes[name][2] if name in axes else 0
        steps += [{code(name): int(value or 1)}, {code(name): rest}, 0.01]
        if result:
            lines += [result] if name.startswith("REL") else [f"{result} down", f"{result} up"]
    return steps, lines
