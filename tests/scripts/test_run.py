"""The real cabinet's command line, where it ends before it takes any device."""

import os


def test_a_timing_file_that_cannot_be_written_is_named(run, tmp_path):
    missing = tmp_path / "missing/timing.csv"
    done = run("--config", os.devnull, "--data", tmp_path, "--timing", missing)
    assert done.returncode == 1
    assert f"cannot write {missing}: No such file" in done.stderr
