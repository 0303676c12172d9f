"""`flipcade status`, and real cabinets publishing to Mosquitto on loopback."""
import json
import os
import shutil
import socket
import subprocess
import time

import pytest

from conftest import FLIPCADE

MOSQUITTO = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
COINS = "[coins]\nmode = coin\nunit_value = £0.50\n"


def eventually(probe):
    for _ in range(1200):
        if result := probe():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


@pytest.fixture
def spawn():
    processes = []

    def start(*command, **options):
        processes.append(subprocess.Popen(list(map(str, command)), text=True, **options))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


class Broker:
    def __init__(self, folder, spawn):
        self.folder, self.spawn = folder, spawn
        # Bound without listening, which keeps the port from others and lets Mosquitto share it.
        self.holder = socket.socket()
        self.holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.holder.bind(("127.0.0.1", 0))
        self.port = self.holder.getsockname()[1]
        for name in ("broker", "stranger"):
            subprocess.run(f"openssl req -x509 -newkey ed25519 -nodes -keyout {name}.key -out "
                           f"{name}.crt -subj /CN={name} -addext subjectAltName=IP:127.0.0.1",
                           shell=True, check=True, cwd=folder, capture_output=True)
        subprocess.run(["mosquitto_passwd", "-b", "-c", folder / "users", "route", "a #phrase"],
                       check=True)
        (folder / "conf").write_text(
            f"user root\nlistener {self.port} 127.0.0.1\ncertfile {folder}/broker.crt\n"
            f"keyfile {folder}/broker.key\npassword_file {folder}/users\nlog_type all\n")
        self.start()

    def start(self):
        with open(self.folder / "log", "a") as log:
            self.process = self.spawn(MOSQUITTO, "-c", self.folder / "conf", stderr=log)

    def section(self, signer="broker"):
        return (f"[mqtt]\nbroker = 127.0.0.1\nport = {self.port}\ninterval = 1\nusername = route\n"
                f'password = "a #phrase"\nca_file = {self.folder}/{signer}.crt\n')

    def retained(self, topic):
        lines = subprocess.run(
            ["mosquitto_sub", "-h", "127.0.0.1", "-p", str(self.port), "-u", "route", "-P",
             "a #phrase", "--cafile", self.folder / "broker.crt", "-i", "owner", "-v", "-W", "1",
             "--retained-only", "-t", topic], capture_output=True, text=True).stdout.splitlines()
        return dict(line.split(" ", 1) for line in lines if " " in line)

    def cabinets(self):
        """Each one's name, takings and whether it is online."""
        topics = self.retained("flipcade/#")
        return sorted((status["cabinet"], status["takings"], topics.get(topic[:-6] + "online"))
                      for topic in topics if topic.endswith("/status")
                      for status in [json.loads(topics[topic])])


@pytest.fixture
def broker(tmp_path, spawn):
    started = Broker(tmp_path, spawn)
    yield started
    started.holder.close()


@pytest.fixture
def site(tmp_path, run):
    """site(name, config, coins) drops the coins, and returns that cabinet's options."""
    def make(name, config, coins):
        (tmp_path / f"{name}.ini").write_text(f"[cabinet]\nname = {name}\n{COINS}{config}")
        options = ["--config", tmp_path / f"{name}.ini", "--data", tmp_path / name]
        assert run("script", "-", *options, input="tap coin1\n" * coins).returncode == 0
        return options

    return make


def test_status_tells_a_running_cabinet_from_a_stopped_one(site, run, spawn):
    options = site("Bar", "", 3)
    stopped = run("status", "--format", "json", *options)
    assert (stopped.returncode, json.loads(stopped.stdout)["running"]) == (1, False)
    spawn(FLIPCADE, *options, stdin=subprocess.DEVNULL)
    eventually(lambda: run("status", *options).returncode == 0)
    status = json.loads(run("status", "--format", "json", *options).stdout)
    assert (status["cabinet"], status["screen"], status["credits"]) == ("Bar", "selector", 3)
    assert (status["takings"], status["currency"], status["takings_in_box"]) == (1.5, "£", 1.5)


def test_a_route_is_seen_through_a_restart_of_the_broker(site, spawn, broker):
    sites = [site("Bar", broker.section(), 3), site("Pier", broker.section(), 1)]
    cabinets = [spawn(FLIPCADE, *options, stdin=subprocess.DEVNULL) for options in sites]
    publishers = [spawn(FLIPCADE, "publish", *options) for options in sites]
    eventually(lambda: broker.cabinets() == [("Bar", 1.5, "online"), ("Pier", 0.5, "online")])

    broker.process.kill()
    cabinets[1].kill()
    cabinets[1].wait()
    site("Pier", broker.section(), 4)
    broker.process.wait()
    broker.start()
    eventually(lambda: broker.cabinets() == [("Bar", 1.5, "online"), ("Pier", 2.5, "offline")])
    found = [json.loads(text) for text in broker.retained("homeassistant/#").values()]
    assert len({entity["unique_id"] for entity in found}) == len(found) == 20
    assert {(entity["device"]["name"], entity["unit_of_measurement"]) for entity in found
            if entity["name"] == "Takings"} == {("Bar", "£"), ("Pier", "£")}

    publishers[0].kill()
    eventually(lambda: broker.cabinets()[0] == ("Bar", 1.5, "offline"))
    assert "SUBSCRIBE from flipcade" not in (broker.folder / "log").read_text()


def test_a_broker_with_the_wrong_certificate_is_told_nothing(site, spawn, broker):
    publisher = spawn(FLIPCADE, "publish", *site("Bar", broker.section("stranger"), 1),
                      stderr=subprocess.PIPE)
    assert any("TLS" in line for line in publisher.stderr)
    assert "flipcade" not in (broker.folder / "log").read_text().replace(str(broker.folder), "")
