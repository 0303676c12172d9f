"""Maze's best time for each level, as the card between levels shows it."""
import json

import pytest

CORRIDOR = "map\n#4#4#4#4#4\n#40S0.0P#4\n#4#4#4#4#4\nend\n"


@pytest.fixture
def finish(run, tmp_path):
    """Starts the cabinet, dawdles, walks to the portal and returns the card's row for the best."""
    (tmp_path / "levels").mkdir()

    def best_row(dawdle, level=CORRIDOR, seed=1, more=""):
        (tmp_path / "levels/mine.txt").write_text(level)
        (tmp_path / "ini").write_text(f"{more}[cabinet]\ngames = maze\n[game.maze]\n"
                                      f"levels = {tmp_path}/levels\nonly_own_levels = yes\n")
        script = f"tap p1.start\nwait 60\ntap p1.a\nwait {dawdle}\npress p1.up\nwait 150\ntexts\n"
        done = run("script", "-", "--config", tmp_path / "ini", "--data", tmp_path / "data",
                   "--seed", seed, input=script)
        texts = json.loads(done.stdout)
        row = next(text["y"] for text in texts if text["text"] in ("BEST", "NEW RECORD!"))
        return [text["text"] for text in texts if text["y"] == row]

    return best_row


def test_a_best_time_outlives_a_restart_and_the_day_and_belongs_to_its_level(finish):
    first = finish(200)
    assert first[0] == "BEST" and finish(260, seed=2) == first
    assert finish(140) == ["NEW RECORD!"]
    record = finish(200)
    assert float(record[1]) == pytest.approx(float(first[1]) - 1)
    assert finish(200, level="sky night\n" + CORRIDOR) == first
    assert finish(260) == record


def test_assisted_play_sets_no_best_time(finish):
    finish(140, more="[access]\nno_losing = yes\n")
    assert float(finish(200)[1]) > 2.5
