#include "cabinet/money/coin_slot.h"

static uint64_t
time_since_edge(const struct coin_slot *slot, uint64_t time_us)
{
	return time_us > slot->since_us ? time_us - slot->since_us : 0;
}

static void
take_level(struct coin_slot *slot, bool down, uint64_t time_us)
{
	slot->known = true;
	slot->down = down;
	slot->since_us = time_us;
	slot->report.closed = down != slot->inverted;
	slot->report.stuck = false;
}

static bool
end_closure(struct coin_slot *slot, uint64_t width_us)
{
	if (slot->spent)
		return false;
	slot->report.last_width_us = width_us < UINT32_MAX ? (uint32_t)width_us : UINT32_MAX;
	slot->spent = width_us >= COIN_MIN_US;
	if (width_us < COIN_MIN_US || width_us >= COIN_STUCK_US) {
		slot->report.rejected++;
		return false;
	}
	slot->report.pulses++;
	return true;
}

bool
coin_slot_edge(struct coin_slot *slot, bool down, uint64_t time_us)
{
	const bool was_closed = slot->report.closed;
	const uint64_t lasted_us = time_since_edge(slot, time_us);

	if (slot->known && down == slot->down)
		return false;
	take_level(slot, down, time_us);
	if (was_closed)
		return end_closure(slot, lasted_us);
	if (lasted_us >= COIN_MIN_US)
		slot->spent = false;
	return false;
}

void
coin_slot_level(struct coin_slot *slot, bool down, uint64_t time_us)
{
	take_level(slot, down, time_us);
	slot->spent = slot->report.closed;
}

void
coin_slot_tick(struct coin_slot *slot, bool inverted, uint64_t now_us)
{
	if (inverted != slot->inverted) {
		slot->inverted = inverted;
		if (slot->known)
			coin_slot_level(slot, slot->down, now_us);
	}
	slot->report.stuck = slot->report.closed && time_since_edge(slot, now_us) >= COIN_STUCK_US;
}
