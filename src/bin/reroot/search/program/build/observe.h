/* Goes before a source, and logs each file that it opens. A run's folder is inside the build's. */
#include <fcntl.h>
#include <stdio.h>
#ifdef __cplusplus
#include <fstream>
#include <locale>
#include <string>
#endif

static const char *reroot_opens(const char *name, int is_read) {
    FILE *log = fopen("../opened.log", "a");
    if (log && name) fprintf(log, "%c %s\n", is_read ? 'r' : 'w', name);
    if (log) fclose(log);
    return name;
}

#ifdef __cplusplus
namespace std {
template <class Stream, bool writes> struct reroot_stream : Stream {
    reroot_stream() {}
    explicit reroot_stream(const string &name) { reroot_open(name); }
    reroot_stream(const string &name, ios::openmode mode) { reroot_open(name, mode); }
    void reroot_open(const string &name, ios::openmode mode = ios::openmode()) {
        const bool is_read = !writes && !(mode & (ios::out | ios::app));
        Stream::open(reroot_opens(name.c_str(), is_read), mode | (is_read ? ios::in : ios::out));
    }
};
typedef reroot_stream<ifstream, false> reroot_ifstream;
typedef reroot_stream<ofstream, true> reroot_ofstream;
typedef reroot_stream<fstream, false> reroot_fstream;
}
#define ifstream reroot_ifstream
#define ofstream reroot_ofstream
#define fstream reroot_fstream
#endif

static int reroot_open(const char *name, int flags, ...) {
    return open(reroot_opens(name, !(flags & O_CREAT)), flags, 0666);
}
#define open(...) reroot_open(__VA_ARGS__)
#define fopen(name, mode) fopen(reroot_opens(name, *(mode) == 'r'), mode)
#define freopen(name, mode, stream) freopen(reroot_opens(name, *(mode) == 'r'), mode, stream)
