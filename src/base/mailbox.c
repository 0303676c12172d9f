/* Three slots: the sender's, the receiver's, and one between them that each swaps its own for. */
#include "base/mailbox.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define SLOTS 3
#define UNREAD 4u /* set beside the index of the slot in between */

struct mailbox {
	size_t value_size, slot_size;
	uint8_t *slots;
	uint32_t sending, receiving;
	_Atomic uint32_t between;
};

struct mailbox *
mailbox_create(size_t value_size)
{
	const size_t slot_size = roundup(value_size, alignof(max_align_t));
	struct mailbox *mailbox = malloc(sizeof(*mailbox));
	uint8_t *slots = calloc(SLOTS, slot_size);

	if (!mailbox || !slots) {
		free(mailbox);
		free(slots);
		return nullptr;
	}
	*mailbox = (struct mailbox){ value_size, slot_size, slots, .receiving = 1, .between = 2 };
	return mailbox;
}

void
mailbox_destroy(struct mailbox *mailbox)
{
	if (mailbox)
		free(mailbox->slots);
	free(mailbox);
}

void
mailbox_put(struct mailbox *mailbox, const void *value)
{
	memcpy(mailbox_draft(mailbox), value, mailbox->value_size);
	mailbox_post(mailbox);
}

void *
mailbox_draft(struct mailbox *mailbox)
{
	return mailbox->slots + mailbox->sending * mailbox->slot_size;
}

void
mailbox_post(struct mailbox *mailbox)
{
	mailbox->sending = atomic_exchange(&mailbox->between, mailbox->sending | UNREAD) & ~UNREAD;
}

bool
mailbox_collect(struct mailbox *mailbox)
{
	if (!(mailbox->between & UNREAD))
		return false;
	mailbox->receiving = atomic_exchange(&mailbox->between, mailbox->receiving) & ~UNREAD;
	return true;
}

void *
mailbox_value(const struct mailbox *mailbox)
{
	return mailbox->slots + mailbox->receiving * mailbox->slot_size;
}

void *
mailbox_latest(struct mailbox *mailbox)
{
	mailbox_collect(mailbox);
	return mailbox_value(mailbox);
}
