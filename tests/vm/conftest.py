"""One guest serves each worker's tests that do not need their own: a boot costs several tests."""

import pytest

from harness import Guest, Service


@pytest.fixture(scope="session")
def booted(worker_id):
    with Guest(f"shared-{worker_id}") as shared:
        shared.reset()
        yield shared


@pytest.fixture
def guest(booted):
    """A 1024x768 virtio-gpu, a USB keyboard and an HDA card, with the cabinet stopped, no config
    and no data. `modprobe vkms` adds a card with a true vblank."""
    if not booted.running:
        booted.power_cut()
        booted.power_on()
        booted.reset()
    yield booted
    if booted.running:
        booted.reset()


@pytest.fixture
def service(guest):
    """The unit in that guest, not yet started. Its journal is shown if the test fails."""
    unit = Service(guest)
    yield unit
    if guest.running:
        print(guest.run("journalctl -o short-monotonic -n 20 -u flipcade"))
