#include "games/kit/effects.h"

#include "base/fixed.h"

#define MAX_SHAKE 8
#define SHAKE_TICKS_A_PIXEL 3
#define MAX_HIT_STOP 30
#define FAR_AWAY 2000

static int16_t
place(int32_t position)
{
	return (int16_t)int_clamp(position, -FAR_AWAY, FAR_AWAY);
}

int32_t
burst_lifetime(enum burst_kind kind)
{
	static const uint8_t ticks[] = { [BURST_SPARKS] = 16,    [BURST_DEBRIS] = 36,
					 [BURST_EXPLOSION] = 36, [BURST_RING] = 18,
					 [BURST_SMOKE] = 32,     [BURST_STARS] = 30 };

	return ticks[kind];
}

void
effects_burst(struct effects *effects, enum burst_kind kind, int32_t x, int32_t y, enum ramp ramp,
	      int32_t radius)
{
	effects->bursts[effects->next_burst] =
		(struct burst){ place(x),      place(y),      (uint8_t)burst_lifetime(kind),
				(uint8_t)kind, (uint8_t)ramp, (uint8_t)int_clamp(radius, 1, 255) };
	effects->next_burst = (uint8_t)((effects->next_burst + 1) % EFFECTS_MAX_BURSTS);
}

void
effects_popup(struct effects *effects, int32_t x, int32_t y, enum ramp ramp, struct phrase phrase)
{
	effects->popups[effects->next_popup] =
		(struct popup){ place(x), place(y), POPUP_TICKS, (uint16_t)ramp, phrase };
	effects->next_popup = (uint8_t)((effects->next_popup + 1) % EFFECTS_MAX_POPUPS);
}

void
effects_banner(struct effects *effects, int32_t ticks, struct phrase title, struct phrase detail)
{
	effects->banner_title = title;
	effects->banner_detail = detail;
	effects->banner_age = 0;
	effects->banner_ticks = (uint16_t)int_clamp(ticks, 0, UINT16_MAX);
}

void
effects_shake(struct effects *effects, int32_t pixels)
{
	effects->shake =
		(uint8_t)int_max(effects->shake, int_min(pixels, MAX_SHAKE) * SHAKE_TICKS_A_PIXEL);
}

void
effects_hit_stop(struct effects *effects, int32_t ticks)
{
	effects->hit_stop = (uint8_t)int_max(effects->hit_stop, int_min(ticks, MAX_HIT_STOP));
}

void
effects_scroll(struct effects *effects, int32_t x, int32_t y)
{
	for (int32_t i = 0; i < EFFECTS_MAX_BURSTS; i++) {
		struct burst *burst = &effects->bursts[i];

		if (burst->ticks_left > 0) {
			burst->x = place(burst->x + x);
			burst->y = place(burst->y + y);
		}
	}
}

void
effects_age(struct effects *effects)
{
	for (int32_t i = 0; i < EFFECTS_MAX_BURSTS; i++)
		COUNT_DOWN(effects->bursts[i].ticks_left);
	for (int32_t i = 0; i < EFFECTS_MAX_POPUPS; i++)
		COUNT_DOWN(effects->popups[i].ticks_left);
	COUNT_DOWN(effects->shake);
	if (effects->banner_age < effects->banner_ticks)
		effects->banner_age++;
}

void
effects_shake_offset(const struct effects *effects, int32_t *x, int32_t *y)
{
	const int32_t reach = (effects->shake + SHAKE_TICKS_A_PIXEL - 1) / SHAKE_TICKS_A_PIXEL;

	*x = fixed_wave(effects->shake, 5, reach);
	*y = fixed_wave(effects->shake + 1u, 7, reach);
}
