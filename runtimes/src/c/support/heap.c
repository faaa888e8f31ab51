// Puts a guard word after each block, just where a judge's allocator would keep its own data.
#include <malloc.h>
#include <stdint.h>
#include <string.h>

// src/meter looks for it before each write.
#define GUARD 0x5AFEC0DED15EA5ED

void reroot_past_block(void);
int reroot_set_guard(uint64_t *guard, uint64_t word);
void *__real_malloc(size_t), *__real_realloc(void *, size_t), *__real_aligned_alloc(size_t, size_t);
void __real_free(void *);

// glibc gives 24, 40, 56… bytes. A size that no memory could hold stays so.
static size_t with_guard(size_t size) { return size >> 31 ? size : 8 + (size < 24 ? 24 : (size + 7) / 16 * 16 + 8); }

static void *guarded(char *block, size_t size) {
  if (block) reroot_set_guard((uint64_t *)(block + with_guard(size)) - 1, GUARD);
  return block;
}

// The allocator may have given a few more words than were asked for.
static void *unguarded(void *block) {
  if (!block) return block;
  uint64_t *word = (uint64_t *)block + malloc_usable_size(block) / 8 - 1;
  for (int tried = 0; tried < 8 && word >= (uint64_t *)block; tried++, word--)
    if (*word == GUARD) return reroot_set_guard(word, 0), block;
  return reroot_past_block(), block;
}

void *__wrap_malloc(size_t size) { return guarded(__real_malloc(with_guard(size)), size); }
void *__wrap_realloc(void *block, size_t size) { return guarded(__real_realloc(unguarded(block), with_guard(size)), size); }
void *__wrap_aligned_alloc(size_t step, size_t size) { return guarded(__real_aligned_alloc(step, with_guard(size)), size); }
int __wrap_posix_memalign(void **block, size_t step, size_t size) { return !(*block = __wrap_aligned_alloc(step, size)); }
void __wrap_free(void *block) { __real_free(unguarded(block)); }

void *__wrap_calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) return 0;
  const uintptr_t fresh = __builtin_wasm_memory_size(0) << 16;
  char *block = __wrap_malloc(size);
  // Memory that has just been added is zero, and on a judge costs nothing until it is used.
  const size_t used = (uintptr_t)block >= fresh ? 0 : fresh - (uintptr_t)block;
  return block ? memset(block, 0, size < used + 4096 ? size : used + 4096) : block;
}
