"""An operator's bad day: nothing is given away, and the screen says what is wrong."""
import pytest
from test_service import COINS, PIN, give_pin

TAKE_OFFER = ["wait 1", "press p1.down", "wait 185", "release p1.down", "wait 2"]


@pytest.fixture
def start(cabinet, tmp_path):
    """start(config) stops the cabinet, even in mid-game, and starts it on the same data."""
    running = []

    def restart(config):
        if running:
            running.pop().close()
        running.append(cabinet(config, "--data", tmp_path / "data"))
        return running[0]

    return restart


def test_a_cut_game_is_refunded_once(start):
    machine = start(COINS)
    machine.do("tap coin1", "wait 2")
    for credits_left in (1, 0):
        machine.until("play", doing=["tap p1.start", "wait 15"])
        machine.do("wait 60")
        machine = start(COINS)
        assert machine.do("wait 1")["credits"] == credits_left


@pytest.mark.parametrize("seconds, credits_left", [(40, 1), (61, 0)])
def test_a_cut_game_is_refunded_only_in_its_first_minute(start, seconds, credits_left):
    machine = start(COINS)
    machine.do("tap coin1", "wait 2")
    machine.until("play", doing=["tap p1.start", "wait 15"])
    # Under the menu the game waits, so it cannot end by itself.
    machine.do("wait 5", "tap service", f"wait {seconds * 60}")
    assert start(COINS).do("wait 1")["credits"] == credits_left


def test_coins_taken_at_an_unknown_price_become_credits_once_it_is_known(start, run, tmp_path):
    machine = start(COINS + "coin1_value = 10p\nunits_per_credit = 50p\n")
    status = machine.do(*["tap coin1", "wait 2"] * 10, "tap p1.start", "wait 5")
    assert (status["screen"], status["credits"]) == ("selector", 0)
    check = run("check", "--config", machine.config, "--data", tmp_path / "data")
    assert "coins.units_per_credit is unknown, so nothing is sold" in check.stderr
    assert start(COINS + "coin1_value = 10\nunits_per_credit = 50\n").do("wait 3")["credits"] == 2


def test_an_emptied_config_gives_neither_games_nor_the_set_up(start):
    start(COINS + PIN).do("wait 1")
    status = start("").do(*TAKE_OFFER, "tap p1.start", "wait 5")
    assert status["screen"] == "selector"
    assert "the file is empty" in status["notice"]


def test_the_set_up_is_not_offered_once_a_cabinet_has_been_configured(start):
    start("[audio]\nvolume = 5\n").do("wait 1")
    assert start("# nothing\n").do(*TAKE_OFFER)["screen"] == "selector"


def test_playing_ends_the_offer(start):
    machine = start("")
    machine.until("howto", doing=["tap p1.start"])
    machine.until("selector", doing=["tap p1.back", "wait 5"], limit=10)
    assert machine.do(*TAKE_OFFER)["screen"] == "selector"


def test_offer_setup_asks_for_the_pin(start):
    machine = start(PIN + "offer_setup = yes\n")
    assert machine.do(*TAKE_OFFER)["page"] == "pin"
    status = give_pin(machine, 2)
    assert (status["screen"], status["page"]) == ("setup", "language")
