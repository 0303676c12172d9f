"""What someone who writes levels can ask of the commands."""
import json
import pathlib
import re

import pytest

BRICKS = sorted((pathlib.Path(__file__).parents[2] / "games/bricks/levels").glob("*.txt"))[0]
CORRIDOR = "map\n#4#4#4#4#4\n#40S0.0P#4\n#4#4#4#4#4\nend\n"
SLAB = "rect 7.5 6 4.5  90 90 0  12 12  gradient red yellow\n"


@pytest.fixture
def own(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/mine.txt").write_bytes(BRICKS.read_bytes())
    config = tmp_path / "own.ini"
    config.write_text(f"[game.bricks]\nlevels = {tmp_path}/levels\nonly_own_levels = yes\n")
    return config


def test_one_file_plays_as_a_folder_with_only_that_level_does(run, own, tmp_path):
    play = ("autoplay", "bricks", "--skill", "expert", "--ticks", 12000)
    alone = run(*play, "--level", BRICKS, "--record", tmp_path / "r").stdout
    assert json.loads(alone)["level"] > 1
    assert run(*play, "--config", own).stdout == alone != run(*play).stdout
    assert run("replay", tmp_path / "r", "--level", BRICKS).stdout == alone


def test_a_game_starts_at_a_numbered_level_and_replays_from_there(run, tmp_path):
    played = run("autoplay", "box", "--level", 7, "--ticks", 60, "--record", tmp_path / "r").stdout
    assert json.loads(played)["level"] == 7
    assert run("replay", tmp_path / "r").stdout == played


@pytest.mark.parametrize("game, level, status", [("box", "0", 2), ("box", "mine.txt", 2),
                                                 ("bricks", "999", 2), ("bricks", "none.txt", 1)])
def test_a_level_that_cannot_be_played_is_named(run, game, level, status):
    done = run("autoplay", game, "--level", level)
    assert (done.returncode, done.stdout) == (status, "") and level in done.stderr


@pytest.mark.parametrize("game", ["bricks", "bugs", "maze"])
def test_the_level_in_a_games_manual_page_passes_check(run, tmp_path, game):
    page = (pathlib.Path(__file__).parents[2] / f"docs/games/{game}.md").read_text()
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/mine.txt").write_text(re.search(r"```\n(name.*?)```", page, re.S)[1])
    (tmp_path / "ini").write_text(f"[game.{game}]\nlevels = {tmp_path}/levels\n")
    done = run("check", "--config", tmp_path / "ini")
    assert (done.returncode, done.stderr) == (0, "")


def test_check_names_the_level_that_the_expert_cannot_finish(run, tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/open.txt").write_text(CORRIDOR)
    (tmp_path / "ini").write_text(f"[game.maze]\nlevels = {tmp_path}/levels\n")
    assert run("check", "--config", tmp_path / "ini").returncode == 0
    (tmp_path / "levels/blocked.txt").write_text(CORRIDOR + SLAB)
    done = run("check", "--config", tmp_path / "ini")
    assert done.returncode == 1 and "open.txt" not in done.stderr
    assert "blocked.txt:1: the expert bot cannot finish" in done.stderr
