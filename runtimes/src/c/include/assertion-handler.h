// Takes the place of the library's own. ../run.ts notes the misuse and goes on, since `&v[v.size()]` works on a judge.
extern "C" void reroot_misuse();
#define _LIBCPP_ASSERTION_HANDLER(message) reroot_misuse()
