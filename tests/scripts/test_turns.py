"""The games that players take turns at, through `flipcade script`."""
import pytest


@pytest.mark.parametrize("game", ["tunnel", "maze"])
def test_two_players_each_get_their_turn_and_are_offered_a_rematch(cabinet, game):
    running = cabinet(f"[cabinet]\ngames = {game}\nidle_exit = 0\n[coins]\nmode = coin\n")
    running.do("tap coin1", "tap coin1", "tap p1.start", "tap p2.start")
    running.do("press p1.up", "press p2.up")
    status = running.until("continue", doing=["wait 60"])
    assert status["credits"] == 0 and min(status["score"][:2]) > 0
    running.until("rematch")
    assert running.until("selector")["credits"] == 0
