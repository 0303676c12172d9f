"""Each of a cabinet's files is spoilt after a power cut, singly and in pairs.

By default each pair of files gets one seeded pair of faults; FLIPCADE_TEST_LONG tries them all.
"""
import itertools
import json
import os
import random
import shutil
import subprocess

import pytest

from conftest import FLIPCADE, Cabinet

GESTURE = [f"tap p1.{way}" for way in "up up down down left right left right".split()]
HOLD_FOR_SET_UP = ["press p1.down", "wait 190", "release p1.down"]
CONFIG = "[cabinet]\nservice_pin = 1112\n[coins]\nmode = coin\nunits_per_credit = 2\n"
# Root may write anywhere, unless it gives that up.
BOUND_BY_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []


def flip_a_bit(path, chance):
    data = bytearray(path.read_bytes())
    used = [at for at, byte in enumerate(data) if byte]
    if used:
        data[chance.choice(used)] ^= 1 << chance.randrange(8)
    path.write_bytes(data)


FAULTS = {
    "missing": lambda path, chance: path.unlink(),
    "empty": lambda path, chance: path.write_bytes(b""),
    "cut short": lambda path, chance: os.truncate(path, int(path.stat().st_size * chance.random())),
    "zeroed": lambda path, chance: path.write_bytes(bytes(path.stat().st_size)),
    "flipped": flip_a_bit,
    "read-only": lambda path, chance: path.chmod(0o444),
}


def options(root):
    return ["--config", root / "flipcade.ini", "--data", root / "data"]


def books(root):
    """The scores and audits, as the operator's commands print them."""
    return [subprocess.run([FLIPCADE, command, "--data", root / "data", "--format", "json"],
                           capture_output=True).stdout for command in ("scores", "audits")]


def set_up_in_the_menu(machine):
    def go_to(page):
        for _ in range(8):
            if machine.do()["page"] == page:
                return
            machine.touch(0.5, 0.95)
        pytest.fail(f"no page {page}")

    assert machine.do("wait 1", *HOLD_FOR_SET_UP)["screen"] == "setup"
    go_to("price")
    machine.do("tap p1.right")
    go_to("access")
    machine.touch(0.4, 0.19)
    for x, y in [(0.4, 0.3), (0.5, 0.3), (0.6, 0.45), (0.4, 0.58), (0.6, 0.7)]:
        machine.touch(x, y)
    machine.touch(0.5, 0.95)
    assert machine.touch(0.5, 0.95)["screen"] == "selector"


@pytest.fixture(scope="module", params=["set up in the config", "set up in the menu"])
def unplugged(request, tmp_path_factory):
    """A coin cabinet with one credit left. Its backup still has two, and lacks the last score."""
    root = tmp_path_factory.mktemp("unplugged")
    in_menu = "menu" in request.param
    (root / "flipcade.ini").write_text("; nothing is set\n" if in_menu else CONFIG)
    machine = Cabinet(*options(root))
    if in_menu:
        set_up_in_the_menu(machine)
    assert machine.do(*["tap coin1"] * (2 if in_menu else 4))["credits"] == 2
    machine.close()
    machine = Cabinet(*options(root))
    machine.until("play", doing=["tap p1.start", "wait 30"])
    machine.until("continue", "gameover", "initials", doing=["tap p1.a", "wait 60"])
    assert machine.until("selector", "attract", doing=["wait 60"])["credits"] == 1
    machine.process.kill()
    machine.close()
    return root, books(shutil.copytree(root, tmp_path_factory.mktemp("copy") / "cabinet"))


def is_another_good_config(root, original):
    changed = root / "flipcade.ini"
    before = (original / changed.name).read_bytes()
    if not changed.exists() or changed.read_bytes() in (b"", before):
        return False
    return subprocess.run([FLIPCADE, "check", "--config", changed, "--data", root / "none"],
                          capture_output=True).returncode == 0


def run_script(root, *lines):
    result = subprocess.run([*BOUND_BY_PERMISSIONS, FLIPCADE, "script", "-", *options(root)],
                            input="\n".join(lines) + "\n", capture_output=True, text=True,
                            errors="replace", check=True)
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def wrongs(root, books_before):
    """What the cabinet does wrong over two starts."""
    (start, held, menu), journal = run_script(
        root, "wait 1", "status", *HOLD_FOR_SET_UP, "status", *GESTURE, "status")
    lost = books(root) != books_before or start["credits"] != 1
    (again, played), _ = run_script(root, "wait 1", "status", "tap p1.start", "wait 2", "status")
    found = {
        "set-up offered": held["screen"] == "setup",
        "no PIN asked for": menu["page"] != "pin",
        "credit revived": max(start["credits"], again["credits"]) > 1,
        "free play": played["screen"] != "selector" and played["credits"] >= again["credits"],
        "loss not named": lost and not start["notice"],
        "loss denied": lost and "restored in full" in journal and "cannot save" not in journal,
    }
    return [wrong for wrong, happened in found.items() if happened]


@pytest.mark.parametrize("count", [1, 2], ids=["singly", "in pairs"])
def test_spoilt_files_give_nothing_away(unplugged, tmp_path, count):
    original, books_before = unplugged
    files = sorted(path.relative_to(original) for path in original.rglob("*") if path.is_file())
    assert len(files) >= 7
    chance = random.Random(count)
    failures = {}
    for names in itertools.combinations(files, count):
        choices = list(itertools.product(FAULTS, repeat=count))
        if count > 1 and not os.environ.get("FLIPCADE_TEST_LONG"):
            choices = chance.sample(choices, 1)
        for faults in choices:
            root = shutil.copytree(original, tmp_path / "cabinet")
            for name, fault in zip(names, faults):
                FAULTS[fault](root / name, chance)
            if not is_another_good_config(root, original) and (found := wrongs(root, books_before)):
                failures[", ".join(map("{} {}".format, names, faults))] = found
            shutil.rmtree(root)
    assert not failures, "\n".join(f"{case}: {found}" for case, found in failures.items())


@pytest.mark.parametrize("spoilt", [CONFIG[:CONFIG.index("= coin") + 4],
                                    CONFIG.replace("coin\n", "coin*")], ids=["cut", "joined"])
def test_a_price_that_a_spoilt_line_swallows_stays_in_force(tmp_path, spoilt):
    (tmp_path / "flipcade.ini").write_text(CONFIG)
    run_script(tmp_path, "tap coin1", "tap coin1")
    (tmp_path / "flipcade.ini").write_text(spoilt)
    for _ in range(2):
        assert run_script(tmp_path, "wait 1", "status")[0][0]["credits"] == 1
