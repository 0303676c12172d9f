"""A collection as people keep it, through `flipcade library` and the cabinet."""
import json
import os
import shutil
import sqlite3
import unicodedata

import pytest
from PIL import Image

from cores import probe
from test_languages import shown, texts
from test_service import choose

COINS = "[coins]\nmode = coin\n"
COIN = ("tap coin1", "wait 2")
NES = "[program.nes]\ncommand = true {file}\n"
# The library looks at the disk every two seconds.
LOOK = "wait 130"
GAMELIST = """<?xml version="1.0"?>
<alternativeEmulator><label>Other</label></alternativeEmulator>
<gameList>
<!-- <game><path>./a.nes</path><name>Commented out</name></game> -->
<folder><path>./sub</path><name>No game</name></folder>
<game id="1"><path>./a.nes</path><name>Café &amp; Co & Sons</name>
  <desc><![CDATA[Up </game> & away]]></desc><image>./art/x.png</image>
  <releasedate>19870213T000000</releasedate><players>1-4</players><favorite>true</favorite></game>
<game><path>./b.nes</path><name>Broken</name><desc>1 < 2</desc></game>
<game><path>/home/pi/RetroPie/roms/nes/sub/c.nes</path><name>Deep</name></game>
<game><path>.\\d.nes</path><hidden>true</hidden></game>
<game><path>./gone.nes</path><name>Gone</name></game>
</gameList>
"""


