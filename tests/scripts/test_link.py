"""Linked cabinets as real processes, on loopback or in a network namespace of the test's own."""
import collections
import json
import math
import os
import pathlib
import random
import select
import socket
import subprocess
import threading
import time

import pytest

FLIPCADE = os.environ["FLIPCADE"]
# A port that one test frees may go to another that runs beside it, so they share no key.
KEY = f"a long shared phrase {os.getpid()}"
COIN = ("tap coin1", "wait 10")


def link_config(port, key=KEY):
    return f"[link]\nkey = {key}\nrelay = 127.0.0.1:{port}\n"


@pytest.fixture
def spawn(tmp_path):
    """spawn(config text, *arguments) starts a process, which is killed if it outlives the test."""
    started = []

    def start(config, *arguments):
        path = tmp_path / f"process{len(started)}.ini"
        path.write_text(config)
        started.append(subprocess.Popen(
            [FLIPCADE, *map(str, arguments), "--config", path], cwd=tmp_path, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def relay(spawn):
    process = spawn(link_config(1), "relay", "--listen", "127.0.0.1:0")
    process.port = int(process.stdout.readline().split(":")[1].split(",")[0])
    return process


class BadNetwork:
    """Stands between cabinets and the relay. It delays, reorders and loses datagrams, and with
    `noisy` adds altered and cut ones, and old ones of that cabinet's, from either direction.
    Another cabinet's could cross two handshakes, which delays joining by seconds at random."""

    def __init__(self, relay_port, round_trip, noisy=False, loss=0.05):
        self.loss = loss
        self.relay, self.delay, self.noisy = ("127.0.0.1", relay_port), round_trip / 2, noisy
        self.front = self.open()
        self.port = self.front.getsockname()[1]
        self.backs, self.flights, self.seen = {}, [], {}
        self.random = random.Random(1)
        self.running = True
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.running = False
        self.thread.join()
        for each in [self.front, *self.backs.values()]:
            each.close()

    @staticmethod
    def open():
        opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        opened.bind(("127.0.0.1", 0))
        return opened

    def carry(self, cabinet, way, data, to):
        if self.noisy:
            altered = bytearray(data)
            altered[self.random.randrange(len(data))] ^= 1 << self.random.randrange(8)
            self.seen.setdefault(cabinet, []).append(data)
            for fake in altered, data[:len(data) // 2], self.random.choice(self.seen[cabinet]):
                way.sendto(fake, to)
        if self.random.random() >= self.loss:
            due = time.monotonic() + self.delay + self.random.uniform(0, 0.025)
            self.flights.append((due, way, data, to))

    def receive(self, source):
        data, sender = source.recvfrom(4096)
        if source is not self.front:
            cabinet, = (address for address, back in self.backs.items() if back is source)
            self.carry(cabinet, self.front, data, cabinet)
            return
        if sender not in self.backs:
            self.backs[sender] = self.open()
        self.carry(sender, self.backs[sender], data, self.relay)

    def run(self):
        while self.running:
            for source in select.select([self.front, *self.backs.values()], [], [], 0.004)[0]:
                self.receive(source)
            self.flights.sort(key=lambda flight: flight[0])
            while self.flights and self.flights[0][0] <= time.monotonic():
                _, way, data, to = self.flights.pop(0)
                way.sendto(data, to)


def bots(spawn, port, cabinets, ticks, *more):
    return [spawn(link_config(port), "autoplay", "box", "--linked", cabinets, "--ticks", ticks,
                  "--record", f"{port}-{index}.rec", *more) for index in range(cabinets)]


def await_match(folder, cabinets):
    """Each opens its recording as the match starts."""
    deadline = time.monotonic() + 30
    while len(list(folder.glob("*.rec"))) < cabinets:
        assert time.monotonic() < deadline
        time.sleep(0.05)


def ending(process, timeout=60):
    output, errors = process.communicate(timeout=timeout)
    assert process.returncode == 0, errors
    return json.loads(output), errors


@pytest.mark.parametrize("round_trip, noisy", [(0, True), (0.05, False), (0.15, False)])
def test_four_cabinets_end_on_one_hash_over_a_bad_network(spawn, relay, run, tmp_path, round_trip,
                                                          noisy):
    with BadNetwork(relay.port, round_trip, noisy) as network:
        endings = [ending(each) for each in bots(spawn, network.port, 4, 90)]
    result = endings[0][0]
    assert endings == [(result, "")] * 4, str(endings)
    assert result["ticks"] == 90 and len(result["score"]) == 4
    assert json.loads(run("replay", tmp_path / f"{network.port}-0.rec").stdout) == result


def test_no_cabinet_is_dropped_at_20_percent_loss(spawn, relay):
    """`make soak-link` sets the length. If the bots' game ends sooner, they play another."""
    ticks_left = round(float(os.environ.get("LINK_MINUTES", 0.1)) * 3600)
    with BadNetwork(relay.port, 0.05, loss=0.2) as network:
        while ticks_left > 0:
            cabinets = bots(spawn, network.port, 4, ticks_left, "--skill", "expert")
            endings = [ending(each, 60 + ticks_left / 60) for each in cabinets]
            result = endings[0][0]
            print(result)
            assert endings == [(result, "")] * 4, str(endings)
            ticks_left -= result["ticks"]


class PingLosingNetwork(BadNetwork):
    """Once the match is under way, loses every datagram that asks ENet to acknowledge it."""
    playing = False

    def carry(self, cabinet, way, data, to):
        if not (self.playing and data[0] & 0x80):
            way.sendto(data, to)


def test_a_cabinet_stays_while_turns_flow_though_no_ping_gets_through(spawn, relay, tmp_path):
    with PingLosingNetwork(relay.port, 0) as network:
        cabinets = bots(spawn, network.port, 2, 480)
        await_match(tmp_path, 2)
        network.playing = True
        first, second = map(ending, cabinets)
    assert first == second and first[1] == ""


class BunchingNetwork(BadNetwork):
    """Hands the cabinet what the relay sends only once a second, all together."""

    def carry(self, cabinet, way, data, to):
        due = math.ceil(time.monotonic()) if way is self.front else 0
        self.flights.append((due, way, data, to))


def test_turns_that_come_with_the_start_are_counted_and_recorded(spawn, relay, run, tmp_path):
    with BunchingNetwork(relay.port, 0) as network:
        late, prompt = (spawn(link_config(port), "autoplay", "box", "--linked", 2, "--ticks", 5,
                              "--record", f"{port}.rec") for port in (network.port, relay.port))
        result, errors = ending(late)
    assert (result, errors) == ending(prompt) and result["ticks"] == 5
    assert json.loads(run("replay", tmp_path / f"{network.port}.rec").stdout) == result


def test_a_bot_takes_a_killed_cabinets_seat(spawn, relay, tmp_path):
    """It hangs on opening its recording, so it falls silent in time however late the kill is."""
    os.mkfifo(tmp_path / f"{relay.port}-0.rec")
    killed, *others = bots(spawn, relay.port, 3, 260)
    await_match(tmp_path, 3)
    killed.kill()
    first, second = map(ending, others)
    assert first == second and "a cabinet has left, so a bot plays seat" in first[1]


def test_cabinets_finish_against_bots_when_the_relay_is_killed(spawn, relay, tmp_path):
    cabinets = bots(spawn, relay.port, 2, 600, "--players", 2)
    await_match(tmp_path, 2)
    relay.kill()
    for result, errors in map(ending, cabinets):
        assert result["ticks"] == 600 and errors.count("the relay is lost") == 2


def seats_in_play(status):
    return sum(lives > 0 for lives in status["lives"])


def test_cabinets_in_different_languages_link(spawn, relay, cabinet):
    """The relay compares their hashes, and the bot's would say if they fell out of step."""
    russian = cabinet("[cabinet]\ngames = bugs\nlanguage = ru\n" + link_config(relay.port))
    german = spawn("[cabinet]\nlanguage = de\n" + link_config(relay.port), "autoplay", "bugs",
                   "--linked", 2, "--ticks", 120)
    russian.until("lobby", doing=("tap p1.start",))
    assert seats_in_play(russian.until("play", doing=("tap p1.a",))) == 2
    russian.do("wait 150")
    result, errors = ending(german)
    assert (result["ticks"], errors) == (120, "")


def test_a_wrong_key_does_not_get_in(spawn, relay, cabinet):
    stranger = cabinet("[cabinet]\ngames = box\n" + link_config(relay.port, KEY.upper()))
    stranger.until("lobby", doing=("tap p1.start",))
    pair = bots(spawn, relay.port, 2, 30)
    status = stranger.until("play")
    assert "does not answer" in status["notice"] and seats_in_play(status) == 1
    assert [len(ending(each)[0]["score"]) for each in pair] == [2, 2]


def test_cabinets_find_each_other_on_a_lan(tmp_path):
    """Each is in a namespace of its own, joined to the other by a cable and with no gateway."""
    if subprocess.run("unshare -rn ip link add near type veth peer name far".split()).returncode:
        pytest.skip("this machine does not let a user make network namespaces")
    (tmp_path / "lan.ini").write_text(f"[link]\nkey = {KEY}\n")
    lan = subprocess.run(["unshare", "-rn", "sh", "-ec", """
        play='ip link set lo up; ip addr add $1/24 dev $0; ip link set $0 up
              exec "$FLIPCADE" autoplay box --linked 2 --ticks 60 --config lan.ini'
        mkfifo made cabled
        unshare -n sh -ec "echo >made; read _ <cabled; $play" far 10.0.0.2 &
        read _ <made
        ip link add near type veth peer name far netns $!
        echo >cabled
        sh -ec "$play" near 10.0.0.1
        wait $!"""], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert lan.returncode == 0, lan.stderr
    first, second = map(json.loads, lan.stdout.splitlines())
    assert first == second and len(first["score"]) == 2


def sockets_of(process):
    """A file that is closed meanwhile is no socket."""
    return [fd for fd in pathlib.Path(f"/proc/{process.pid}/fd").iterdir() if fd.is_socket()]


def test_with_no_key_there_is_no_socket_and_no_lobby(cabinet, relay, run):
    alone = cabinet(f"[cabinet]\ngames = box\n[link]\nrelay = 127.0.0.1:{relay.port}\n")
    assert alone.do("tap p1.start", "tap p1.start")["screen"] == "play"
    assert sockets_of(alone.process) == []
    for command in ["relay"], ["autoplay", "box", "--linked", 2]:
        refused = run(*command, "--config", alone.config)
        assert refused.returncode == 1 and "`key` under [link]" in refused.stderr


def paid_up(cabinet, relay, more="", games="box", options=()):
    """Its virtual clock races while it waits for others, so attract mode would change its game."""
    started = cabinet(f"[cabinet]\nname = Corner\ngames = {games}\nattract_after = 0\n"
                      "[coins]\nmode = coin\n" + link_config(relay.port) + more, *options)
    assert started.do(*COIN)["credits"] == 1
    return started


def together(cabinets, done, doing=("wait 2",)):
    """Ticks the cabinets side by side until done(*statuses)."""
    deadline = time.monotonic() + 30
    while not done(*(statuses := [each.do(*doing) for each in cabinets])):
        assert time.monotonic() < deadline, statuses
    return statuses


class CountingNetwork(BadNetwork):
    """Loses nothing, and counts the relay's messages to each cabinet."""
    ENET_ONLY_SIZE = 48

    def __init__(self, relay_port):
        super().__init__(relay_port, 0)
        self.answers = collections.Counter()

    def carry(self, cabinet, way, data, to):
        way.sendto(data, to)
        wants_ack = data[0] & 0x80
        if way is self.front and not wants_ack and len(data) > self.ENET_ONLY_SIZE:
            self.answers[cabinet] += 1

    def settle(self, cabinets):
        """Ticks them until the relay has heard what each wants, and then told each the outcome."""
        for _ in "heard", "told":
            self.answers.clear()
            together(cabinets, lambda *_: len(cabinets) == sum(
                count >= 3 for count in list(self.answers.values())))


@pytest.fixture
def network(relay):
    with CountingNetwork(relay.port) as counting:
        yield counting


def enter_lobby(player, control="p1.start"):
    status = player.do(f"tap {control}", f"tap {control}")
    assert (status["screen"], status["credits"]) == ("lobby", 0)


def test_a_waiting_game_is_joined_paid_for_and_played_on_each_cabinet(cabinet, network):
    host, guest = paid_up(cabinet, network), paid_up(cabinet, network, games="bricks, box")
    guest.do("wait 320")
    network.settle([host, guest])
    enter_lobby(host)
    together([host, guest], lambda _, status: status["game"] == "box", doing=("wait 1",))
    enter_lobby(guest, "p3.start")
    network.settle([host, guest])
    host.do("tap p1.a")
    guest.do("tap p3.a")
    for status in together([host, guest], lambda *both: all(s["screen"] == "play" for s in both)):
        assert seats_in_play(status) == 2 and status["credits"] == 0

    assert guest.close() == 0
    status, = together([host], lambda status: status["notice"])
    assert status["notice"] == "Corner has left: the computer plays on"
    assert status["screen"] == "play"


def test_a_second_seats_score_is_kept_and_its_credit_spent(cabinet, relay, spawn, run, tmp_path):
    data = ("--data", tmp_path / "data")
    player = paid_up(cabinet, relay, "[cabinet]\nidle_exit = 1\n", "box, bricks", data)
    player.do("wait 320")
    spawn(link_config(relay.port), "autoplay", "bricks", "--linked", 2)
    together([player], lambda status: status["game"] == "bricks", doing=("wait 1",))
    enter_lobby(player)
    together([player], lambda status: status["score"][1] > 0, doing=("tap p1.a",))
    score = player.until("gameover")["score"][1]
    assert player.until("selector")["credits"] == 0
    assert f",{score}," in run("scores", "--format", "csv", *data).stdout


def test_a_lobby_that_loses_its_relay_gives_the_credit_back(cabinet, relay, network):
    pair = [paid_up(cabinet, network), paid_up(cabinet, network)]
    network.settle(pair)
    for each in pair:
        enter_lobby(each)
    network.settle(pair)
    relay.kill()
    status = pair[0].until("selector", "play")
    assert status["notice"] == "The link was lost before the game began"
    assert pair[0].do("wait 5")["credits"] == 1


def test_a_lone_player_starts_by_itself_or_leaves_with_the_credit(cabinet, relay):
    lone = paid_up(cabinet, relay)
    enter_lobby(lone)
    status = lone.do("tap p1.b", "wait 5")
    assert (status["screen"], status["credits"]) == ("selector", 1)
    enter_lobby(lone)
    status = lone.until("play", limit=20)
    assert (status["credits"], status["notice"]) == (0, "")


def test_a_difference_is_named_and_the_credit_given_back(cabinet, network):
    host = paid_up(cabinet, network)
    guest = paid_up(cabinet, network, "[game.box]\ndifficulty = hard\n", games="bricks, box")
    guest.do("wait 320")
    network.settle([host, guest])
    enter_lobby(host)
    together([host, guest], lambda _, status: status["game"] == "box", doing=("wait 1",))
    enter_lobby(guest)
    network.settle([host, guest])
    status = guest.do("tap p1.b", "wait 5")
    assert status["credits"] == 1
    assert status["screen"] == "selector"
    assert status["notice"] == "The difficulty setting is hard here and normal on Corner"
