// Shows a variable of any type to tracer.cpp. It includes nothing, since a name in a header that the learner
// has not included could clash with one of theirs.
namespace gridkit {
void tick(int line);
void check(int line);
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
    show(value.first);
    show(value.second);
    close_list();
}

template <class T> void show_each(const T& parts) {
    open_list();
    for (const auto& part : parts) {
        if (!has_room()) break;
        show(part);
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

// The variable is traced for as long as this lives.
struct Binding {
    int place;
    template <class T>
    Binding(const char* name, const T& value)
        : place(bind(name, &value, [](const void* held) { show(*static_cast<const T*>(held)); })) {}
    ~Binding() { unbind(place); }
};

struct TickAtEnd {
    int line;
    ~TickAtEnd() { tick(line); }
};
}  // namespace gridkit
