"""The plug is pulled again and again during first boot."""

import itertools
import os
import re
import time

from card import DATA, ROOT, Card, sh
from machine import HUNG_AFTER, Machine

CUTS = int(os.environ.get("POWER_CUTS", 20))
WRITES_BETWEEN_CUTS = 3
# Slow enough for a cut to fall after any one write.
SLOW_CARD = ",throttling.iops-write=40"


def cut_after(card, writes):
    with Machine(card, disk_options=SLOW_CARD, counted=False) as machine:
        deadline = time.monotonic() + HUNG_AFTER
        while machine.writes < writes:
            assert time.monotonic() < deadline, "the machine has stopped writing"
            time.sleep(0.02)


def checksum_of_root(card):
    with card.device(ROOT) as device:
        return sh("cksum", device).split()[0]


def has_books(card):
    """debugfs leaves the journal for the next boot to replay."""
    with card.device(DATA) as device:
        return "flipcade.db" in sh("debugfs", "-c", "-R", "ls lib/flipcade", device).split()


def cut_until(card, done, first):
    """Each boot starts from what the last left, and gets a little further. Returns the count."""
    for cuts, writes in enumerate(itertools.count(first, WRITES_BETWEEN_CUTS), 1):
        cut_after(card, writes)
        print(f"cut after {writes} writes: games {card.has_games}, books {has_books(card)}")
        if done(card):
            return cuts


def test_first_boot_survives_power_cuts(tmp_path):
    cuts, ids = 0, []
    while cuts < CUTS:
        card = Card.flash(tmp_path / "card")
        root = checksum_of_root(card)
        cuts += cut_until(card, lambda card: card.has_games, first=1 + len(ids))
        cuts += cut_until(card, has_books, first=1 + len(ids))
        games = card.games()
        assert games["Read me.txt"].endswith(b"Cancel.\r\n") and "levels/maze" in games
        ids.append(card.table["id"])
    assert len(set(ids)) == len(ids)

    with Machine(card) as machine:
        machine.wait_for("screen=selector.*display=Virtual")
        assert machine.run("cat /run/flipcade-card/problems 2>/dev/null; true") == ""
        machine.run("test -d /srv/roms/nes && test -s /var/lib/flipcade/flipcade.db")
        machine.screen("after-power-cuts")
        storage = machine.run("flipcade doctor | sed -n '/^Storage/,/^Board/p'")
        assert "/var/lib/flipcade" in storage and "PROBLEM" not in storage
        assert re.fullmatch("[0-9a-f]{32}", machine.run("cat /etc/machine-id"))
    assert checksum_of_root(card) == root
