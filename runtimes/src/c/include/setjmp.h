// Templates include this and never use it. The real one refuses to be included.
#pragma once
typedef long long jmp_buf[25];
#define REROOT_NO_JUMPS __attribute__((unavailable("lacks: setjmp")))
int setjmp(jmp_buf) REROOT_NO_JUMPS;
void longjmp(jmp_buf, int) REROOT_NO_JUMPS;
