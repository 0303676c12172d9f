/*
 * Input-to-flip lag on a simulated clock: the pacer beside a loop that draws right after each flip.
 * The work times are estimates for a Pi 3 class board at 1080p, not measurements: 1.5 ms to tick
 * and draw a 2D game, then the path's buffer written in full at 700 MB/s.
 */
#include <stdio.h>

#include "kms/display.h"
#include "kms/path.h"
#include "tests/unit/host/simulated_loop.h"

#define GAME_NS 1500000
#define BYTES_PER_NS 0.7
#define JITTER_NS 400000
#define HICCUP_NS 3000000
#define SECONDS 1800

static void
measure(const struct placement *canvas, const struct path *path, bool plain)
{
	static struct simulated_loop loop;
	const double bytes = 4.0 * path->in_buffer.display_width * path->in_buffer.display_height;

	simulated_loop_init(&loop, 60);
	loop.plain = plain;
	loop.on_display = canvas;
	loop.in_buffer = &path->in_buffer;
	loop.bytes_per_ns = BYTES_PER_NS;
	loop.work_ns = GAME_NS - JITTER_NS / 2;
	loop.jitter_ns = JITTER_NS;
	loop.hiccup_ns = HICCUP_NS;
	simulated_loop_run(&loop, SECONDS);
	printf("%-6s %7.1f  %-6s %7.1f %7.1f %16.2f\n", display_scaling_name(path->scaling),
	       (GAME_NS + bytes / BYTES_PER_NS) / 1e6, plain ? "plain" : "ours",
	       simulated_loop_mean_lag_ms(&loop), simulated_loop_percentile_lag_ms(&loop, 99),
	       1000.0 * (double)(loop.repeated_scans + loop.torn_scans) / (double)loop.flips);
}

int
main(void)
{
	struct geometry geometry;
	struct path path;

	geometry_fit(&geometry, 1920, 1080, 0, GEOMETRY_ASPECT_AUTO);

	const struct placement canvas = placement_of_canvas(&geometry);

	printf("Simulated input-to-flip lag at 60 Hz, with estimated Pi 3 work times\n"
	       "path   work ms  loop   mean ms  p99 ms  missed or torn in 1,000\n");
	for (enum display_scaling scaling = DISPLAY_SCALING_PLANE; scaling <= DISPLAY_SCALING_CPU;
	     scaling++) {
		path_plan(&path, scaling, &canvas, false);
		measure(&canvas, &path, false);
		measure(&canvas, &path, true);
	}
	return 0;
}
