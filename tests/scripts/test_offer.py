"""Choosing the games on offer from the menu, and the music's own volume."""
import wave

from test_service import choose, move_to


def games_on_offer(machine):
    games = [machine.do("wait 5")["game"]]
    while (game := machine.do("tap p1.down")["game"]) != games[0]:
        games.append(game)
    return games


def turn_over(machine, *titles):
    machine.do("tap service")
    choose(machine, "GAME OPTIONS", "GAMES ON OFFER")
    for title in titles:
        move_to(machine, title)
        machine.do("tap p1.right")
    assert machine.do("tap service", "wait 5")["screen"] == "selector"


def test_the_menu_hides_and_adds_games_and_keeps_the_last(cabinet, tmp_path):
    config = "[cabinet]\ngames = racer, box\n"
    machine = cabinet(config, "--data", tmp_path / "data")
    turn_over(machine, "RACER", "BOX")
    assert games_on_offer(machine) == ["box"]
    turn_over(machine, "MAZE")
    assert machine.close() == 0
    assert games_on_offer(cabinet(config, "--data", tmp_path / "data")) == ["box", "maze"]


def test_music_has_a_volume_of_its_own(run, tmp_path):
    def peak(percent, script):
        (tmp_path / "a.ini").write_text(f"[audio]\nmusic_volume = {percent}\n")
        run("script", "-", "--config", tmp_path / "a.ini", "--wav", tmp_path / "a.wav",
            input=script, check=True)
        with wave.open(str(tmp_path / "a.wav")) as sound:
            return max(memoryview(sound.readframes(sound.getnframes())).cast("h"))

    assert peak(100, "wait 60\n") > 2 * peak(50, "wait 60\n") > 0
    assert peak(0, "wait 60\n") == 0
    assert peak(0, "wait 30\ntap p1.down\nwait 30\n") > 500
