#include "config/systems.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/word_list.h"

#define GAPS " -_"
#define DISCS ".cue .chd .ccd .m3u .toc"
/* Several systems, or other programs, use these. */
#define VAGUE_EXTENSIONS DISCS " .bin .iso .img .rom .md .dsk .cas .tap .int .pbp .prg .sg"
#define GAME_BOY_CORES "gambatte sameboy mgba gearboy"
#define SEGA_CORES "genesis_plus_gx picodrive"
#define PC_ENGINE_CORES "mednafen_pce_fast mednafen_pce"

/* clang-format off */
static const struct system systems[] = {
	{ "arcade", "Arcade",
	  "mame mame-libretro mame-advmame mame-mame4all mame2000 mame2003 mame2003plus mame2010 fba fbneo cps cps1 cps2 cps3",
	  "", nullptr, "mame", "MAME" },
	{ "neogeo", "Neo Geo", "", "", nullptr, "mame", "SNK - Neo Geo" },
	{ "nes", "NES", "famicom fc nesh nintendo-nes nintendo-entertainment-system", ".nes .unf .unif .fds", "nestopia fceumm mesen quicknes",
	  "libretro-nestopia", "Nintendo - Nintendo Entertainment System" },
	{ "fds", "Famicom Disk", "famicom-disk-system", ".fds .nes", "nestopia fceumm mesen",
	  "libretro-nestopia", "Nintendo - Family Computer Disk System" },
	{ "snes", "Super NES", 
	  "sfc snesna superfamicom snesh super-nintendo nintendo-snes super-nintendo-entertainment-system",
	  ".sfc .smc .swc .fig .bs",
	  "snes9x snes9x2010 snes9x2005 bsnes_mercury_performance bsnes_mercury_balanced bsnes_mercury_accuracy bsnes",
	  "libretro-bsnes-mercury-performance", "Nintendo - Super Nintendo Entertainment System" },
	{ "gb", "Game Boy", "gameboy gbh sgb", ".gb .gbc .dmg", GAME_BOY_CORES,
	  "libretro-gambatte", "Nintendo - Game Boy" },
	{ "gbc", "Game Boy Color", "gameboycolor gbch game-boy-colour", ".gbc .gb", GAME_BOY_CORES,
	  "libretro-gambatte", "Nintendo - Game Boy Color" },
	{ "gba", "Game Boy Advance", "gameboyadvance gbah", ".gba .agb", "mgba gpsp vba_next vbam",
	  "libretro-mgba", "Nintendo - Game Boy Advance" },
	{ "nds", "Nintendo DS", "ds", ".nds", "desmume melonds desmume2015",
	  "libretro-desmume", "Nintendo - Nintendo DS" },
	{ "virtualboy", "Virtual Boy", "vb", ".vb .vboy .bin", "mednafen_vb",
	  "libretro-beetle-vb", "Nintendo - Virtual Boy" },
	{ "n64", "Nintendo 64", "", ".z64 .n64 .v64", "parallel_n64",
	  nullptr, "Nintendo - Nintendo 64" },
	{ "pokemini", "Pokemon Mini", "", ".min", "pokemini", nullptr, "Nintendo - Pokemon Mini" },
	{ "sg1000", "SG-1000", "sg-1000", ".sg .sc .bin", "genesis_plus_gx gearsystem",
	  nullptr, "Sega - SG-1000" },
	{ "mastersystem", "Master System", "sms mark3 sega-master-system",
	  ".sms .bin", SEGA_CORES " gearsystem smsplus",
	  nullptr, "Sega - Master System - Mark III" },
	{ "megadrive", "Mega Drive", "genesis megadrivejp md genh sega-genesis sega-mega-drive",
	  ".md .gen .smd .bin",
	  SEGA_CORES " blastem", nullptr, "Sega - Mega Drive - Genesis" },
	{ "segacd", "Mega-CD", "megacd megacdjp sega-mega-cd", DISCS " .iso", SEGA_CORES,
	  nullptr, "Sega - Mega-CD - Sega CD" },
	{ "sega32x", "32X", "sega32xjp sega32xna 32x", ".32x .md .smd .bin", "picodrive",
	  nullptr, "Sega - 32X" },
	{ "gamegear", "Game Gear", "gg", ".gg .sms .bin", SEGA_CORES " gearsystem smsplus",
	  nullptr, "Sega - Game Gear" },
	{ "saturn", "Saturn", "saturnjp", DISCS " .iso", "mednafen_saturn yabause",
	  nullptr, "Sega - Saturn" },
	{ "pcengine", "PC Engine", "tg16 pce turbografx16 turbografx", ".pce " DISCS, PC_ENGINE_CORES,
	  "libretro-beetle-pce-fast", "NEC - PC Engine - TurboGrafx 16" },
	{ "pcenginecd", "PC Engine CD", "tg-cd pce-cd turbografx-cd", DISCS, PC_ENGINE_CORES,
	  "libretro-beetle-pce-fast", "NEC - PC Engine CD - TurboGrafx-CD" },
	{ "supergrafx", "SuperGrafx", "", ".sgx .pce", "mednafen_supergrafx mednafen_pce",
	  nullptr, "NEC - PC Engine SuperGrafx" },
	{ "psx", "PlayStation", "ps1 playstation playstation-1 ps-one", DISCS " .pbp .iso .img .bin",
	  "pcsx_rearmed swanstation mednafen_psx", "libretro-beetle-psx", "Sony - PlayStation" },
	{ "wonderswan", "WonderSwan", "wswan", ".ws .wsc", "mednafen_wswan",
	  "libretro-beetle-wswan", "Bandai - WonderSwan" },
	{ "wonderswancolor", "WonderSwan Color", "wswanc", ".wsc .ws", "mednafen_wswan",
	  "libretro-beetle-wswan", "Bandai - WonderSwan Color" },
	{ "ngp", "Neo Geo Pocket", "", ".ngp .ngc", "mednafen_ngp race",
	  nullptr, "SNK - Neo Geo Pocket" },
	{ "ngpc", "Neo Geo Pocket Color", "", ".ngc .ngp", "mednafen_ngp race",
	  nullptr, "SNK - Neo Geo Pocket Color" },
	{ "atari2600", "Atari 2600", "", ".a26 .bin .rom", "stella2014 stella", nullptr, "Atari - 2600" },
	{ "atari5200", "Atari 5200", "", ".a52 .bin", "a5200 atari800", nullptr, "Atari - 5200" },
	{ "atari7800", "Atari 7800", "", ".a78 .bin", "prosystem", nullptr, "Atari - 7800" },
	{ "lynx", "Lynx", "atarilynx", ".lnx", "handy mednafen_lynx", nullptr, "Atari - Lynx" },
	{ "colecovision", "ColecoVision", "coleco", ".col .rom .bin", "gearcoleco bluemsx",
	  nullptr, "Coleco - ColecoVision" },
	{ "intellivision", "Intellivision", "", ".int .rom .bin", "freeintv",
	  nullptr, "Mattel - Intellivision" },
	{ "vectrex", "Vectrex", "", ".vec .bin", "vecx", nullptr, "GCE - Vectrex" },
	{ "msx", "MSX", "msx1 msx2 msx2+ msxturbor", ".mx1 .mx2 .rom .dsk .cas .m3u", "bluemsx fmsx",
	  nullptr, "Microsoft - MSX" },
	{ "c64", "Commodore 64", "", ".d64 .t64 .prg .crt .tap .m3u", "vice_x64 vice_x64sc",
	  nullptr, "Commodore - 64" },
	{ "zxspectrum", "ZX Spectrum", "spectrum", ".tzx .z80 .sna .tap", "fuse",
	  nullptr, "Sinclair - ZX Spectrum" },
	{ "amstradcpc", "Amstrad CPC", "", ".cdt .dsk .m3u", "cap32 crocods", nullptr, "Amstrad - CPC" },
};
/* clang-format on */

