// What the code that src/meter adds to a program calls. Each check returns its work, in the units of ../work.ts.
#include <stdint.h>

#define EXPORT(name) __attribute__((export_name(#name), noinline))
#define IMPORT(name) __attribute__((import_module("env"), import_name(#name)))

IMPORT(tick) void tick(void);
IMPORT(hop) void hop(int function);
IMPORT(stray) void stray(void);
IMPORT(pastBlock) void past_block(void);

// On a judge, nothing lies at such low addresses. Here the tables do.
enum { NULL_END = 1 << 24, PAGE_BITS = 12, LINE_BITS = 6, LINES_IN_PAGE = 64 };
// For each page, 1 more than the line that was last missed in it; 0 if it is untouched. ../memory.ts reads it.
static uint8_t *const last_lines = (uint8_t *)(1 << 19);
static uint32_t *const touched_pages = (uint32_t *)(1 << 19) - 1;
static double *const charged = (double *)(1 << 19) - 2;

enum { FIRST_TOUCH = 3000, FAR_LINE = 150, NEXT_LINE = 10, BYTES_IN_A_STEP = 16 };

EXPORT(reroot_tick) void reroot_tick(void) { tick(); }
EXPORT(reroot_hop) void reroot_hop(int function) { hop(function); }
EXPORT(reroot_past_block) void reroot_past_block(void) { past_block(); }
EXPORT(reroot_touched) uint32_t reroot_touched(void) { return *touched_pages << PAGE_BITS; }
// Work that a judge's library would do, and this one has spared.
EXPORT(reroot_charge) void reroot_charge(int work) { *charged += work; }
EXPORT(reroot_charged) double reroot_charged(void) { return *charged; }

EXPORT(reroot_miss) int reroot_miss(uintptr_t address) {
  if (address < NULL_END) stray();
  const int before = last_lines[address >> PAGE_BITS], line = 1 + (address >> LINE_BITS) % LINES_IN_PAGE;
  last_lines[address >> PAGE_BITS] = line;
  if (!before) return ++*touched_pages, FIRST_TOUCH;
  // A processor fetches ahead, in either direction.
  return (unsigned)(line - before + 1) % LINES_IN_PAGE <= 2 ? NEXT_LINE : FAR_LINE;
}

EXPORT(reroot_range) int reroot_range(uintptr_t start, uint32_t length) {
  if (length == 0) return 0;
  const uint64_t end = (uint64_t)start + length;
  if (start < NULL_END || end > (uint64_t)__builtin_wasm_memory_size(0) << 16) stray();
  int work = length / BYTES_IN_A_STEP;
  for (uint32_t page = start >> PAGE_BITS; page <= (end - 1) >> PAGE_BITS; page++)
    if (!last_lines[page]) last_lines[page] = 1, ++*touched_pages, work += FIRST_TOUCH;
  return work;
}

// The one way to write a guard word that is not reported.
EXPORT(reroot_set_guard) int reroot_set_guard(uint64_t *guard, uint64_t word) {
  *guard = word;
  return reroot_range((uintptr_t)guard, sizeof word);
}
