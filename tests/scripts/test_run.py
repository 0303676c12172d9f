"""The real cabinet's command line, where it ends before it takes any device."""

import os
import subprocess


def test_a_timing_file_that_cannot_be_written_is_named(tmp_path):
    missing = tmp_path / "missing/timing.csv"
    done = subprocess.run([os.environ["FLIPCADE"], "--config", os.devnull, "--data", tmp_path,
                           "--timing", missing], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert f"cannot write {missing}: No such file" in done.stderr
