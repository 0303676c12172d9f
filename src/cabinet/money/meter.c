#include "cabinet/money/meter.h"

#include <sys/param.h>

#include "config/settings.h"
#include "store/store.h"

/* While the store cannot save, what it holds would be counted again at every start. */
void
meter_start(struct meter *meter, const struct store *store)
{
	*meter = (struct meter){ .held_back = store_mark(store, MARK_METER_OWED) };
}

void
meter_owe(struct store *store, const struct output_settings *outputs, int64_t units)
{
	if (outputs->lines[OUTPUT_METER][0])
		store_set_mark(store, MARK_METER_OWED, store_mark(store, MARK_METER_OWED) + units);
}

void
meter_tick(struct meter *meter, struct store *store, const struct output_settings *outputs,
	   uint32_t sent)
{
	int64_t owed = store_mark(store, MARK_METER_OWED);

	if (sent != meter->sent && !meter->testing)
		store_set_mark(store, MARK_METER_OWED, owed = MAX(owed - outputs->meter_units, 0));
	meter->testing &= sent == meter->sent;
	meter->sent = sent;
	if (owed != meter->owed_before)
		meter->ticket = store_ticket(store);
	meter->owed_before = owed;
	if (meter->asked != sent || !store_reached(store, meter->ticket))
		return;
	if (store_can_record(store))
		meter->held_back = 0;
	meter->asked += owed - meter->held_back >= outputs->meter_units;
}

void
meter_test(struct meter *meter)
{
	meter->testing |= meter->asked == meter->sent;
	meter->asked = meter->sent + 1;
}

int64_t
meter_pulses_owed(const struct store *store, const struct output_settings *outputs)
{
	return store_mark(store, MARK_METER_OWED) / outputs->meter_units;
}
