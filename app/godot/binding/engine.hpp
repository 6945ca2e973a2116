#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

/// The little that the add-on needs of Godot's plain C extension interface, as of Godot 4.4.
namespace rangelab::godot {

/// One of Godot's values, owned. The readers throw `std::invalid_argument` for another type.
class Variant {
public:
    struct Vector2i {
        std::int32_t x = 0;
        std::int32_t y = 0;
    };
    struct Entry;

    Variant() = default; ///< Null.
    Variant(const Variant& other);
    Variant& operator=(const Variant&) = delete;
    ~Variant();

    /// A null `text` gives null.
    Variant(const char* text);
    Variant(Vector2i vector);
    static Variant boolean(bool flag);
    static Variant integer(std::int64_t number);
    static Variant real(double number);
    static Variant array();
    static Variant dictionary(std::initializer_list<Entry> entries = {});

    bool is_null() const;
    bool as_boolean() const;
    std::int64_t as_integer() const;
    double as_real() const;
    std::string as_text() const;
    Vector2i as_vector() const;
    std::vector<Variant> elements() const;

    void set(const Variant& key, const Variant& value);
    /// Calls one of its methods, such as an array's "append" or a callable's "call".
    Variant call(const char* method, const Variant& argument) const;

protected:
    /// Only Godot reads these. There are enough for a double-precision Godot too.
    alignas(8) std::array<std::byte, 40> bytes_{};
};

struct Variant::Entry {
    Variant key;
    Variant value;
};

using Arguments = std::span<const Variant* const>;

/// A static method. If it throws, the script gets the message as a `String` in place of a result.
struct Method {
    const char* name;
    std::size_t argument_count;
    Variant (*run)(Arguments arguments);
};

struct ScriptClass {
    const char* name;
    std::span<const Method> methods;
};

/// What Godot passes to an extension's entry point.
struct Library;
struct Initialization;
using FindFunction = void (*(*)(const char* name))();

/// Has Godot offer the class, which must outlive the library. False if this Godot is too old.
bool offer(const ScriptClass& offered, FindFunction find, Library* library, Initialization* answer);

} // namespace rangelab::godot
