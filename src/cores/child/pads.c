/* The cabinet's controls as libretro's pads, sticks, mice and pointer. */
#include "base/maths.h"
#include "cores/child/frontend.h"

/* By place on a pad: the cabinet's A is the lowest of the four, which libretro calls B. */
static const uint8_t pad_buttons[CONTROL_BUTTONS] = {
	[CONTROL_UP] = RETRO_DEVICE_ID_JOYPAD_UP,
	[CONTROL_DOWN] = RETRO_DEVICE_ID_JOYPAD_DOWN,
	[CONTROL_LEFT] = RETRO_DEVICE_ID_JOYPAD_LEFT,
	[CONTROL_RIGHT] = RETRO_DEVICE_ID_JOYPAD_RIGHT,
	[CONTROL_A] = RETRO_DEVICE_ID_JOYPAD_B,
	[CONTROL_B] = RETRO_DEVICE_ID_JOYPAD_A,
	[CONTROL_C] = RETRO_DEVICE_ID_JOYPAD_Y,
	[CONTROL_D] = RETRO_DEVICE_ID_JOYPAD_X,
	[CONTROL_E] = RETRO_DEVICE_ID_JOYPAD_L,
	[CONTROL_F] = RETRO_DEVICE_ID_JOYPAD_R,
	[CONTROL_G] = RETRO_DEVICE_ID_JOYPAD_L2,
	[CONTROL_H] = RETRO_DEVICE_ID_JOYPAD_R2,
	[CONTROL_START] = RETRO_DEVICE_ID_JOYPAD_START,
	[CONTROL_BACK] = RETRO_DEVICE_ID_JOYPAD_SELECT,
};

static int16_t
pad_state(unsigned port, unsigned id)
{
	uint32_t mask = 0;

	for (int32_t button = 0; button < CONTROL_BUTTONS; button++)
		mask |= (frontend.input.buttons[port] >> button & 1u) << pad_buttons[button];
	if (id == RETRO_DEVICE_ID_JOYPAD_MASK)
		return (int16_t)mask;
	return (int16_t)(id < 16 && mask >> id & 1);
}

static int16_t
analogue_state(unsigned port, unsigned stick, unsigned id)
{
	if (stick == RETRO_DEVICE_INDEX_ANALOG_BUTTON)
		return (int16_t)(pad_state(port, id) ? CONTROL_AXIS_MAX : 0);
	return (int16_t)(stick < 2 && id < 2 ? frontend.input.axes[port][2 * stick + id] : 0);
}

static int16_t
mouse_state(unsigned port, unsigned id)
{
	switch (id) {
	case RETRO_DEVICE_ID_MOUSE_X:
	case RETRO_DEVICE_ID_MOUSE_Y:
		return frontend.input.motion[port][id];
	case RETRO_DEVICE_ID_MOUSE_LEFT:
		return pad_state(port, pad_buttons[CONTROL_A]);
	case RETRO_DEVICE_ID_MOUSE_RIGHT:
		return pad_state(port, pad_buttons[CONTROL_B]);
	case RETRO_DEVICE_ID_MOUSE_MIDDLE:
		return pad_state(port, pad_buttons[CONTROL_C]);
	default:
		return 0;
	}
}

static int16_t
pointer_state(unsigned finger, unsigned id)
{
	if (finger > 0 || id > RETRO_DEVICE_ID_POINTER_COUNT)
		return 0;
	return (int16_t)(id <= RETRO_DEVICE_ID_POINTER_Y ? frontend.input.pointer[id]
							 : frontend.input.pointing);
}

int16_t
pads_state(unsigned port, unsigned device, unsigned index, unsigned id)
{
	if (port >= CONTROL_SEATS)
		return 0;
	switch (device & RETRO_DEVICE_MASK) {
	case RETRO_DEVICE_JOYPAD:
		return pad_state(port, id);
	case RETRO_DEVICE_ANALOG:
		return analogue_state(port, index, id);
	case RETRO_DEVICE_MOUSE:
		return mouse_state(port, id);
	case RETRO_DEVICE_POINTER:
		return pointer_state(index, id);
	default:
		return 0;
	}
}
