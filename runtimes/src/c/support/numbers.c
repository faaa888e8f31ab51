// Reading and writing a million numbers is most of a run. These do it quickly where the format has nothing but
// `%d` and `%lld`, and are charged what a judge's library takes.
#include <stdarg.h>
#include <stdio.h>

void reroot_charge(int work);
enum { SCAN_WORK = 350, PRINT_WORK = 250 };

static int is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// The length of the `%d` or `%lld` at the start of a format, or else 0.
static int directive(const char *at) {
  return at[0] != '%' ? 0 : at[1] == 'd' ? 2 : at[1] == 'l' && at[2] == 'l' && at[3] == 'd' ? 4 : 0;
}

int __wrap_scanf(const char *format, ...) {
  va_list targets;
  va_start(targets, format);
  int count = 0;
  for (int length; (length = directive(format + (*format == ' '))); count++) {
    int c;
    while (is_space(c = getchar_unlocked())) {}
    unsigned long long number = 0;
    const int has_digits = c >= '0' && c <= '9';
    for (; c >= '0' && c <= '9'; c = getchar_unlocked()) number = 10 * number + c - '0';
    ungetc(c, stdin);
    if (!has_digits) break;
    if (length == 2) *va_arg(targets, int *) = number;
    else *va_arg(targets, long long *) = number;
    format += length + (*format == ' ');
    reroot_charge(SCAN_WORK);
  }
  // The library takes the rest.
  const int more = *format ? vscanf(format, targets) : 0;
  va_end(targets);
  return more == EOF && count > 0 ? count : count + more;
}

int __wrap_printf(const char *format, ...) {
  va_list values;
  va_start(values, format);
  int count = 0;
  for (int length; *format && ((length = directive(format)) || *format != '%'); format += length ? length : 1) {
    char text[24], *start = text + sizeof text;
    if (length) {
      const long long number = length == 2 ? va_arg(values, int) : va_arg(values, long long);
      unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
      do *--start = '0' + rest % 10;
      while (rest /= 10);
      if (number < 0) *--start = '-';
      reroot_charge(PRINT_WORK);
    } else *--start = *format;
    for (; start < text + sizeof text; count++) putchar_unlocked(*start++);
  }
  const int more = *format ? vprintf(format, values) : 0;
  va_end(values);
  return more < 0 ? more : count + more;
}
