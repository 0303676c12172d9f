"""First boot's partitioning, on a loop device of this machine."""

import os
import subprocess

import pytest

from card import GAMES, SOURCE, Card, listing, sh

SCRIPT = SOURCE / "image/files/usr/lib/flipcade-card/add-games-partition"
STEPS = ("wipefs", "mkfs.exfat", "tune.exfat", "mount", "cp", "umount", "sync", "sfdisk")
# Counts the steps, and kills the script before the chosen one. FUSE stands in for the exFAT driver.
STEP = """#!/bin/sh
echo >>"$STEPS_TAKEN"
[ "$(wc -l <"$STEPS_TAKEN")" != "$CUT_AT" ] || { kill -KILL "$SCRIPT_PID"; exit 1; }
PATH=${PATH#*:}
[ "${0##*/}" != mount ] || exec mount.exfat-fuse "$3" "$4"
exec "${0##*/}" "$@"
"""


@pytest.fixture
def contents(tmp_path):
    (tmp_path / "contents/levels/maze").mkdir(parents=True)
    (tmp_path / "contents/Read me.txt").write_text("Copy games here.")
    return tmp_path / "contents"


@pytest.fixture
def first_boot(tmp_path, contents):
    """first_boot(card, cut_at) returns the finished process."""
    (tmp_path / "steps").mkdir()
    for name in STEPS:
        (tmp_path / "steps" / name).write_text(STEP)
        (tmp_path / "steps" / name).chmod(0o755)

    def boot(card, cut_at=0):
        (tmp_path / "taken").write_text("")
        loop = sh("losetup", "--find", "--show", "--partscan", card.path).strip()
        try:
            return subprocess.run(
                ["unshare", "--mount", "--pid", "--fork", "sh", "-c",
                 """mount -t tmpfs run /run; PATH=$STEPS:$PATH
                    sh -c 'SCRIPT_PID=$$ exec "$@"' - "$@"; exit""",
                 "-", SCRIPT, loop, contents], capture_output=True, text=True,
                env=os.environ | {"STEPS": str(tmp_path / "steps"), "CUT_AT": str(cut_at),
                                  "STEPS_TAKEN": str(tmp_path / "taken")})
        finally:
            left = sh("losetup", "--noheadings", "--output", "NAME", "--associated", loop).split()
            sh("losetup", "--detach", *left, loop)
    return boot


def new_card(path, size=256 << 20):
    path.write_bytes(b"")
    os.truncate(path, size)
    sh("sfdisk", path, input="label-id: 0x1\n4MiB,4MiB,c\n8MiB,4MiB,27\n12MiB,4MiB,27\n")
    with path.open("r+b") as file:
        file.seek(4 << 20)
        file.write(b"system" * (2 << 20))
    return Card(path)


def system_of(card):
    with card.path.open("rb") as file:
        return file.read(16 << 20)[512:], card.table["partitions"][:3]


def test_a_cut_before_any_step_is_made_good_by_the_next_boot(tmp_path, first_boot, contents):
    for cut_at in range(1, 100):
        card = new_card(tmp_path / "card")
        before = system_of(card)
        finished = first_boot(card, cut_at).returncode == 0
        assert card.has_games == finished
        assert first_boot(card).returncode == 0
        assert card.games() == listing(contents) and system_of(card) == before
        if finished:
            break
    assert finished and cut_at > len(STEPS)


@pytest.mark.parametrize("size", [256 << 20, 31_914_983_424, 1000 * 10**9])
def test_the_drive_fills_the_card(tmp_path, first_boot, size):
    card = new_card(tmp_path / "card", size)
    assert first_boot(card).returncode == 0
    games = card.table["partitions"][GAMES - 1]
    assert games["type"] == "7" and games["start"] * 512 == 16 << 20
    assert 0 <= size - (games["start"] + games["size"]) * 512 < 4 << 20


@pytest.mark.parametrize("kind", ["7", "c", "83", "5"])
def test_an_existing_partition_is_never_formatted(tmp_path, first_boot, kind):
    card = new_card(tmp_path / "card")
    sh("sfdisk", "--append", card.path, input=f"100MiB,20MiB,{kind}")
    before = sh("cksum", card.path)
    assert first_boot(card).returncode == 0
    assert sh("cksum", card.path) == before


def test_a_card_with_no_room_says_so(tmp_path, first_boot):
    card = new_card(tmp_path / "card", 32 << 20)
    assert "no room for games" in first_boot(card).stderr and not card.has_games


def test_two_cards_get_different_ids(tmp_path, first_boot):
    ids = set()
    for name in "ab":
        card = new_card(tmp_path / name)
        first_boot(card)
        with card.device(GAMES) as device:
            ids |= {card.table["id"], sh("blkid", "-p", "-o", "value", "-s", "UUID", device)}
    assert len(ids) == 4
