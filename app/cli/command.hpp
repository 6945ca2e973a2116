#pragma once

#include "cli/console.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::cli {

enum class ExitStatus : std::uint8_t { done = 0, expectation_failed = 1, bad_input = 2 };

/// A flag, an option or a positional argument. Declare each as a constant: list it in a `Command`,
/// and look it up in the `Arguments` by the same constant.
struct Option {
    std::string_view name{};  ///< "--to", "-o,--output", or "MAP" for a positional argument.
    std::string_view value{}; ///< What help calls its value, such as "X,Y"; empty for a flag.
    std::string_view help{};
    bool required = false;
    bool repeatable = false;
    bool written = false; ///< It names a file that the command writes.
};

using Options = std::vector<Option>;

/// The groups one after another.
Options joined(std::initializer_list<Options> groups);

/// The two sides of "FROM..TO". Both of these throw an `Error` with the cause.
std::pair<std::string_view, std::string_view> ends_of(std::string_view span);
/// "X,Y..X,Y".
CellRect parse_corners(std::string_view typed);

/// What was typed for each option. A value that does not parse throws an `Error` naming the option.
class Arguments {
public:
    void set(const Option& option, std::vector<std::string> values);

    bool has(const Option& option) const { return !all(option).empty(); }
    std::span<const std::string> all(const Option& option) const;
    std::optional<std::string> text(const Option& option) const;
    std::optional<std::filesystem::path> path(const Option& option) const;
    std::optional<std::int32_t> integer(const Option& option, std::int32_t least,
                                        std::int32_t most) const;

    /// The value as `read(std::string_view)` makes it.
    template <class Read> auto parsed(const Option& option, Read read) const {
        const std::optional<std::string> typed = text(option);
        try {
            return typed ? std::optional{read(std::string_view{*typed})} : std::nullopt;
        } catch (const Error& error) {
            fail(option, error.what());
        }
    }
    /// A cell, a cost, an enum: anything that `detail::parse` reads.
    template <class T> std::optional<T> value(const Option& option) const {
        return parsed(option, detail::parse<T>);
    }

    [[noreturn]] static void fail(const Option& option, std::string_view cause);

private:
    std::map<std::string_view, std::vector<std::string>> values_;
};

/// One subcommand. `run` throws `Error` for bad input.
struct Command {
    std::string_view name{};
    std::string_view summary{};
    std::string_view example{}; ///< What follows the command's name in a typical call.
    Options options{};
    ExitStatus (*run)(const Arguments& arguments, const Console& console) = nullptr;
};

inline constexpr Option json_option{.name = "--json", .help = "Print JSON for programs to read"};

} // namespace rangelab::cli
