#include "cabinet/self_test.h"

#include <inttypes.h>
#include <sys/param.h>

#include "base/clock.h"

void
self_test_request(struct self_test *test)
{
	test->requests++;
	if (test->phase != SELF_TEST_RUNNING)
		test->phase = SELF_TEST_WANTED;
}

void
self_test_begin_scene(struct self_test *test, const struct cabinet_health *health)
{
	test->scenes[test->game] = (struct self_test_scene){};
	test->health = *health;
	test->measuring = true;
}

void
self_test_end_scene(struct self_test *test, const struct cabinet_health *health)
{
	struct self_test_scene *scene = &test->scenes[test->game];

	scene->missed_flips = health->missed_flips - test->health.missed_flips;
	scene->underruns = health->underruns - MIN(test->health.underruns, health->underruns);
	test->health = *health;
	test->measuring = false;
}

void
self_test_add_frame(struct self_test *test, const struct drawn_frame *frame)
{
	int64_t *starts_ns = test->earlier_starts_ns;

	if (test->measuring) {
		struct self_test_scene *scene = &test->scenes[test->game];
		const int64_t work_ns = frame->written_ns - frame->start_ns;

		scene->frames++;
		scene->work_ns += work_ns;
		scene->worst_work_ns = MAX(scene->worst_work_ns, work_ns);
		/* On average a press comes half way between two readings of the input. */
		if (starts_ns[1] && frame->last_flip_ns > starts_ns[0]) {
			scene->lags++;
			scene->lag_ns += frame->last_flip_ns - (starts_ns[0] + starts_ns[1]) / 2;
		}
	}
	starts_ns[1] = starts_ns[0];
	starts_ns[0] = frame->start_ns;
}

struct self_test_times
self_test_times(const struct self_test_scene *scene)
{
	return (struct self_test_times){
		.frame = (double)scene->work_ns / (double)MAX(scene->frames, 1) / NS_PER_MS,
		.worst_frame = (double)scene->worst_work_ns / NS_PER_MS,
		.lag = (double)scene->lag_ns / (double)MAX(scene->lags, 1) / NS_PER_MS,
	};
}

static void
print_scene(const char *name, const struct self_test_scene *scene, FILE *out)
{
	const struct self_test_times times = self_test_times(scene);

	fprintf(out, "%-7s %6" PRId64 " %5.1f %5.1f %5.1f %6" PRIu64 " %9" PRIu64 "\n", name,
		scene->frames, times.frame, times.worst_frame, times.lag, scene->missed_flips,
		scene->underruns);
}

void
self_test_print(const struct self_test *test, FILE *out)
{
	const struct cabinet_health *health = &test->health;

	fprintf(out, "Flipcade " FLIPCADE_VERSION " self-test\nBoard: %s\n", health->board);
	fprintf(out, "Display: %s\n", health->no_picture ? "none" : health->display);
	fprintf(out, "Scaling: %s, from %" PRId32 "x%" PRId32 "\nSound: %s\n", health->scaling,
		test->canvas_width, test->canvas_height, health->sound);
	if (health->temperature_millicelsius)
		fprintf(out, "Temperature: %" PRId32 " C\n",
			health->temperature_millicelsius / 1000);
	if (health->under_voltage)
		fputs("Power: under-voltage\n", out);
	fputs("Times are in ms.\ngame    frames  mean worst   lag missed underruns\n", out);
	for (int32_t i = 0; i < registry_count(); i++)
		print_scene(registry_game(i)->name, &test->scenes[i], out);
}
