// Stands in for tracer.hpp, and only notes the running line for sampler.cpp. That is one store, so that an
// optimised build spends its time much as the learner's own does.
namespace gridkit {
extern volatile int running_line;

inline void tick(int line) { running_line = line; }
inline void check(int) {}
template <class T> void total(int, const char*, const T&) {}

struct TickAtEnd {
    int line;
    ~TickAtEnd() { tick(-line); }
};

// Without it, all of a `sort` would count for the last line of its comparison.
struct BackToCaller {
    int line;
    ~BackToCaller() { tick(line); }
};
}  // namespace gridkit
