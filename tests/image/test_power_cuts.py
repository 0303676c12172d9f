"""The plug is pulled again and again during first boot."""

import os
import random
import re
import time

from card import ROOT, Card, sh
from machine import HUNG_AFTER, Machine

CUTS = int(os.environ.get("POWER_CUTS", 20))
# Slow enough for a cut to fall after any one write.
SLOW_CARD = ",throttling.iops-write=40"


def cut_after(card, writes):
    with Machine(card, disk_options=SLOW_CARD) as machine:
        deadline = time.monotonic() + HUNG_AFTER
        while machine.writes < writes:
            assert time.monotonic() < deadline, "the machine has stopped writing"
            time.sleep(0.02)


def checksum_of_root(card):
    with card.device(ROOT) as device:
        return sh("cksum", device).split()[0]


def test_first_boot_survives_power_cuts(tmp_path):
    """Each boot gets a little further than the last, until the games drive is there. The card must
    then work, and another is begun."""
    chance, cuts, ids = random.Random(1), 0, []
    while cuts < CUTS:
        card = Card.flash(tmp_path / "card")
        root, writes = checksum_of_root(card), 0
        while not card.has_games:
            writes += chance.randint(1, 8)
            cut_after(card, writes)
            cuts += 1
            print(f"cut {cuts} after {writes} writes; games drive: {card.has_games}")
        games = card.games()
        assert games["Read me.txt"].endswith(b"Cancel.\r\n") and "levels/maze" in games
        with Machine(card) as machine:
            machine.wait_for("screen=selector.*display=Virtual")
            assert machine.run("cat /run/flipcade-card/problems 2>/dev/null; true") == ""
            machine.run("test -d /srv/roms/nes && test -s /var/lib/flipcade/flipcade.db")
            ids += [machine.run("cat /etc/machine-id"), card.table["id"]]
            assert re.fullmatch("[0-9a-f]{32}", ids[-2])
        assert card.games() == games and checksum_of_root(card) == root
        card.path.unlink()
    assert len(set(ids)) == len(ids)
