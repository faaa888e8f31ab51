// How clang is called.

export type Standard = "gnu17" | "gnu++14" | "gnu++17" | "gnu++20";

const words = (text: string): string[] => text.trim().split(/\s+/);

// The first line spares what clang does only for its own developers.
const COMMON = words(`
  -fno-verify-intermediate-code -fdiscard-value-names -gno-key-instructions -Xclang -no-clear-ast-before-backend
  -O1 -fno-finite-loops -gline-tables-only -isystem include -ferror-limit=0 -fdiagnostics-parseable-fixits
  -Wno-everything -Wformat -Wreturn-type -Wno-error=return-type -Wuninitialized -Wno-sometimes-uninitialized
  -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID`);
const FOR_C = words("-fgnu89-inline -D_GNU_SOURCE -fsanitize=array-bounds");
// The library was built without exceptions. This way `throw` and `try` still compile.
const FOR_CPP = words(`
  -Werror=return-mismatch -Wc++11-narrowing -Wno-error=c++11-narrowing
  -fignore-exceptions -fsanitize=array-bounds,return -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS`);

export const languageOf = (standard: Standard): string => (standard === "gnu17" ? "c" : "c++");

export const compiler = (standard: Standard): string[] => [
  ...words("clang -o -"),
  `-std=${standard}`,
  ...COMMON,
  ...(standard === "gnu17" ? FOR_C : FOR_CPP),
];

/** What ./run.ts supplies. */
export const IMPORTS = words(`
  system reroot_misuse reroot_disorder __cxa_allocate_exception __cxa_throw __wrap_pthread_create
  __ubsan_handle_out_of_bounds __ubsan_handle_missing_return`);

/** What ./prebuild.ts makes of ./support. The last is linked only where it is needed. */
export const OBJECTS = ["checks.o", "heap.o", "numbers.o", "streams.o"];

const wrapping = (names: string[]): string[] => names.map((name) => `--wrap=${name}`);

const LIB = "/usr/lib/wasm32-wasip1";

/** The stack comes first, so that the lowest addresses hold nothing of the program's. */
export const LINK = [
  ...words(`
    wasm-ld -o - ${LIB}/crt1-command.o program.o ${OBJECTS.slice(0, -1).join(" ")}
    --stack-first -z stack-size=${2 ** 28} --initial-heap=${2 ** 26} --max-memory=${2 ** 31}
    --export=__stack_pointer --allow-undefined-file=imports --fatal-warnings`),
  ...wrapping(words("malloc calloc realloc aligned_alloc posix_memalign free scanf printf pthread_create")),
];

export const libraries = (standard: Standard): string[] =>
  words(`
    -L${LIB} -lc-printscan-long-double -lwasi-emulated-mman -lwasi-emulated-process-clocks -lwasi-emulated-signal
    -lwasi-emulated-getpid ${standard === "gnu17" ? "" : "-lc++ -lc++abi"} -lc
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

export const LINK_STREAMS = [
  "streams.o",
  ...wrapping([
    "_ZNSt3__28ios_base15sync_with_stdioEb",
    ...[..."ijxy"].flatMap((type) => [
      `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`,
      `_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE${type}`,
    ]),
  ]),
];
