"""Usage, in the guest: first_flip.py SETTLING_SECONDS COMMAND...

Starts a program from a cold cache. Prints the seconds until its second buffer is on screen, since
the first may be a modeset's blank one, and then its /proc/PID/status once it has settled."""
import os
import re
import subprocess
import sys
import time
from pathlib import Path

STATE = Path("/sys/kernel/debug/dri/0/state")
PATIENCE_SECONDS = 100


def shown_buffer():
    return re.search(r"fb=(\d+)", STATE.read_text())[1]


seen = {"0", shown_buffer()}
wanted = len(seen) + 2
os.sync()
Path("/proc/sys/vm/drop_caches").write_text("3")
start = time.monotonic()
with subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, stdout=sys.stderr) as program:
    try:
        while len(seen) < wanted:
            if program.poll() is not None or time.monotonic() > start + PATIENCE_SECONDS:
                sys.exit(f"{sys.argv[2]} showed nothing")
            time.sleep(0.005)
            seen.add(shown_buffer())
        print(time.monotonic() - start)
        time.sleep(float(sys.argv[1]))
        print(Path(f"/proc/{program.pid}/status").read_text())
    finally:
        program.kill()
