/* The name rushing out of a tunnel's mouth, with the fox's face in front of it. */
#include <math.h>

#include "games/tunnel/art.h"
#include "gfx/text.h"

#define MOUTH_X 20
#define MOUTH_Y 20
#define MOUTH_RADIUS 19.0f
#define SEGMENTS 12
#define RINGS 3

/* clang-format off */
static SPRITE(face, 19, 17,
	".ff.............ff."
	".fhh...........hhf."
	".hjih.........hijh."
	".hjNih.......hiNjh."
	".hjNNihhhhhhhiNNjh."
	".hijiiiiiiiiiiijih."
	".GGxyxxGGGGGxyxxGG."
	".GGwxwwGhhhGwxwwGG."
	".ghGGGGhhhhhGGGGhg."
	"ghhh70hhhihhh07hhhg"
	"7hhh00hhhihhh00hhh7"
	"67hh00hhhihhh00hh76"
	".6777hhhhihhhh7776."
	"..677777h0h777776.."
	"...5677700077765..."
	".....567777765....."
	".......56665.......");
/* clang-format on */

static struct tunnel_spot
round_mouth(int32_t segment, float radius)
{
	const float angle = ((float)segment + 0.5f) * TUNNEL_TAU / SEGMENTS;

	return (struct tunnel_spot){ MOUTH_X + 0.5f + radius * sinf(angle),
				     MOUTH_Y + 0.5f + radius * cosf(angle) };
}

static void
draw_mouth(const struct canvas *canvas)
{
	static const enum ramp ramps[RINGS] = { RAMP_TEAL, RAMP_PURPLE, RAMP_PINK };

	shape_disc(canvas, MOUTH_X, MOUTH_Y, (int32_t)MOUTH_RADIUS, COLOUR_INK);
	for (int32_t ring = 0; ring < RINGS; ring++) {
		const float outer = MOUTH_RADIUS - 0.5f - 4.4f * (float)ring, inner = outer - 3.6f;

		for (int32_t i = 0; i < SEGMENTS; i++) {
			const struct tunnel_spot corners[4] = { round_mouth(i, outer),
								round_mouth(i + 1, outer),
								round_mouth(i + 1, inner),
								round_mouth(i, inner) };

			tunnel_fill_quad(
				canvas, corners,
				palette_shade(ramps[ring], 2 + (i + ring) % 2 - (ring > 0)));
		}
	}
}

void
tunnel_draw_logo(const struct canvas *canvas)
{
	/* A floor of tiles under the name, with a gap to jump. */
	for (int32_t i = 0; i < 8; i++) {
		const int32_t x = 36 + i * 13;

		if (i == 5)
			continue;
		for (int32_t y = 0; y < 7; y++) {
			canvas_fill(canvas, RECT(x + 3 - y / 2, 29 + y, 13, 1), COLOUR_INK);
			if (y > 0 && y < 6)
				canvas_fill(canvas, RECT(x + 4 - y / 2, 29 + y, 11, 1),
					    palette_shade(i % 2 ? RAMP_PINK : RAMP_PURPLE,
							  y == 1  ? 4
							  : y < 4 ? 3 - y / 3
								  : 1));
		}
	}
	draw_mouth(canvas);
	sprite_draw(canvas, &face, MOUTH_X, MOUTH_Y, LOOK(.outline = true));
	title_draw(canvas, 41, 9,
		   TITLE(.scale = 2, .top = RAMP_TEAL, .bottom = RAMP_BLUE, .side = RAMP_PURPLE,
			 .depth = 4, .slant = 2),
		   "TUNNEL");
}
