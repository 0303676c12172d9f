/*
 * A plugin for qemu-user that counts instructions. Each report is one line of QEMU's log, of
 * `function:count` words for the first thread. "libraries" stands for all code outside the program,
 * and "threads" for everything that the other threads did.
 */
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/count.h"

#define MAX_FUNCTIONS 16384

/* Debian packages no header for these. Of a system call's arguments, only the first is taken. */
struct qemu_plugin_tb;
struct qemu_plugin_insn;
typedef void syscall_fn(uint64_t id, unsigned thread, int64_t number, uint64_t first);

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
					   void (*call)(uint64_t id, struct qemu_plugin_tb *tb));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *tb,
					  void (*call)(unsigned thread, void *data), int flags,
					  void *data);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, syscall_fn *call);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *tb);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *tb, size_t index);
const char *qemu_plugin_insn_symbol(const struct qemu_plugin_insn *insn);
void qemu_plugin_outs(const char *text);

/* QEMU 9 stopped taking version 1 of the interface, but changed none of these calls. */
#if defined(QEMU_MAJOR) && QEMU_MAJOR < 9
const int qemu_plugin_version = 1;
#else
const int qemu_plugin_version = 2;
#endif

struct function {
	const char *name;
	uint64_t count;
};

/* Instructions that run straight through. */
struct block {
	struct function *function;
	uint64_t length;
};

static struct function functions[MAX_FUNCTIONS];
static atomic_int function_count;
static _Atomic uint64_t in_other_threads;

static void
run_block(unsigned thread, void *data)
{
	const struct block *block = data;

	if (thread == 0)
		block->function->count += block->length;
	else
		in_other_threads += block->length;
}

static struct function *
function_named(const char *name)
{
	for (int32_t i = 0; i < function_count; i++)
		if (strcmp(functions[i].name, name) == 0)
			return &functions[i];
	if (function_count == MAX_FUNCTIONS)
		abort();
	functions[function_count].name = name;
	return &functions[function_count++];
}

static void
translate_block([[maybe_unused]] uint64_t id, struct qemu_plugin_tb *tb)
{
	const char *name = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(tb, 0));
	struct block *block = malloc(sizeof(*block));

	if (!block)
		abort();
	*block = (struct block){ function_named(name ? name : "libraries"),
				 qemu_plugin_tb_n_insns(tb) };
	qemu_plugin_register_vcpu_tb_exec_cb(tb, run_block, 0, block);
}

static void
report(const char *name, uint64_t count)
{
	char word[256];

	snprintf(word, sizeof(word), "%s:%llu ", name, (unsigned long long)count);
	qemu_plugin_outs(word);
}

static void
take_order([[maybe_unused]] uint64_t id, [[maybe_unused]] unsigned thread, int64_t number,
	   uint64_t order)
{
	if (number != COUNT_SYSCALL)
		return;
	for (struct function *each = functions; each < functions + function_count; each++) {
		if (order == COUNT_REPORT && each->count)
			report(each->name, each->count);
		each->count = 0;
	}
	if (order == COUNT_REPORT) {
		report("threads", in_other_threads);
		qemu_plugin_outs("\n");
	}
	in_other_threads = 0;
}

int
qemu_plugin_install(uint64_t id, [[maybe_unused]] const void *info, [[maybe_unused]] int argc,
		    [[maybe_unused]] char **argv)
{
	qemu_plugin_register_vcpu_tb_trans_cb(id, translate_block);
	qemu_plugin_register_vcpu_syscall_cb(id, take_order);
	return 0;
}
