/*
 * The latest value of something, from one thread to one other. A value that is posted replaces any
 * that has not been collected. Neither side ever waits, locks or allocates.
 */
#pragma once

#include <stddef.h>

struct mailbox;

/* Until the first post, the value is all zeros. Returns nullptr if there is no memory. */
struct mailbox *mailbox_create(size_t value_size);
/* Takes nullptr. */
void mailbox_destroy(struct mailbox *mailbox);

/* For the sender: copies the value in and posts it. */
void mailbox_put(struct mailbox *mailbox, const void *value);
/* The same without a copy: fill all of the draft, which holds some older value, and post it. */
void *mailbox_draft(struct mailbox *mailbox);
void mailbox_post(struct mailbox *mailbox);

/* For the receiver: takes what was last posted. Returns false if there is nothing new. */
bool mailbox_collect(struct mailbox *mailbox);
/* The value last collected. It stays as it is until the next mailbox_collect(). */
void *mailbox_value(const struct mailbox *mailbox);
/* Both of the above. */
void *mailbox_latest(struct mailbox *mailbox);
