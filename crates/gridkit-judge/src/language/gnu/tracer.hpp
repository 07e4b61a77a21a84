// Shows a variable of any type to tracer.cpp. It includes nothing, since a name in a header that the learner
// has not included could clash with one of theirs. Calls name the namespace, or `std::bind` and a learner's own
// `show` could be taken for ours.
namespace gridkit {
void tick(int line);
void check(int line);
void add_total(int line, const char* name, long long value);
void open_list();
// Whether the innermost list takes another part.
bool has_room();
void close_list();
void add_number(long long number);
void add_null();
int bind(const char* name, const void* value, void (*writer)(const void*));
void unbind(int place);

// A call takes the overload with the highest rank that suits it.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void show(const T& value);

template <class T> void show_as(const T&, Rank<0>) { add_null(); }

template <class T> auto show_as(const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
    add_number(static_cast<long long>(value));
}

template <class T> auto show_as(const T& value, Rank<2>) -> decltype(void(value.first), void(value.second)) {
    open_list();
    gridkit::show(value.first);
    gridkit::show(value.second);
    close_list();
}

template <class T> void show_each(const T& parts) {
    open_list();
    for (const auto& part : parts) {
        if (!has_room()) break;
        gridkit::show(part);
    }
    close_list();
}

template <class T> auto show_as(const T& value, Rank<3>) -> decltype(void(value.begin() != value.end())) { show_each(value); }

template <class T, decltype(sizeof 0) N> void show_as(const T (&value)[N], Rank<3>) { show_each(value); }

// Each of the learner's structs is given this method.
template <class T> auto show_as(const T& value, Rank<4>) -> decltype(value.gridkit_show()) {
    open_list();
    value.gridkit_show();
    close_list();
}

template <class T> void show(const T& value) { show_as(value, Rank<4>()); }

template <class T> void total_as(int, const char*, const T&, Rank<0>) {}

template <class T>
auto total_as(int line, const char* name, const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
    add_total(line, name, static_cast<long long>(value));
}

// A string or a pointer may be added to as well.
template <class T> void total(int line, const char* name, const T& value) { total_as(line, name, value, Rank<1>()); }

// The variable is traced for as long as this lives.
struct Binding {
    int place;
    template <class T>
    Binding(const char* name, const T& value)
        : place(gridkit::bind(name, &value, [](const void* held) { gridkit::show(*static_cast<const T*>(held)); })) {}
    ~Binding() { unbind(place); }
};

struct TickAtEnd {
    int line;
    ~TickAtEnd() { tick(line); }
};
}  // namespace gridkit
