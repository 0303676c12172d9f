"""Debian's own cores, each with a program from tests/cores/roms.py."""
import zipfile

import pytest
from PIL import Image

from cores.roms import ROMS

RED, BLUE = 0, 2


@pytest.fixture(autouse=True)
def lenient_sanitizer(monkeypatch):
    """Beetle PCE passes memory from new[] to free()."""
    monkeypatch.setenv("ASAN_OPTIONS", "alloc_dealloc_mismatch=0")


@pytest.mark.parametrize("core", ROMS)
def test_it_previews_plays_from_a_zip_takes_input_saves_and_resumes(cabinet, run, tmp_path, core):
    def colour(*lines):
        assert machine.do(*lines, f"shot {tmp_path}/shot.png")["screen"] == "program"
        pixel = Image.open(tmp_path / "shot.png").convert("RGB").getpixel((320, 240))
        return pixel.index(max(pixel)) if max(pixel) > 100 else None

    name, make = ROMS[core]
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr(name, make())
    if "is not installed" in run("try", archive.filename, "--core", core, "--ticks", 0).stderr:
        pytest.skip("this release of Debian lacks the core")
    config = f"[cabinet]\ngames = x\n[program.x]\ncore = {core}\nfile = {archive.filename}\n"
    counts = []
    for mode in ("coin", "free", "free"):
        machine = cabinet(f"{config}[coins]\nmode = {mode}\n", "--size", "640x480",
                          "--data", tmp_path / "data")
        assert colour("tap coin1", "wait 30", "tap p1.a", "wait 20") == BLUE
        assert colour("press p1.b", "wait 5") == RED
        assert machine.close() == 0
        counts += [path.read_bytes()[0] for path in tmp_path.rglob("game.srm")]
    assert core == "mednafen_pce_fast" or counts[1:] == [(counts[0] + 1) % 256] * 2
