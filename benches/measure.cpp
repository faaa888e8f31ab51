// measure INPUT OUTPUT COMMAND...: runs the command as a judge would, with an unlimited stack,
// and prints its wall time in milliseconds, its peak memory in bytes and its exit status.
#include <chrono>
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **args) {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);

    auto start = std::chrono::steady_clock::now();
    if (fork() == 0) {
        if (freopen(args[1], "r", stdin) && freopen(args[2], "w", stdout)) execv(args[3], args + 3);
        _exit(127);
    }
    int status;
    rusage usage;
    wait4(-1, &status, 0, &usage);
    std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    printf("%f %ld %d\n", time.count(), usage.ru_maxrss * 1024, WIFEXITED(status) ? WEXITSTATUS(status) : -1);
}
