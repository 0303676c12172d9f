#!/usr/bin/python3 -B
"""Usage: seed.py FOLDER. The seeds that a shell cannot easily write."""
import contextlib
import io
import itertools
import sqlite3
import struct
import sys
import zipfile
from pathlib import Path

from PIL import Image

RELEASED = Path("tests/data/2.0.0")
HOURS = ["Mon-Thu 16:00-23:00, Fri-Sat 16:00-02:00", "daily 9-17:30", "Sat, Sun 4pm-2am"]
KEYS = "p1.start=KEY_ENTER, p1.a=KEY_LEFTCTRL+KEY_ENTER, quit=KEY_F10"
SYSTEM = f"""[system]
time_zone = Europe/London
wifi_name = "Bar ; 1"
wifi_password = a "long" phrase
wifi_country = gb
ssh_key = ssh-ed25519 {"A" * 68} me
"""
SECTIONS = [SYSTEM, *(f"[schedule]\nopen = {hours}\nspecial = {hours}" for hours in HOURS),
            "[coins]\nmode = coin\nunit_value = 0,50 €\nbundle = 3 for 1 €",
            "[contest]\nname = Cup\ngame = bricks\nfrom = 2027-03-05\nto = 2027-04-01",
            "[outputs]\nmeter = gpio 17\nlockout = gpio 17 inverted\nstart1 = led start",
            f"[program.nes]\ncore = x\nkeys = {KEYS}\noptions = a=b, c=\"d, e\""]
INFO = """display_name = "Arcade (X)"
supported_extensions = "nes|fds"
systemid = mame
license = "Non-commercial"
hw_render = "false"
savestate_features = "basic"
firmware0_desc = "a.bin (Japan)"
firmware0_path = "a.bin"
firmware0_opt = "false"
"""


def picture(kind, mode, **options):
    file = io.BytesIO()
    Image.linear_gradient("L").resize((24, 100)).convert(mode).save(file, kind, **options)
    return file.getvalue()


def archive(method, *names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as packed:
        for name in names:
            packed.writestr(name, name * 3)
    return file.getvalue()


def core_memory(width, height, rate):
    """From the reply on, as src/cores/shared.h lays it out."""
    reply = struct.pack("9i6Bq", width, height, 13333, 1, 16666666, rate, 800, 0, 2, *[1] * 6, 9)
    option = struct.pack("64s64s64s2048s", b"shade", b"Shade", b"dark", b"light|dark")
    return reply + struct.pack("256s256si", b"Saved", b"No game", 2) + option * 2


def books():
    """Each table with its numbers at their highest, and presses that lead to one of the pages."""
    tours = itertools.cycle([
        "ox", "x", "o.........", "ocS.S.", "ocdS.S.", "cddS.S.",
        *(f"om{'d' * row}A{'d' * inner}AADA" for row in (0, 3, 4, 5, 7) for inner in range(4))])
    uri = f"file:{RELEASED}/data/flipcade.db?immutable=1"
    with contextlib.closing(sqlite3.connect(uri, uri=True)) as database:
        for edits, in database.execute(
                "SELECT group_concat(t.name || ' ' || c.name || ' 0 2^48', char(10)) FROM"
                " sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE c.type = 'INTEGER'"
                " AND c.name != 'slot' GROUP BY t.name").fetchall() * 3:
            yield f"{edits}\n\n{next(tours)}"
    yield "scores initials 1 Ж\nboards game 2 racer\nscores slot 3 9\n\nox........."
    yield "menu_settings key 1 coins.bundle\nmenu_settings value 1 3 for 5\n\nocS"
    yield "remembered value 0 1:2\nwinners period 1 2031-W52\naudit_days name 1 x\n\nox"


SEEDS = {
    "settings": [*SECTIONS, (RELEASED / "flipcade.ini").read_text()],
    "values": [*HOURS, "£0.10\n3 for £1", "0,50 zł\n3 for 5", "gpio 17 inverted", "led a",
               "a=b, c=\"d, e\"",
               struct.pack("256sii256si4s", b"/srv", 90, 70, b"hw:0", 2, b"a\0b"),
               *(struct.pack("iiq64s128s", task, 1, 1 << 31, b"12AB", name) for task, name in
                 enumerate([b"a.csv", b"Bar", b"Bar", b"Bar", b"", b"", b"Asia/Tokyo"]))],
    "files": ["i" + INFO, "s" + SYSTEM, "uMY GAMES", b"l\0\5x\1\7y",
              *(f"b{text}\n; The end of the settings.\n" for text in SECTIONS),
              b"g" + (RELEASED / "data/last-good-1.txt").read_bytes(),
              b"e" + (RELEASED / "data/essentials-1").read_bytes()[8:],
              *(b"p" + picture("PNG", mode) for mode in ("1", "P", "LA", "RGBA", "I")),
              *(b"p" + picture("JPEG", mode, progressive=mode == "RGB")
                for mode in ("L", "RGB", "CMYK"))],
    "folder": [picture("JPEG", "RGB")],
    "archive": [archive(zipfile.ZIP_STORED, "a/Pokémon.nes", "../b.cue", "c/", ".d.m3u"),
                archive(zipfile.ZIP_DEFLATED, "a.bin", "..\\b.m3u")],
    "core_memory": [core_memory(256, 240, 44100), core_memory(3, 700, 8000)],
    "books": books(),
}

for fuzzer, seeds in SEEDS.items():
    for number, seed in enumerate(seeds):
        (Path(sys.argv[1]) / fuzzer / f"seed-{number}").write_bytes(
            seed if isinstance(seed, bytes) else seed.encode())
