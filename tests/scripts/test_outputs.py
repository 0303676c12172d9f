"""The meter, the lockout and the start lamps, as a script's status shows them."""
from test_service import choose

WIRED = ("[cabinet]\ngames = bricks, box\n"
         "[coins]\nmode = coin\ncoin1_value = 5\nunits_per_credit = 5\ncredit_limit = 3\n"
         "[outputs]\nmeter = gpio 17\nmeter_units = 2\nlockout = GPIO27 inverted\nstart2 = led x\n")
COIN = ["tap coin1", "wait 20"]


def lamps_lit(machine):
    """Over one blink."""
    return [sum(lit) for lit in zip(*(machine.do("wait 30")["lamps"] for _ in range(2)))]


def test_the_meter_counts_money_and_keeps_its_remainder(cabinet, tmp_path):
    machine = cabinet(WIRED, "--data", tmp_path)
    assert machine.do(*COIN)["meter"] == 2
    machine.do("tap service")
    assert choose(machine, "ADD A CREDIT")["meter"] == 2
    machine.close()
    assert cabinet(WIRED, "--data", tmp_path).do(*COIN)["meter"] == 3


def test_no_meter_is_owed_nothing(cabinet, tmp_path):
    machine = cabinet("[coins]\nmode = coin\n", "--data", tmp_path)
    assert machine.do(*COIN * 3)["meter"] == 0
    machine.close()
    assert cabinet(WIRED, "--data", tmp_path).do("wait 20")["meter"] == 0


def test_coins_are_locked_out_at_the_limit_when_closed_and_with_no_price(cabinet):
    machine = cabinet(WIRED + "[schedule]\nopen = 10:00-20:00\n")
    assert machine.do("clock 2027-03-05 09:00")["lockout"]
    assert not machine.do("clock 2027-03-05 10:00", *COIN * 2)["lockout"]
    assert machine.do(*COIN)["lockout"]
    assert not machine.do("tap p1.start")["lockout"]
    assert cabinet(WIRED.replace("credit = 5", "credit = 5p")).do()["lockout"]


def test_a_lamp_blinks_while_its_start_would_play(cabinet):
    machine = cabinet(WIRED)
    assert lamps_lit(machine) == [0, 0, 0, 0]
    machine.do(*COIN * 2)
    assert lamps_lit(machine) == [1, 1, 1, 1]
    machine.do("tap p1.start")
    machine.until("play")
    assert lamps_lit(machine)[:2] == [0, 1]
    machine.do("tap p2.start")
    assert lamps_lit(machine) == [0, 0, 0, 0]


def test_the_test_page_works_each_output_until_it_is_left(cabinet):
    machine = cabinet(WIRED)
    machine.do("tap service")
    status = choose(machine, "TESTS", "OUTPUT TEST", "COIN METER", "COIN LOCKOUT", "START LAMP 2")
    assert (status["meter"], status["lockout"], status["lamps"]) == (1, True, [0, 1, 0, 0])
    assert not choose(machine, "BACK")["lockout"]
    assert machine.do(*COIN)["meter"] == 3