static_assert(COUNT_OF(systems) == SYSTEM_COUNT);

const struct system *
system_at(int32_t index)
{
	return &systems[index];
}

static bool
is_spelt(const char *name, const char *known, size_t length)
{
	for (const char *end = known + length; known < end; known++) {
		name += strspn(name, GAPS);
		if (!strchr(GAPS, *known) &&
		    tolower((unsigned char)*name++) != tolower((unsigned char)*known))
			return false;
	}
	return name[strspn(name, GAPS)] == '\0';
}

static bool
is_called(const struct system *system, const char *name)
{
	for (const char *other = system->other_names; *other; other += strspn(other, " ")) {
		const size_t length = strcspn(other, " ");

		if (is_spelt(name, other, length))
			return true;
		other += length;
	}
	return is_spelt(name, system->name, strlen(system->name)) ||
	       is_spelt(name, system->title, strlen(system->title)) ||
	       is_spelt(name, system->pack, strlen(system->pack));
}

const struct system *
system_find(const char *name)
{
	for (const struct system *system = systems; system < systems + SYSTEM_COUNT; system++) {
		if (is_called(system, name))
			return system;
	}
	return nullptr;
}

const struct system *
system_for_extension(const char *extension)
{
	const struct system *found = nullptr;

	if (!extension[0] || word_list_has(VAGUE_EXTENSIONS, extension))
		return nullptr;
	/* A system's own extension comes first in its list. */
	for (const struct system *system = systems; system < systems + SYSTEM_COUNT; system++) {
		if (word_list_has(system->extensions, extension) &&
		    (!found || strncasecmp(system->extensions, extension, strlen(extension)) == 0))
			found = system;
	}
	return found;
}