class Collection:
    def __init__(self, folder, run):
        self.top, self.run = folder / "roms", run
        self.config = f"[library]\nfolders = {self.top}\n"
        self.top.mkdir()

    def add(self, *names, text=b"-"):
        for name in names:
            (self.top / name).parent.mkdir(parents=True, exist_ok=True)
            (self.top / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.top / names[0]

    def command(self, more, *options):
        (self.top.parent / "c.ini").write_text(self.config + more)
        result = self.run("library", "--config", self.top.parent / "c.ini", "--data",
                          self.top.parent / "data", *options, errors="replace")
        assert result.returncode == 0, result.stderr
        return result

    def games(self, more=NES):
        return json.loads(self.command(more, "--format", "json").stdout)

    def titles(self, more=NES):
        return [game["title"] for game in self.games(more)]


@pytest.fixture
def roms(tmp_path, run, monkeypatch):
    """With a stand-in for one core and for MAME, and a folder for sticks."""
    for name in ("cores", "sticks"):
        (tmp_path / name).mkdir()
    (tmp_path / "cores/genesis_plus_gx_libretro.so").touch()
    (tmp_path / "cores/mame").write_text(f"""#!/bin/sh
[ "$1" = -listfull ] && exec echo 'moonb   "Moon Base (World, set 1)"'
echo "$@" >{tmp_path}/ran""")
    (tmp_path / "cores/mame").chmod(0o755)
    monkeypatch.setenv("LIBRETRO_DIRECTORY", str(tmp_path / "cores"))
    monkeypatch.setenv("PATH", f"{tmp_path}/cores:{os.environ['PATH']}")
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    return Collection(tmp_path, run)


def wheel(machine):
    titles = [machine.do("wait 4")["title"]]
    while (title := machine.do("tap p1.down")["title"]) != titles[0]:
        titles.append(title)
    return titles


def turn_to(machine, title):
    for _ in range(40):
        if machine.do()["title"] == title:
            return
        machine.do("tap p1.down")
    pytest.fail(f"no card {title}")


def play(machine, title):
    turn_to(machine, title)
    assert machine.do("press p1.a", "wait 1", "release p1.a")["screen"] == "program"
    return machine.until("selector", doing=["wait 2"])


def in_library_menu(machine, *labels):
    machine.do("tap service")
    choose(machine, "LIBRARY", *labels)
    assert machine.do("tap service", "wait 4")["screen"] == "selector"


def test_systems_are_known_by_any_front_ends_name_and_get_what_is_installed(roms):
    roms.add("Genesis/One.md", "megadrive/Two.zip", "megadrive/README.md", "MAME/moonb.zip",
             "MAME/neogeo.zip", "MAME/qsound_hle.zip", "MAME/unheard.zip", "MAME/moonb/a.chd",
             "vectrex/Three.vec", "lynx/readme.txt", "odd/x.bin", "bios/x.bin", "Loose.gen")
    assert [(game["system"], game["title"]) for game in roms.games("")] == [
        ("megadrive", "Loose"), ("arcade", "Moon Base"), ("megadrive", "One"), ("megadrive", "Two")]
    said = roms.command("").stdout
    assert "megadrive: 3 found, 3 on offer, run by genesis_plus_gx" in said
    assert "neogeo.zip: a BIOS or device set" in said and "odd: no system has that name" in said
    assert "vectrex: left out" in said and "vecx" in said and "lynx: left out" not in said


@pytest.mark.parametrize("bios", ("roms/bios", "roms/BIOS", "bios", "BIOS"))
@pytest.mark.parametrize("section", ("", "[program.megadrive]\ncore = genesis_plus_gx\n"))
def test_check_knows_a_found_systems_core_and_firmware(roms, run, tmp_path, bios, section):
    (tmp_path / "cores/genesis_plus_gx_libretro.info").write_text(
        'license = "Non-commercial"\nfirmware0_path = "boot.rom"\nfirmware0_opt = "false"\n')
    roms.add("megadrive/deep/down/One.md", "gamegear/readme.txt")
    roms.command(section + COINS)
    said = run("check", "--config", tmp_path / "c.ini").stderr
    assert "program.megadrive.core: the firmware boot.rom is missing" in said
    assert "forbids commercial use" in said and "gamegear" not in said
    (tmp_path / bios).mkdir()
    (tmp_path / bios / "boot.rom").touch()
    assert "boot.rom" not in run("check", "--config", tmp_path / "c.ini").stderr


def test_a_game_in_a_sub_folder_starts_with_retropies_firmware(roms, cabinet, run, tmp_path):
    shutil.copy(probe.CORE, tmp_path / "cores/genesis_plus_gx_libretro.so")
    (tmp_path / "cores/genesis_plus_gx_libretro.info").write_text(
        'firmware0_path = "boot.rom"\nfirmware0_opt = "false"\n')
    roms.add("../BIOS/boot.rom")
    game = roms.add("megadrive/deep/down/One.md", text="-")
    machine = cabinet(roms.config + "[cabinet]\ngames = megadrive\n")
    assert machine.do("wait 4", "tap p1.a", "wait 20")["screen"] == "program"
    tried = run("try", game, "--config", machine.config, "--ticks", 1)
    assert json.loads(tried.stdout)["core"] == "genesis_plus_gx"


def test_csv_marks_only_what_a_spreadsheet_would_misread(roms):
    roms.add("nes/=1.nes", "nes/Ёж.nes")
    assert roms.command(NES, "--format", "csv").stdout.splitlines()[1:] == [
        f"nes,'=1,{roms.top}/nes/=1.nes", f"nes,Ёж,{roms.top}/nes/Ёж.nes"]


def test_an_arcade_set_is_run_by_mame_from_the_folder_that_holds_it(roms, cabinet, tmp_path):
    folder = roms.add("arcade/shooters/moonb.zip").parent
    play(cabinet(roms.config + "[cabinet]\ngames = arcade\n"), "Moon Base")
    assert (tmp_path / "ran").read_text().startswith(f"moonb -rompath {folder};{folder}/..;")


def test_a_section_with_its_own_folder_keeps_to_it(roms):
    roms.add("nes/best/Good.nes", "nes/Other.nes", "megadrive/Mine.md")
    sections = (f"{NES}folder = {roms.top}/nes/best\n"
                f"[program.sega]\ncommand = true\nfolder = {roms.top}/megadrive\n")
    assert [(game["system"], game["title"]) for game in roms.games(sections)] == [
        ("nes", "Good"), ("sega", "Mine")]


def test_each_disc_game_is_one_card_and_litter_is_none(roms):
    roms.add("psx/Saga.m3u",
             text="\ufeff#EXTM3U\r\ndiscs\\Saga (Disc 1).CUE\r\n./discs/b.chd|Two\r\n")
    roms.add("psx/discs/Saga (Disc 1).cue", text='FILE "C:\\rips\\data one.bin" BINARY\n')
    roms.add("psx/discs/data one.bin", "psx/discs/b.chd", "psx/Racer/game.cue", "psx/Solo.cue",
             "psx/Solo (Track 02).bin", "psx/Solo.srm", "psx/Solo.zip", "psx/Bare.bin",
             "psx/SCPH1001.BIN", "psx/[BIOS] Console (Japan).zip", "psx/._Solo.cue",
             "psx/Thumbs.db", "psx/saves/x.bin", "psx/System Volume Information/y.bin")
    (roms.top / "psx/discs/round").symlink_to("..")
    os.mkfifo(roms.top / "psx/Pipe.cue")
    found = ["Bare", "Racer", "Saga", "Solo"]
    assert roms.titles("[program.psx]\ncommand = true\n") == found
    section = f"[program.x]\ncommand = true\nfolder = {roms.top}/psx\n"
    assert roms.titles(section + "pattern = .cue .M3U .bin\n") == found


def test_order_is_a_persons_and_tags_show_only_where_they_tell_games_apart(roms):
    roms.add(*(f"nes/{name}.nes" for name in (
        "Moon 10 (USA) [!]", "moon 2 (Europe)", "Moon (USA)", "Moon (Japan)", "Moon (Proto)",
        unicodedata.normalize("NFD", "Ébène"), "Ezra_Jones", "Łódź", "1942", "10-Yard",
        "Zed (Hack)", "a/Twin", "b/Twin", "'Splosion", "caf\udce9")))
    assert roms.titles() == [
        "10-Yard", "1942", "café", "Ébène", "Ezra Jones", "Łódź", "Moon (Japan)", "Moon (Proto)",
        "Moon (USA)", "moon 2", "Moon 10", "'Splosion", "Twin (a)", "Twin (b)", "Zed (Hack)"]


@pytest.mark.parametrize("encoding, ending", [
    ("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_lists_read_the_same_however_they_were_saved(roms, encoding, ending):
    def saved(text):
        return text.replace("\n", ending).encode(encoding)

    roms.add(*(f"nes/{name}.nes" for name in ("a", "b", "sub/c", "d", "e", "f", "g")))
    roms.add("nes/art/x.png")
    roms.add("nes/gamelist.xml", text=saved(GAMELIST))
    roms.add("romlists/nes.txt", text=saved(
        '#Name;Title;Emulator\na;Second best\ne;"Été; ""Hot""";nes;;1991;;;2\n'))
    roms.add("nes/listfull.txt", text=saved('Name:  Description:\nf     "Fête; Noël"\n'))
    roms.add("nes/romlist.txt", text=saved("g\tGee\tnes\t\t1990\n"))
    games = roms.games()
    assert [game["title"] for game in games] == [
        "Broken", "Café & Co & Sons", "Deep", 'Été; "Hot"', "Fête; Noël", "Gee"]
    assert [games[1][key] for key in ("year", "players", "favourite", "picture")] == [
        1987, 4, True, f"{roms.top}/nes/art/x.png"]
    assert (games[3]["year"], games[3]["players"]) == (1991, 2)


def test_a_fault_in_a_list_is_named_by_its_line(roms):
    roms.add("nes/b.nes")
    roms.add("nes/gamelist.xml", text=GAMELIST)
    assert "gamelist.xml:9: not well-formed" in roms.command(NES).stdout


@pytest.mark.parametrize("best, worse", [
    ("nes/Moon _ Star (USA).jpg", "nes/Moon & Star.png"),
    ("nes/images/Moon & Star (USA)-image.png", "nes/images/Moon & Star (USA)-marquee.png"),
    ("nes/media/screenshots/moon & star (usa).JPEG", "nes/media/covers/Moon & Star (USA).png"),
    ("thumbnails/Nintendo - Nintendo Entertainment System/Named_Snaps/Moon _ Star (Europe).png",
     "nes/images/Moon.png"),
    ("../ES-DE/downloaded_media/nes/miximages/Moon & Star (USA).png",
     "pictures/gb/Moon & Star.png"),
])
def test_the_best_picture_is_found_under_each_scrapers_name(roms, best, worse):
    roms.add("nes/Moon & Star (USA).nes", best, worse)
    assert roms.games()[0]["picture"] == f"{roms.top}/{best}"


def test_every_kind_of_picture_keeps_its_colour(roms, cabinet, tmp_path):
    folder = roms.add(*(f"nes/{name}.nes" for name in "abcde")).parent
    Image.new("RGB", (900, 700), (100,) * 3).save(folder / "a.jpg", progressive=True)
    Image.new("L", (50, 40), 100).save(folder / "b.png", "JPEG")
    Image.new("I;16", (50, 40), 100 * 257).save(folder / "c.png")
    Image.new("RGBA", (300, 300), (100, 100, 100, 255)).save(folder / "d.png")
    Image.new("L", (1, 1), 100).convert("P").save(folder / "e.png")
    machine = cabinet(roms.config + NES + "[cabinet]\ngames = nes\n")
    for name in "abcde":
        machine.do("wait 15", f"shot {tmp_path}/shot.png", "tap p1.down")
        with Image.open(tmp_path / "shot.png") as shot:
            assert shot.convert("RGB").getpixel((345, 110)) == (100,) * 3, name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_description_on_show_is_the_games_own(roms, cabinet, tmp_path, encoding):
    def story(first, second):
        roms.add("nes/gamelist.xml", text="".join(
            f"<game><path>{name}.nes</path><desc>{text}</desc></game>"
            for name, text in (("b", first), ("a", second))).encode(encoding))
        cabinet(roms.config + NES + "[cabinet]\ngames = nes\n", "--seed", 1).do(
            "wait 20", f"shot {tmp_path}/shot.png")
        return (tmp_path / "shot.png").read_bytes()

    roms.add("nes/a.nes", "nes/b.nes")
    assert story("x", "Mine") == story("long " * 3000, "Mine") != story("x", "Other")


def test_limits_are_named(roms):
    roms.add("nes/" + "d/" * 8 + "Deep.nes", "nes/" + "d/" * 9 + "Deeper.nes")
    os.truncate(roms.add("nes/gamelist.xml"), (128 << 20) + 1)
    said = roms.command(NES).stdout
    assert "more than 8 folders deep" in said and "larger than 128 MiB" in said
    assert roms.titles() == ["Deep"]


def test_games_come_and_go_and_an_empty_folder_is_not_on_offer(roms, cabinet):
    roms.add("nes/notes.txt")
    machine = cabinet(roms.config + NES)
    built_in = wheel(machine)
    assert "nes" not in built_in
    game = roms.add("nes/sub/New.nes")
    machine.do(LOOK)
    assert wheel(machine) == [*built_in, "nes"]
    turn_to(machine, "nes")
    assert machine.do("tap p1.a")["title"] == "New"
    game.unlink()
    assert machine.do(LOOK)["title"] == built_in[0]


def test_favourites_and_plays_outlive_the_index_and_no_game_is_touched(roms, cabinet, tmp_path):
    def stamps():
        return {path: path.stat().st_ctime_ns for path in roms.top.rglob("*")}

    def start():
        return cabinet(roms.config + NES + "[cabinet]\ngames = box, nes\n",
                       "--data", tmp_path / "data")

    def folder(title):
        turn_to(machine, title)
        machine.do("tap p1.a")
        turn_to(machine, "Back")
        titles = wheel(machine)[1:]
        machine.do("tap p1.b")
        return titles

    roms.add("nes/A.nes", "nes/B.nes", "nes/C.nes")
    before = stamps()
    machine = start()
    machine.do("wait 4", "tap p1.down", "tap p1.a")
    for title in "BBA":
        play(machine, title)
    turn_to(machine, "C")
    machine.do("tap p2.c")
    machine.close()
    for spoil in (lambda index: None, lambda index: index.write_bytes(b"junk" * 999), os.remove):
        spoil(tmp_path / "data/library.db")
        machine = start()
        machine.do("wait 4")
        assert [folder(name) for name in ("Favourites", "Recent", "Most played")] == [
            ["C"], ["A", "B"], ["B", "A"]]
        machine.close()
    assert stamps() == before


def test_the_index_is_shown_first_and_then_checked_against_the_disk(roms, cabinet, tmp_path):
    def first_titles():
        machine = cabinet(roms.config + NES + "[cabinet]\ngames = nes\n",
                          "--data", tmp_path / "data")
        titles = {machine.do("wait 1")["title"]: None for _ in range(6)}
        machine.close()
        return [title for title in titles if title != "nes"]

    game = roms.add("nes/Old.nes")
    assert first_titles() == ["Old"]
    game.rename(game.with_name("New.nes"))
    assert first_titles() == ["Old", "New"]
    index = sqlite3.connect(tmp_path / "data/library.db", isolation_level=None)
    index.execute("UPDATE games SET file = 'Wrong.nes'")
    index.close()
    assert first_titles() == ["New"]


def test_in_coin_mode_a_new_system_waits_and_keeps_its_price(roms, cabinet, tmp_path):
    roms.add("genesis/One.md")
    machine = cabinet(roms.config + COINS, "--data", tmp_path / "data")
    assert "Mega Drive" not in wheel(machine)
    in_library_menu(machine, "MEGA DRIVE", "ON OFFER", "PRICE IN CREDITS")
    assert "Mega Drive" in wheel(machine)
    machine.close()
    assert roms.games(COINS)[0]["offered"]
    machine = cabinet(roms.config + COINS + "[program.megadrive]\ncommand = true\n",
                      "--data", tmp_path / "data")
    machine.do("wait 4")
    turn_to(machine, "megadrive")
    status = machine.do(*COIN, "tap p1.a", "tap p1.c", "tap p1.a")
    assert (status["screen"], status["title"], status["credits"]) == ("selector", "One", 1)
    assert not roms.games(COINS)[0]["favourite"]


def test_the_operator_hides_games_or_offers_a_chosen_few(roms, cabinet):
    roms.add(*(f"nes/{name}.nes" for name in "ABCD"))
    roms.add("nes/gamelist.xml", text="<game><path>D.nes</path><hidden>true</hidden></game>")
    machine = cabinet(roms.config + NES + "[cabinet]\ngames = nes\n")
    assert wheel(machine) == ["A", "B", "C"]
    in_library_menu(machine, "NES", "HIDE GAMES", "B", "D")
    assert wheel(machine) == ["A", "C", "D"]
    in_library_menu(machine, "NES", "CHOOSE GAMES", "C", "D")
    in_library_menu(machine, "OFFER")
    assert wheel(machine) == ["C", "D"]


def test_each_game_has_its_own_plays_takings_and_refunds(roms, cabinet, run, tmp_path):
    roms.add("nes/Good.nes", text="sleep 99")
    roms.add("nes/Bad.nes", text="exit 1")
    machine = cabinet(roms.config + "[program.nes]\ncommand = sh {file}\nidle_exit = 20\n"
                      "[cabinet]\ngames = nes\n" + COINS, "--data", tmp_path / "data")
    machine.do("wait 4", "tap p1.a", *COIN)
    play(machine, "Bad")
    machine.do("tap p1.b")
    play(machine, "Good")
    machine.close()
    audits = json.loads(run("audits", "--data", tmp_path / "data", "--format", "json").stdout)
    assert [(each["title"], each["plays"], each["units_spent"], each["units_refunded"])
            for each in audits["lifetime"]["library"]] == [("Bad", 1, 1, 1), ("Good", 1, 1, 0)]
    assert audits["lifetime"]["games"]["nes"]["plays"] == 2


def test_a_sticks_games_appear_and_pulling_it_mid_game_is_safe(roms, cabinet, tmp_path):
    machine = cabinet(roms.config + "[program.nes]\ncommand = sh {file}\n")
    roms.add("../sticks/12AB/RetroPie/roms/NES/Away.nes", text="sleep 99")
    (tmp_path / "sticks/12AB/RetroPie/roms/NES/Link.nes").symlink_to(machine.config)
    machine.do(LOOK)
    turn_to(machine, "nes")
    machine.do("tap p1.a")
    assert wheel(machine) == ["Away", "Back"]
    machine.do("tap p1.a", "wait 40")
    (tmp_path / "sticks/12AB").rename(tmp_path / "pulled")
    status = machine.do(LOOK)
    assert (status["screen"], status["title"]) == ("program", "Away")
    machine.do("tap service")
    machine.until("selector")
    assert "nes" not in wheel(machine)


@pytest.mark.parametrize("guard", [COINS, "[cabinet]\nservice_pin = 1112\n"])
def test_a_guarded_cabinet_reads_no_stick_unasked(roms, cabinet, guard):
    roms.add("../sticks/12AB/nes/Away.nes")
    assert "nes" not in wheel(cabinet(roms.config + NES + guard))
    assert roms.titles(NES + guard) == [] and roms.titles() == ["Away"]


def test_accepting_one_stick_accepts_no_other(roms, cabinet):
    roms.add("../sticks/12AB/nes/Mine.nes", "../sticks/34CD/nes/Theirs.nes", "nes/Home.nes")
    machine = cabinet(roms.config + NES + COINS + "[cabinet]\ngames = nes\n")
    assert wheel(machine) == ["Home"]
    in_library_menu(machine, "12AB")
    assert wheel(machine) == ["Home", "Mine"]


@pytest.mark.parametrize("runner", ["core = genesis_plus_gx", "command = true {file}"])
def test_a_system_that_has_a_section_has_no_card_while_its_stick_is_out(roms, cabinet, runner):
    game = roms.add("../sticks/12AB/megadrive/Mine.md")
    machine = cabinet(f"{roms.config}[cabinet]\ngames = box, megadrive\n"
                      f"[program.megadrive]\n{runner}\n")
    assert len(wheel(machine)) == 2
    shutil.rmtree(game.parents[1])
    machine.do(LOOK)
    assert len(wheel(machine)) == 1


def test_a_section_that_runs_its_files_takes_none_from_a_stick(roms):
    roms.add("../sticks/12AB/nes/Code.nes")
    assert roms.titles("[program.nes]\ncommand = {file}\n") == []


def test_a_folder_may_be_named_as_the_selector_names_its_system(roms):
    roms.add("mega drive/Hedgehog.bin")
    assert [game["system"] for game in roms.games()] == ["megadrive"]


@pytest.mark.parametrize("folder, system", [
    ("Super Nintendo", "snes"), ("GameBoy Color", "gbc"), ("game_boy", "gb"),
    ("Sega Genesis", "megadrive"), ("TurboGrafx-16", "pcengine"), ("Neo-Geo Pocket", "ngp")])
def test_a_folder_may_have_an_everyday_name(roms, folder, system):
    roms.add(f"{folder}/One.zip")
    assert [game["system"] for game in roms.games(f"[program.{system}]\ncommand = true\n")] == [
        system]


def test_a_listed_folder_may_be_a_systems_own(roms):
    roms.add("NES/Packed.zip", "NES/Plain.nes", "NES/games/Deep.zip")
    roms.config = f"[library]\nfolders = {roms.top}/NES/\n"
    assert roms.titles() == ["Deep", "Packed", "Plain"]
    shutil.rmtree(roms.top / "NES/games")
    roms.add("NES/roms/megadrive/Other.zip")
    assert [(game["system"], game["title"]) for game in roms.games()] == [
        ("megadrive", "Other"), ("nes", "Packed"), ("nes", "Plain")]


def test_an_empty_file_has_no_card_until_it_is_filled(roms, cabinet):
    roms.add("nes/Whole.nes")
    game = roms.add("nes/Coming.nes", "nes/Nothing.zip", text="")
    assert "Coming.nes: it is empty" in roms.command(NES).stdout
    machine = cabinet(roms.config + NES + "[cabinet]\ngames = nes\n")
    assert wheel(machine) == ["Whole"]
    game.write_text("-")
    machine.do(LOOK)
    assert wheel(machine) == ["Whole", "Coming"]


def test_games_of_one_title_are_told_apart_by_what_differs_in_their_paths(roms):
    roms.add("nes/a/disk/game.nes", "nes/b/disk/game.nes", "nes/all/a/x/Twin.nes",
             "nes/all/b/x/Twin.nes", "nes/all/b/y/Twin.nes", "nes/all/b/y/Twin.fds",
             "nes/s/Top.nes", "nes/s/s/Top.nes")
    assert roms.titles() == ["disk (a)", "disk (b)", "Top", "Top (s)", "Twin (a/x)", "Twin (b/x)",
                             "Twin (b/y) (.fds)", "Twin (b/y) (.nes)"]


def test_a_save_follows_the_system_and_the_whole_path_within_it(roms, cabinet, tmp_path):
    def count_after_playing(title):
        machine = cabinet(f"{roms.config}[cabinet]\ngames = nes\n"
                          f"[program.nes]\ncore = {probe.CORE}\n", "--data", tmp_path / "data")
        machine.do("wait 4")
        turn_to(machine, title)
        machine.do("tap p1.a", "wait 20", "tap p1.b")
        assert machine.close() == 0
        return {str(path.relative_to(tmp_path / "data/saves")): probe.count_in(path.read_bytes())
                for path in (tmp_path / "data").rglob("*.srm")}

    roms.add("nes/a/disk/game.nes", "nes/b/disk/game.nes", "nes/Top.nes")
    for title in ("disk (a)", "disk (b)", "Top"):
        count_after_playing(title)
    (tmp_path / "sticks/12AB").mkdir()
    (roms.top / "nes").rename(tmp_path / "sticks/12AB/NES")
    count_after_playing("Top")
    assert count_after_playing("disk (b)") == {
        "nes/a/disk/game.nes/game.srm": 1, "nes/b/disk/game.nes/game.srm": 2,
        "nes/Top.nes/Top.srm": 2}


def test_the_rail_has_the_letters_that_the_titles_have(roms, cabinet):
    roms.add(*(f"nes/{name}.nes" for name in (
        "1942", "Zed", "Ωμέγα", "арбуз", "Атака", "Ёж", "Ель", "Искра", "«Йети»", "Яма")))
    machine = cabinet(roms.config + NES + "[cabinet]\ngames = nes\n")
    machine.do("wait 20")
    rail = sorted((text["x"], text["y"], text["text"]) for text in texts(machine)
                  if len(text["text"]) == 1)
    assert "".join(letter for _, _, letter in rail) == "#ZΩАЕИЙЯ"
    assert [machine.do("tap p1.right")["title"] for _ in range(8)] == [
        "Zed", "Ωμέγα", "арбуз", "Ёж", "Искра", "«Йети»", "Яма", "1942"]
    assert machine.touch(rail[5][0] / 480, rail[5][1] / 270)["title"] == "Искра"


@pytest.mark.parametrize("system, keys, cost", [
    ("nes", "", "1 CREDIT = 5 MIN"), ("nes", "time_per_credit = 0", "1 CREDIT"),
    ("nes", "time_per_credit = 90\nprice = 2", "2 CREDITS = 90 SEC"),
    ("nes", "coins = forward", "1 CREDIT"), ("nes", "price = 0", "FREE"),
    ("neogeo", "", "1 CREDIT")])
def test_a_card_says_how_much_time_its_price_buys(roms, cabinet, system, keys, cost):
    roms.add(f"{system}/One.zip")
    machine = cabinet(f"{roms.config}{COINS}[cabinet]\ngames = {system}\n"
                      f"[program.{system}]\ncore = {probe.CORE}\n{keys}\n")
    machine.do("wait 4")
    assert cost in shown(machine)


@pytest.mark.parametrize("runner, prompt, hint", [
    (f"core = {probe.CORE}", "PRESS THE SWITCH", "Choose QUIT to end a game"),
    ("command = true\none_switch = yes", "PRESS THE SWITCH", "Hold the switch to leave"),
    ("command = true", "PRESS START", "Left and right jump by letter")])
def test_a_player_with_one_switch_is_asked_for_nothing_else(roms, cabinet, runner, prompt, hint):
    roms.add("nes/One.nes")
    machine = cabinet(f"{roms.config}[access]\none_switch = yes\n[cabinet]\ngames = nes\n"
                      f"[program.nes]\n{runner}\n")
    machine.do("wait 20")
    assert {prompt, hint} <= set(shown(machine))


@pytest.mark.parametrize("config, problem, status", [
    ("[library]\nfolders = roms, nope", "library.folders: nope: No such file", 0),
    ("[library]\nfolders = c.ini", "library.folders: c.ini is a file, not a folder", 1),
    ("[program.x]\ncore = picodrive", "program.x.core: it has no game", 1),
    ("[program.x]\ncommand = true {file}", "program.x.command: it has no game", 0),
    ("[program.lynx]\ncore = picodrive", "the library has no folder for this system", 0),
    ("[program.x]\ncore = picodrive\nfile = roms", "file: roms is a folder, not a file", 1),
    ("[program.x]\ncommand = true\npicture = roms", "picture: roms is a folder, not a file", 1),
    *((f"[program.x]\ncommand = true\n{key} = c.ini", f"{key}: c.ini is a file, not a folder", 1)
      for key in ("folder", "firmware", "pictures", "directory")),
    ("[program.x]\ncore = 2048", "", 0), ("[program.x]\ncore = 2048\nfile = roms", "", 0),
    ("", "", 0)])
def test_check_names_a_missing_game_or_a_path_of_the_wrong_kind(
        roms, run, tmp_path, config, problem, status):
    for core, info in (("picodrive", 'supported_extensions = "md"'),
                       ("2048", 'supported_extensions = "a|/"\nsupports_no_game = "true"')):
        (tmp_path / f"cores/{core}_libretro.so").touch()
        (tmp_path / f"cores/{core}_libretro.info").write_text(info)
    (tmp_path / "c.ini").write_text(config + "\n")
    done = run("check", "--config", "c.ini", "--data", "none", cwd=tmp_path)
    assert problem in done.stderr and done.stderr.count("\n") == bool(problem)
    assert done.returncode == status
