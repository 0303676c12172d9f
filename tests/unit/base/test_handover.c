#include "base/job.h"
#include "base/mailbox.h"
#include "base/maths.h"
#include "tests/unit/testing.h"

#define POSTS 20000

struct letter {
	int32_t copies[64]; /* of its number */
};

static void
post_letters([[maybe_unused]] struct worker *worker, void *mailbox)
{
	for (int32_t number = 1; number <= POSTS; number++) {
		struct letter *letter = mailbox_draft(mailbox);

		for (int32_t i = 0; i < COUNT_OF(letter->copies); i++)
			letter->copies[i] = number;
		mailbox_post(mailbox);
	}
}

TEST(a_mailbox_gives_the_last_value_once)
{
	struct mailbox *mailbox = mailbox_create(sizeof(int32_t));

	assert_false(mailbox_collect(mailbox));
	assert_int_equal(*(int32_t *)mailbox_value(mailbox), 0);
	mailbox_put(mailbox, &(int32_t){ 1 });
	mailbox_put(mailbox, &(int32_t){ 2 });
	assert_true(mailbox_collect(mailbox));
	assert_false(mailbox_collect(mailbox));
	assert_int_equal(*(int32_t *)mailbox_value(mailbox), 2);
	mailbox_destroy(mailbox);
}

TEST(values_from_another_thread_arrive_whole_and_in_order)
{
	struct mailbox *mailbox = mailbox_create(sizeof(struct letter));
	struct job job = {};

	assert_true(job_open(&job, "sender", post_letters, mailbox));
	job_begin(&job);
	for (int32_t last = 0; last < POSTS;) {
		const struct letter *letter = mailbox_latest(mailbox);

		assert_in_range(letter->copies[0], last, POSTS);
		last = letter->copies[0];
		assert_int_equal(letter->copies[COUNT_OF(letter->copies) - 1], last);
	}
	job_wait(&job);
	assert_true(job_collect(&job));
	assert_false(job_collect(&job));
	job_close(&job);
	mailbox_destroy(mailbox);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_mailbox_gives_the_last_value_once),
		cmocka_unit_test(values_from_another_thread_arrive_whole_and_in_order),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
