"""Flips and ticks, on a counted clock."""

import statistics

import pytest

from harness import Guest, Service, on_vkms, run_timed, wait_for
from harness.guest import GPU, KEYBOARD

REFRESH_US = 1e6 / 60


@pytest.fixture(scope="module")
def booted():
    """The cabinet makes early flips only with a second core, so it is told that there is one."""
    with Guest("timing", [GPU, KEYBOARD], counted=True) as counted:
        counted.reset()
        counted.run("echo 0-1 >/run/cores; mount --bind /run/cores /sys/devices/system/cpu/online")
        yield counted


def ticks_a_second(rows):
    elapsed_us = rows[-1]["start_us"] - rows[0]["start_us"]
    return sum(row["ticks"] for row in rows[1:]) * 1e6 / elapsed_us


def test_vkms_gets_one_flip_for_each_vblank(guest):
    rows = run_timed(guest, 4, on_vkms(guest, "640x480"), during=lambda: guest.key("right"))
    flips = [row["flip_us"] for row in rows if row["flip_us"]]
    refreshes = [(later - sooner) / REFRESH_US for sooner, later in zip(flips, flips[1:])]
    assert min(refreshes) > 0.9
    assert statistics.median(refreshes) == pytest.approx(1, abs=0.02)
    assert ticks_a_second(rows) == pytest.approx(60, rel=0.03)
    assert any(row["lag_us"] for row in rows)


@pytest.mark.parametrize("card, setting, early",
                         [("vkms", "yes", True), ("vkms", "no", False), ("virtio", "yes", False)])
def test_a_large_frame_is_finished_after_its_commit_where_that_is_safe(guest, card, setting, early):
    display = on_vkms(guest, "1024x768") if card == "vkms" else "[display]\n"
    config = f"[cabinet]\ngames = racer\n{display}early_flip = {setting}\n"
    rows = run_timed(guest, 2, config, during=lambda: [guest.key("1", hold=0.3) for _ in "12"])
    rows = [row for row in rows if row["committed_us"]]
    finished_late = [row["written_us"] - row["committed_us"] > 100 for row in rows[-60:]]
    assert (statistics.mean(finished_late) > 0.5) == early


def test_a_card_with_no_vblank_runs_at_the_right_speed_without_spinning(guest):
    rows = run_timed(guest, 4)
    assert ticks_a_second(rows) == pytest.approx(60, rel=0.03)
    assert len(rows) <= sum(row["ticks"] for row in rows) + 2


def test_the_self_test_runs_in_the_service_and_opens_no_menu(guest):
    """`make bench-vm ONLY=self_test` runs it to its end."""
    service = Service(guest).start()
    service.wait(screen="selector")
    guest.run("(flipcade self-test; echo status $?) &>/tmp/self-test &")
    service.wait(screen="service")
    guest.key("ctrl")
    said = wait_for(lambda: guest.run("cat /tmp/self-test"), lambda text: "status" in text)
    assert "stopped before its end\nstatus 1" in said
    service.wait(screen="selector")
