"""The plug is pulled at random moments while coins and scores arrive. What the cabinet had shown,
by its status line, must be there at the next boot, once. The meter and the broker must agree."""

import contextlib
import json
import os
import random
import threading
import time
from dataclasses import dataclass

import route
from harness import Device, GuestError, Service, wait_for

CUTS = int(os.environ.get("POWER_CUTS", 2))
PATIENCE = 240
CREDIT_LIMIT = 999
CONFIG = f"""[cabinet]
games = bricks
continues = no
attract_after = 0
idle_exit = 0
[coins]
mode = coin
credit_limit = {CREDIT_LIMIT}
[controls]
coin1 = BTN_NORTH
[game.bricks]
lives = 1
{route.CONFIG}"""
FILES = {"etc/flipcade.ini": CONFIG}
KERNEL_OPTIONS = "systemd.mask=systemd-logind.service systemd.mask=getty.target"
SMALL_SCREEN = "virtio-gpu-pci,id=gpu,xres=320,yres=240"
PANEL = Device("Test panel", 0x045E, 0x028E, phys="usb-test-1/input0",
               keys=["BTN_SOUTH", "BTN_NORTH", "BTN_START"],
               axes={"ABS_X": (-32768, 32767), "ABS_Y": (-32768, 32767)})
BOOT_CUT_EVERY = 5
# As parts of a visit. Only coins arrive in the half minute between, in which no game can end.
AT_THE_START, AT_THE_END = (0, 0.1), (0.85, 1.25)
LATE_CUT_EVERY = 6


@dataclass
class Books:
    """What a cabinet that has just started says that it holds."""

    credits: int
    coins: int
    turns: int
    refunds: int
    scores: list


def read_books(service):
    service.wait(PATIENCE, screen="selector", display="Virtual-1")
    assert service.show("NRestarts") == "0"
    credits = int(service.status()["credits"])
    # The refund of a game that was cut short may still be on its way to the disk.
    audit = wait_for(
        lambda: json.loads(service.guest.run("flipcade audits --format json"))["lifetime"],
        lambda audit: audit["coins"] - audit["units_spent"] + audit["units_refunded"] == credits,
        PATIENCE)
    scores = json.loads(service.guest.run("! ls /var/lib/flipcade | grep damaged >&2 &&"
                                          "flipcade scores --format json"))
    return Books(credits, audit["coins"], audit["units_spent"] - audit["units_refunded"],
                 audit["refunds"],
                 [(row["score"], row["time"]) for row in scores if row["table"] == "all_time"])


class Visit:
    """A player who feeds in coins and plays one game, and remembers what was shown."""

    def __init__(self, service, before):
        self.service, self.before = service, before
        self.coins_dropped = self.coins_shown = 0
        self.screens = set()
        self.started = False
        self.panel = service.guest.plug(PANEL)
        service.wait(PATIENCE, controls=1)

    def look(self):
        status = self.service.status()
        self.screens.add(status["screen"])
        paid = self.screens != {"selector"}
        self.coins_shown = int(status["credits"]) + paid - self.before.credits

    def step(self, chance):
        if self.coins_dropped < CREDIT_LIMIT // CUTS and chance.random() < 0.6:
            self.coins_dropped += 1
            self.panel.tap("BTN_NORTH", hold=0.03)
        self.look()
        if self.coins_shown and not self.started:
            self.started = True
            self.panel.tap("BTN_START")
        elif self.screens & {"howto", "play"} and not self.screens & {"initials", "scores"}:
            self.panel.play({"BTN_SOUTH": 1, "ABS_X": -32768}, 0.05, {"BTN_SOUTH": 0})

    def check(self, after):
        before = self.before
        turns, refunds = after.turns - before.turns, after.refunds - before.refunds
        new = [score for score in after.scores if score not in before.scores]
        assert self.coins_shown <= after.coins - before.coins <= self.coins_dropped
        assert bool(self.screens & {"initials", "scores"}) <= turns <= self.started
        assert 0 <= refunds <= self.started - turns
        assert ("initials" in self.screens) <= len(new) <= turns
        best_ten = sorted((points for points, _ in before.scores + new), reverse=True)[:10]
        assert [points for points, _ in after.scores] == best_ten


@contextlib.contextmanager
def power_cut_after(guest, seconds):
    """The body runs until the power goes, or else the cut is waited for."""
    pulled = threading.Event()
    timer = threading.Timer(seconds, lambda: (pulled.set(), guest.power_cut()))
    timer.start()
    try:
        yield
    except (GuestError, OSError, ValueError):
        if not pulled.is_set():
            raise
    finally:
        timer.join()


def seconds_taken(work):
    began = time.monotonic()
    work()
    return time.monotonic() - began


def test_power_cuts_lose_and_double_nothing():
    chance = random.Random(1)
    with route.Cabinet("power-cuts", [SMALL_SCREEN], FILES, KERNEL_OPTIONS) as guest:
        service = Service(guest)
        books = read_books(service)

        # The first cut comes as a score shows, and tells how long a visit takes on this machine.
        visit = Visit(service, books)
        visit_seconds = seconds_taken(lambda: wait_for(
            lambda: visit.step(chance) or visit.screens, {"initials"}.issubset, PATIENCE))
        guest.power_cut()
        cuts, cuts_checked, repeated_pulses = 1, 0, 0
        while True:
            boot_seconds = seconds_taken(guest.power_on)
            books = read_books(service)
            gained = guest.settled_meter(books.coins) - books.coins - repeated_pulses
            repeated_pulses += gained
            print(f"cut {cuts}: saw {sorted(visit.screens)} and {visit.coins_shown} of "
                  f"{visit.coins_dropped} coins; back in {boot_seconds:.0f} s with "
                  f"{books.coins} coins, {books.turns} turns, {books.refunds} refunds, and the "
                  f"meter {repeated_pulses} ahead", flush=True)
            visit.check(books)
            assert 0 <= gained <= cuts - cuts_checked
            cuts_checked = cuts
            if cuts >= CUTS:
                break
            visit = Visit(service, books)
            moment = chance.uniform(*(AT_THE_END if cuts % LATE_CUT_EVERY == 0 else AT_THE_START))
            with power_cut_after(guest, moment * visit_seconds):
                while guest.running:
                    visit.step(chance)
            cuts += 1
            if (cuts + 1) % BOOT_CUT_EVERY == 0 and cuts < CUTS:
                with power_cut_after(guest, chance.uniform(0.6, 1) * boot_seconds):
                    guest.power_on()
                cuts += 1
