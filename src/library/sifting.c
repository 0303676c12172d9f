#include "library/sifting.h"

#include <fnmatch.h>
#include <stdio.h>

#include "base/maths.h"
#include "base/word_list.h"
#include "config/quoting.h"
#include "library/naming.h"

struct kind {
	const char *what, *words;
};

static const char *const picture_kinds[SIFTING_RANKS] = {
	"snap snaps named_snaps screenshot screenshots ss",
	"image images imgs downloaded_images pictures miximages mix mixart",
	"named_titles title titles titlescreen titlescreens titleshot screenshottitle",
	("named_boxarts boxart boxarts box box2d box2dfront cover covers front folder thumb "
	 "thumbnail flyer flyers cartridge"),
	"box3d 3dboxes fanart physicalmedia support cabinet cabinets",
	"marquee marquees wheel wheels logo logos named_logos boxback backcovers bezel bezels map",
};

/* One name a line, with an empty line before the first; tools/mame-sets writes it. */
static const char mame_sets[] = {
#embed "mame_sets.txt"
	, '\0'
};

bool
sifting_is_open_pattern(const char *patterns)
{
	return !patterns[0] || strcmp(patterns, "*") == 0;
}

bool
sifting_matches(const char *patterns, const char *name)
{
	char list[SIFTING_PATTERN_SIZE], wild[SIFTING_PATTERN_SIZE + 1], *rest = list;

	snprintf(list, sizeof(list), "%s", patterns);
	for (char *gap = list; (gap = strchr(gap, ' ')); gap++) {
		if (gap[1] == '.' || (gap[1] == '*' && gap[2] == '.'))
			*gap = ',';
	}
	for (char *pattern; (pattern = strsep(&rest, ",;"));) {
		pattern = quoting_trim(pattern);
		stpcpy(stpcpy(wild, pattern[0] == '.' ? "*" : ""), pattern);
		if (fnmatch(wild, name, FNM_CASEFOLD) == 0)
			return true;
	}
	return false;
}

static const char *
kind_of(const struct kind *kinds, const char *word)
{
	while (kinds->what && !word_list_has(kinds->words, word))
		kinds++;
	return kinds->what;
}

const char *
sifting_litter_file(const char *name)
{
	static const struct kind kinds[] = {
		{ "a picture", ".png .jpg .jpeg .gif .bmp .webp .svg .ico" },
		{ "a save",
		  ".srm .sav .sa1 .rtc .eep .sra .fla .mpk .mcr .mcd .dsv .nv .hi .fs .auto" },
		{ "a video or a sound", ".mp4 .mkv .avi .webm .flv .mp3 .ogg .wav .flac" },
		{ "a document or a list",
		  ".txt .xml .pdf .nfo .diz .htm .html .doc .csv .json .lpl .dat" },
		{ "a patch or a part of a disc", ".ips .bps .ups .xdelta .cht .sub .sbi" },
		{ "system litter",
		  ".db .ini .cfg .opt .log .bak .old .tmp .part .crdownload .lnk .url .sfv .md5 .torrent" },
		{},
	};
	const char *extension = naming_extension(name);

	if (strncasecmp(extension, ".state", strlen(".state")) == 0)
		return "a save";
	return name[strlen(name) - 1] == '~' ? "system litter" : kind_of(kinds, extension);
}

int32_t
sifting_picture_rank(const char *kind)
{
	for (int32_t rank = 0; rank < SIFTING_RANKS; rank++) {
		if (word_list_has(picture_kinds[rank], kind))
			return rank;
	}
	return -1;
}

bool
sifting_is_picture_folder(const char *name)
{
	return word_list_has("media downloaded_media thumbnails artwork", name) ||
	       sifting_picture_rank(name) >= 0;
}

const char *
sifting_litter_folder(const char *name)
{
	static const struct kind kinds[] = {
		{ "firmware", "bios firmware system devices" },
		{ "saves", "save saves savestates states nvram hi cfg sta diff inp memcard ctrlr" },
		{ "not games",
		  "video videos downloaded_videos manual manuals samples cheat cheats "
		  "overlays levels gamelists romlists" },
		{ "system litter",
		  "__macosx $recycle.bin recycler lost+found lost.dir @eadir found.000" },
		{},
	};

	if (strcasecmp(name, "System Volume Information") == 0)
		return "system litter";
	return sifting_is_picture_folder(name) ? "pictures" : kind_of(kinds, name);
}

static bool
is_mame_set(const char *stem)
{
	char line[NAMING_TITLE_SIZE + 2];

	if (strchr(stem, ' '))
		return false;
	snprintf(line, sizeof(line), "\n%s\n", stem);
	return strstr(mame_sets, line) != nullptr;
}

const char *
sifting_firmware(const char *name, bool may_be_arcade)
{
	char stem[NAMING_TITLE_SIZE];

	snprintf(stem, sizeof(stem), "%.*s", (int)(naming_extension(name) - name), name);
	if (word_list_has("readme license licence copying changelog", stem))
		return "a document or a list";
	if (word_list_has("bios disksys syscard1 syscard2 syscard3 gexpress lynxboot exec grom "
			  "coleco bios7 bios9 firmware",
			  stem) ||
	    (strcasestr(stem, "bios") &&
	     sifting_matches("*[[(]bios[])]*, bios_*, *_bios, * bios (*", stem)) ||
	    fnmatch("scph*[0-9][0-9][0-9]*.bin", name, FNM_CASEFOLD) == 0)
		return "firmware";
	if (may_be_arcade && sifting_is_archive(name) &&
	    (is_mame_set(stem) || word_list_has("cheat qsound", stem)))
		return "a BIOS or device set";
	return nullptr;
}

bool
sifting_is_archive(const char *name)
{
	return word_list_has(".zip .7z", naming_extension(name));
}

bool
sifting_is_picture(const char *name)
{
	return word_list_has(".png .jpg .jpeg", naming_extension(name));
}
