"""A recording ends in the same state on x86-64, arm64 and armhf, whichever of them made it."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

NATIVE = Path(os.environ["FLIPCADE"])
MACHINES = {"native": [NATIVE]} | {
    arch: [NATIVE.parent / arch / "emulate", NATIVE.parent / arch / "flipcade"]
    for arch in ("arm64", "armhf")}
REGISTRY = Path(__file__).parents[2] / "games/registry.def"
GAMES = [name for name in re.findall(r"^GAME\((\w+)\)", REGISTRY.read_text(), re.MULTILINE)
         if (REGISTRY.parent / name).is_dir()]


def outcome(machine, *words):
    output = subprocess.check_output([*MACHINES[machine], *map(str, words)], text=True)
    return json.loads(output.splitlines()[-1])


def test_the_registry_has_games():
    assert GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("recorder, skill, seed", [("native", "expert", 1), ("armhf", "novice", 2)])
def test_a_recording_replays_alike_everywhere(game, recorder, skill, seed, tmp_path):
    recording = tmp_path / "recording"
    played = outcome(recorder, "autoplay", game, "--skill", skill, "--seed", seed,
                     "--ticks", 5 * 60 * 60, "--record", recording)
    assert played["ticks"] > 0
    for machine in MACHINES:
        assert outcome(machine, "replay", recording) == played, machine
