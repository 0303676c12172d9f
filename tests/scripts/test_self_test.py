"""The self-test in the service menu. A script has no real frames, so every time in it is zero."""
import subprocess

from test_service import COINS, choose

GAMES = ["bricks", "racer", "tunnel", "bugs", "maze", "box"]


def test_the_report_leaves_by_stick_and_by_qr_code(cabinet, tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    (tmp_path / "sticks/one").mkdir(parents=True)
    machine = cabinet("[cabinet]\nname = Private\n", "--data", tmp_path / "data")
    machine.do("tap service")
    assert choose(machine, "TESTS", "SELF-TEST")["page"] == "self_test"
    assert machine.do("wait 3500")["page"] == "self_test"
    assert machine.do("wait 120")["page"] == "self_test_result"
    choose(machine, "QR CODE")
    machine.do(f"shot {tmp_path}/qr.png", "tap p1.a")
    choose(machine, "SAVE TO A USB STICK")
    machine.do("wait 3")
    choose(machine, "SAVE")
    machine.do("wait 3")

    saved, = (tmp_path / "sticks/one/flipcade-exports").glob("* self-test.txt")
    report = saved.read_text()
    assert [line.split()[0] for line in report.splitlines()[-6:]] == GAMES
    assert "from 480x270" in report and "Private" not in report
    assert report == subprocess.check_output(
        ["zbarimg", "-q", "--raw", "--oneshot", "-Sbinary", tmp_path / "qr.png"],
        stderr=subprocess.DEVNULL, text=True)


def test_a_coin_stops_it_and_is_counted(cabinet):
    machine = cabinet(COINS)
    machine.do("tap service")
    choose(machine, "TESTS", "SELF-TEST")
    status = machine.do("wait 200", "tap coin1", "wait 10")
    assert (status["page"], status["credits"]) == ("tests", 1)
