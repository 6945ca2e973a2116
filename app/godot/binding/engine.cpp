#include "engine.hpp"

#include <stdexcept>

// The layouts and numbers in this file are Godot's; `godot --dump-gdextension-interface` lists
// them.
namespace rangelab::godot {

enum class Level : std::int32_t { scene = 2 };

struct Initialization {
    Level first_level;
    const ScriptClass* offered;
    void (*enter)(const ScriptClass*, Level);
    void (*leave)(const ScriptClass*, Level);
};

namespace {

enum class Type : std::int32_t {
    null = 0,
    boolean = 1,
    integer = 2,
    real = 3,
    string = 4,
    vector2i = 6,
    string_name = 21,
    dictionary = 27,
    array = 28,
};

/// A `String` or a `StringName`. All zeros is an empty one.
struct Text {
    std::uintptr_t data = 0;
};

struct CallError {
    std::int32_t error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct ClassInfo {
    bool is_virtual = false;
    bool is_abstract = true;
    bool is_exposed = true;
    bool is_runtime = false;
    std::array<std::uintptr_t, 19> hooks_for_instances{};
};

struct PropertyInfo {
    Type type = Type::null;
    const Text* name = nullptr;
    const Text* class_name = nullptr;
    std::uint32_t hint = 0;
    const Text* hint_text = nullptr;
    std::uint32_t usage = 1U << 17U; ///< Here null means any type.
};

struct MethodInfo {
    const Text* name = nullptr;
    const Method* method = nullptr;
    void (*call)(const Method*, std::uintptr_t, const Variant* const*, std::int64_t, Variant*,
                 CallError*) = nullptr;
    std::uintptr_t typed_call = 0;
    std::uint32_t flags = 16U | 32U; ///< Any number of arguments, and static.
    bool has_result = true;
    const PropertyInfo* result = nullptr;
    std::int32_t result_metadata = 0;
    std::uint32_t argument_count = 0;
    std::array<std::uintptr_t, 2> arguments{};
    std::uint32_t default_count = 0;
    std::uintptr_t defaults = 0;
};

struct Interface {
    Library* library;
    void (*copy)(Variant*, const Variant*);
    void (*destroy)(Variant*);
    Type (*type_of)(const Variant*);
    void (*construct)(Type, Variant*, const Variant* const*, std::int32_t, CallError*);
    void (*call)(const Variant*, const Text*, const Variant* const*, std::int64_t, Variant*,
                 CallError*);
    void (*set)(Variant*, const Variant*, const Variant*, bool*);
    void (*element)(const Variant*, std::int64_t, Variant*, bool*, bool*);
    void (*(*wrapper)(Type))(Variant*, const void*);
    void (*(*unwrapper)(Type))(void*, const Variant*);
    void (*(*destructor)(Type))(Text*);
    void (*new_string)(Text*, const char*);
    void (*new_name)(Text*, const char*);
    std::int64_t (*to_utf8)(const Text*, char*, std::int64_t);
    void (*add_class)(Library*, const Text*, const Text*, const ClassInfo*);
    void (*add_method)(Library*, const Text*, const MethodInfo*);
    void (*remove_class)(Library*, const Text*);
};

/// Filled in once, when Godot loads the library.
Interface& engine() {
    static Interface functions{};
    return functions;
}

template <Type Kind> struct OwnedText : Text {
    OwnedText() = default;
    explicit OwnedText(const char* text) {
        (Kind == Type::string ? engine().new_string : engine().new_name)(this, text);
    }
    OwnedText(const OwnedText&) = delete;
    OwnedText& operator=(const OwnedText&) = delete;
    ~OwnedText() { engine().destructor(Kind)(this); }
};
using String = OwnedText<Type::string>;
using Name = OwnedText<Type::string_name>;

template <class T> Variant wrapped(Type type, const T& value) {
    Variant made;
    engine().wrapper(type)(&made, &value);
    return made;
}

template <class T> void unwrap(const Variant& variant, Type type, T& value) {
    if (engine().type_of(&variant) != type) {
        throw std::invalid_argument{"an argument has the wrong type"};
    }
    engine().unwrapper(type)(&value, &variant);
}

template <class T> T unwrapped(const Variant& variant, Type type) {
    T value{};
    unwrap(variant, type, value);
    return value;
}

Variant empty_of(Type type) {
    Variant made;
    CallError error;
    engine().construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant result_of(const Method& method, Arguments arguments) {
    try {
        if (arguments.size() != method.argument_count) {
            throw std::invalid_argument{"the number of arguments is wrong"};
        }
        return method.run(arguments);
    } catch (const std::exception& error) {
        return error.what();
    }
}

void dispatch(const Method* method, std::uintptr_t /*instance*/, const Variant* const* arguments,
              std::int64_t count, Variant* result, CallError* /*error*/) {
    const Variant made = result_of(*method, {arguments, static_cast<std::size_t>(count)});
    engine().copy(result, &made);
}

void enter(const ScriptClass* offered, Level level) {
    if (level != Level::scene) {
        return;
    }
    const Name name{offered->name};
    const Name parent{"Object"};
    const ClassInfo info;
    engine().add_class(engine().library, &name, &parent, &info);
    const Text empty;
    const PropertyInfo anything{.name = &empty, .class_name = &empty, .hint_text = &empty};
    for (const Method& method : offered->methods) {
        const Name method_name{method.name};
        const MethodInfo entry{
            .name = &method_name, .method = &method, .call = dispatch, .result = &anything};
        engine().add_method(engine().library, &name, &entry);
    }
}

void leave(const ScriptClass* offered, Level level) {
    if (level == Level::scene) {
        const Name name{offered->name};
        engine().remove_class(engine().library, &name);
    }
}

} // namespace

Variant::Variant(const Variant& other) {
    engine().copy(this, &other);
}

Variant::~Variant() {
    engine().destroy(this);
}

Variant::Variant(const char* text) {
    if (text != nullptr) {
        const String string{text};
        engine().wrapper(Type::string)(this, &string);
    }
}

Variant::Variant(Vector2i vector) {
    engine().wrapper(Type::vector2i)(this, &vector);
}

Variant Variant::boolean(bool flag) {
    return wrapped(Type::boolean, flag);
}

Variant Variant::integer(std::int64_t number) {
    return wrapped(Type::integer, number);
}

Variant Variant::real(double number) {
    return wrapped(Type::real, number);
}

Variant Variant::array() {
    return empty_of(Type::array);
}

Variant Variant::dictionary(std::initializer_list<Entry> entries) {
    Variant made = empty_of(Type::dictionary);
    for (const Entry& entry : entries) {
        made.set(entry.key, entry.value);
    }
    return made;
}

bool Variant::is_null() const {
    return engine().type_of(this) == Type::null;
}

bool Variant::as_boolean() const {
    return unwrapped<bool>(*this, Type::boolean);
}

std::int64_t Variant::as_integer() const {
    return unwrapped<std::int64_t>(*this, Type::integer);
}

double Variant::as_real() const {
    return unwrapped<double>(*this, Type::real);
}

std::string Variant::as_text() const {
    String string;
    unwrap(*this, Type::string, string);
    const std::int64_t length = engine().to_utf8(&string, nullptr, 0);
    std::string text(static_cast<std::size_t>(length), '\0');
    engine().to_utf8(&string, text.data(), length);
    return text;
}

Variant::Vector2i Variant::as_vector() const {
    return unwrapped<Vector2i>(*this, Type::vector2i);
}

std::vector<Variant> Variant::elements() const {
    std::vector<Variant> found;
    for (std::int64_t position = 0;; ++position) {
        Variant element;
        bool is_valid = false;
        bool is_past_the_end = false;
        engine().element(this, position, &element, &is_valid, &is_past_the_end);
        if (!is_valid || is_past_the_end) {
            return found;
        }
        found.push_back(element);
    }
}

void Variant::set(const Variant& key, const Variant& value) {
    bool is_valid = false;
    engine().set(this, &key, &value, &is_valid);
}

Variant Variant::call(const char* method, const Variant& argument) const {
    const Name name{method};
    const Variant* const only = &argument;
    Variant result;
    CallError error;
    engine().call(this, &name, &only, 1, &result, &error);
    if (error.error != 0) {
        throw std::invalid_argument{"an argument has the wrong type"};
    }
    return result;
}

bool offer(const ScriptClass& offered, FindFunction find, Library* library,
           Initialization* answer) {
    bool has_all = true;
    const auto take = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        has_all = has_all && function != nullptr;
    };
    Interface& functions = engine();
    functions.library = library;
    take(functions.copy, "variant_new_copy");
    take(functions.destroy, "variant_destroy");
    take(functions.type_of, "variant_get_type");
    take(functions.construct, "variant_construct");
    take(functions.call, "variant_call");
    take(functions.set, "variant_set");
    take(functions.element, "variant_get_indexed");
    take(functions.wrapper, "get_variant_from_type_constructor");
    take(functions.unwrapper, "get_variant_to_type_constructor");
    take(functions.destructor, "variant_get_ptr_destructor");
    take(functions.new_string, "string_new_with_utf8_chars");
    take(functions.new_name, "string_name_new_with_utf8_chars");
    take(functions.to_utf8, "string_to_utf8_chars");
    take(functions.add_class, "classdb_register_extension_class4");
    take(functions.add_method, "classdb_register_extension_class_method");
    take(functions.remove_class, "classdb_unregister_extension_class");
    *answer = {Level::scene, &offered, enter, leave};
    return has_all;
}

} // namespace rangelab::godot
