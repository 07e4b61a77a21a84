// A thread that writes down the running line. plan.rs describes the request and the samples.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
// MinGW may have no std::thread.
#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <unistd.h>
#endif

#include "sampler.hpp"

namespace gridkit {
volatile int running_line;

enum { MILLISECONDS_APART = 2 };

static void sample(void (*pause)()) {
    double seconds;
    FILE* request = fopen("dev/trace-request", "r");
    FILE* samples = fopen("dev/trace", "wb");
    if (!request || !samples || fscanf(request, "%lf", &seconds) != 1) _Exit(1);
    while (clock() < seconds * CLOCKS_PER_SEC) {
        pause();
        if (int line = running_line) fprintf(samples, "%d\n", line);
        fflush(samples);
    }
    _Exit(0);
}

#ifdef _WIN32
static DWORD WINAPI sampling(void*) { return sample([] { Sleep(MILLISECONDS_APART); }), 0; }

__attribute__((constructor)) static void start() { CreateThread(0, 0, sampling, 0, 0, 0); }
#else
static void* sampling(void*) { return sample([] { usleep(1000 * MILLISECONDS_APART); }), nullptr; }

__attribute__((constructor)) static void start() {
    pthread_t thread;
    pthread_create(&thread, 0, sampling, 0);
}
#endif
}  // namespace gridkit
