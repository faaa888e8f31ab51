// Makes `cin` and `cout` buffer as g++'s do, and take as little work for a number.
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>
#include <unistd.h>
using namespace std;

namespace {
struct SyncedInput : streambuf {
  int last = EOF;
  int underflow() override { return ungetc(getchar_unlocked(), stdin); }
  int uflow() override { return last = getchar_unlocked(); }
  int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }
};

// These two know nothing of `scanf` and `printf`, so mixing them reorders the text.
struct OwnInput : streambuf {
  char bytes[8192];
  int underflow() override {
    const auto count = read(0, bytes, sizeof bytes - 1);
    return count > 0 ? setg(bytes, bytes, bytes + count), (unsigned char)bytes[0] : EOF;
  }
};

struct OwnOutput : streambuf {
  char bytes[8192];
  int sync() override {
    if (pptr() > pbase()) write(1, bytes, pptr() - pbase());
    return setp(bytes, bytes + sizeof bytes - 1), 0;
  }
  int overflow(int c) override { return sync(), c == EOF ? 0 : sputc(c); }
};

[[clang::no_destroy, gnu::init_priority(101)]] SyncedInput synced_input;
[[clang::no_destroy, gnu::init_priority(101)]] OwnInput own_input;
[[clang::no_destroy, gnu::init_priority(101)]] OwnOutput own_output;
[[gnu::constructor(102)]] void start() { cin.rdbuf(&synced_input); }

// Anything but plain digits is left to the library.
template <class T> istream &read_number(istream &in, T &number, istream &library(istream &, T &)) {
  if (!in.good() || (in.flags() & (ios::basefield | ios::skipws)) != (ios::dec | ios::skipws)) return library(in, number);
  if (in.tie()) in.tie()->rdbuf()->pubsync();
  int c = in.rdbuf()->sgetc();
  while (c == ' ' || c == '\n') c = in.rdbuf()->snextc();
  if (c < '0' || c > '9') return library(in, number);
  T value = 0;
  bool is_too_large = false;
  for (; c >= '0' && c <= '9'; c = in.rdbuf()->snextc()) {
    is_too_large |= value > (numeric_limits<T>::max() - (c - '0')) / 10;
    value = is_too_large ? numeric_limits<T>::max() : 10 * value + (c - '0');
  }
  number = value;
  if (is_too_large || c == EOF) in.setstate((is_too_large ? ios::failbit : 0) | (c == EOF ? ios::eofbit : 0));
  return in;
}

template <class T> ostream &write_number(ostream &out, T number, ostream &library(ostream &, T)) {
  const auto format = out.flags() & (ios::basefield | ios::showpos | ios::unitbuf);
  if (!out.good() || out.width() || format != ios::dec) return library(out, number);
  char digits[24];
  return out.rdbuf()->sputn(digits, to_chars(digits, end(digits), number).ptr - digits), out;
}
} // namespace

// The linker sends calls of each mangled name here. ../flags.ts lists them.
#define NUMBERS(T, code)                                                                                       \
  istream &library_read(istream &, T &) asm("__real__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" code); \
  istream &own_read(istream &, T &) asm("__wrap__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" code);     \
  istream &own_read(istream &in, T &number) { return read_number<T>(in, number, library_read); }                \
  ostream &library_write(ostream &, T) asm("__real__ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" code);   \
  ostream &own_write(ostream &, T) asm("__wrap__ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" code);       \
  ostream &own_write(ostream &out, T number) { return write_number<T>(out, number, library_write); }
NUMBERS(int, "i")
NUMBERS(unsigned, "j")
NUMBERS(long long, "x")
NUMBERS(unsigned long long, "y")

bool own_sync(bool) asm("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");
bool own_sync(bool is_synced) {
  static bool was_synced = true;
  if (is_synced || !was_synced) return was_synced;
  cin.rdbuf(&own_input), cout.rdbuf(&own_output);
  return was_synced = false, true;
}
