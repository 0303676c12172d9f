"""Runs $FLIPCADE: one command at a time, or as a cabinet that a test plays line by line."""
import json
import os
import subprocess

import pytest

FLIPCADE = os.environ["FLIPCADE"]


class Cabinet:
    """`flipcade script -`, with each line sent as the test decides on it."""

    def __init__(self, *options):
        self.process = subprocess.Popen(
            [FLIPCADE, "script", "-", *map(str, options)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def do(self, *lines):
        """Runs the lines and returns the status after them."""
        self.process.stdin.write("\n".join([*lines, "status\n"]))
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def touch(self, x, y):
        return self.do(f"touch {x} {y}", "wait 3", "untouch", "wait 3")

    def until(self, *screens, doing=("wait 15",), limit=4000):
        """Repeats the lines in `doing` until one of the screens is on show."""
        for _ in range(limit):
            status = self.do(*doing)
            if status["screen"] in screens:
                return status
        pytest.fail(f"never reached {screens}: {status}")

    def close(self):
        self.process.stdin.close()
        self.process.stdout.close()
        return self.process.wait()


@pytest.fixture
def cabinet(tmp_path):
    """cabinet(config text, *options) starts a Cabinet, which must later end cleanly."""
    started = []

    def start(config="", *options):
        path = tmp_path / f"cabinet{len(started)}.ini"
        path.write_text(config)
        started.append(Cabinet("--config", path, *options))
        started[-1].config = path
        return started[-1]

    yield start
    assert all(each.close() == 0 for each in started if each.process.returncode is None)


@pytest.fixture
def run():
    """run(*arguments, input=...) returns the finished process, with its output as text."""
    def finished(*arguments, **options):
        return subprocess.run([FLIPCADE, *map(str, arguments)], capture_output=True, text=True,
                              **options)

    return finished
