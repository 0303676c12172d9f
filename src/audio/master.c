#include "audio/master.h"

#define ECHO_SEND 0.7F
#define ECHO_BOUNCE 0.55F
#define ECHO_BRIGHTNESS 0.4F
#define OFFSET_PER_SAMPLE 0.003F /* cuts below 23 Hz */
#define HEADROOM 0.5F            /* the level of one voice at full volume */
#define KNEE 0.75F
#define CEILING 0.95F
#define RECOVERY_PER_MS 0.992F
#define VOLUME_PER_MS 0.05F
#define NOT_DENORMAL 1e-12F /* numbers that decay towards zero get slow on some processors */

static void
add_echo(struct master *master, struct bus *restrict bus)
{
	float (*echo)[BLOCK] = master->echoes[master->echo_at];
	float dulled = master->dulled;

	for (int32_t i = 0; i < BLOCK; i++) {
		const float left = echo[0][i], right = echo[1][i];
		const float sent = ECHO_SEND * bus->echo[i] + ECHO_BOUNCE * right + NOT_DENORMAL;

		dulled += ECHO_BRIGHTNESS * (sent - dulled);
		echo[0][i] = dulled;
		echo[1][i] = ECHO_BOUNCE * left;
		bus->left[i] += left;
		bus->right[i] += right;
	}
	master->dulled = dulled;
	master->echo_at = (master->echo_at + 1) % ECHO_MS;
}

/* FM and very low notes carry a steady offset, which would only heat the speaker. */
static void
remove_offset(float *kept, float samples[BLOCK])
{
	float offset = *kept;

	for (int32_t i = 0; i < BLOCK; i++) {
		samples[i] -= offset;
		offset += OFFSET_PER_SAMPLE * samples[i];
	}
	*kept = offset;
}

float
master_peak(const struct bus *bus)
{
	float peak = 0;

	for (int32_t i = 0; i < BLOCK; i++) {
		const float left = fabsf(bus->left[i]), right = fabsf(bus->right[i]);

		peak = left > peak ? left : peak;
		peak = right > peak ? right : peak;
	}
	return peak;
}

/* Rounds off what passes the knee in the millisecond that the limiter takes to act. */
static float
soften(float sample)
{
	const float over = fabsf(sample) - KNEE, room = CEILING - KNEE;

	return over <= 0 ? sample : copysignf(KNEE + room * over / (room + over), sample);
}

/* The square of the setting, since that is nearer to how loud it seems. */
static float
next_volume(float volume, int32_t percent)
{
	const float setting = fminf(block_percent(percent), 1), target = setting * setting;

	return fminf(fmaxf(target, volume - VOLUME_PER_MS), volume + VOLUME_PER_MS);
}

void
master_render(struct master *master, struct bus *bus, int32_t volume,
	      int16_t out[BLOCK * AUDIO_CHANNELS])
{
	add_echo(master, bus);
	remove_offset(&master->offsets[0], bus->left);
	remove_offset(&master->offsets[1], bus->right);

	const float needed = 1 - KNEE / fmaxf(HEADROOM * master_peak(bus), KNEE);
	const float squeeze = fmaxf(needed, master->squeeze * RECOVERY_PER_MS + NOT_DENORMAL);
	const float loudness = next_volume(master->volume, volume);

	for (int32_t i = 0; i < BLOCK; i++) {
		const float gain = HEADROOM * (1 - block_ramp(master->squeeze, squeeze, i));
		const float scale = INT16_MAX * block_ramp(master->volume, loudness, i);

		out[2 * i] = (int16_t)(scale * soften(gain * bus->left[i]));
		out[2 * i + 1] = (int16_t)(scale * soften(gain * bus->right[i]));
	}
	master->squeeze = squeeze;
	master->volume = loudness;
}
