// A plugin for QEMU 7 or 8 that counts the instructions of a program, and prints the count when that ends.
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

// Debian ships no header for plugins, so the few functions that this needs are declared here.
struct qemu_plugin_tb;
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, void (*callback)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, int operation, void *target, uint64_t operand);
void qemu_plugin_register_atexit_cb(uint64_t plugin, void (*callback)(uint64_t, void *), void *data);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
enum { ADD_64_BITS = 0 };

const int qemu_plugin_version = 1;
static uint64_t count;

static void count_block(uint64_t plugin, struct qemu_plugin_tb *block) {
    (void)plugin;
    qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_64_BITS, &count, qemu_plugin_tb_n_insns(block));
}

static void print_count(uint64_t plugin, void *data) {
    (void)plugin, (void)data;
    (void)fprintf(stderr, "instructions: %" PRIu64 "\n", count);
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argument_count, char **arguments) {
    (void)info, (void)argument_count, (void)arguments;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, count_block);
    qemu_plugin_register_atexit_cb(plugin, print_count, NULL);
    return 0;
}
