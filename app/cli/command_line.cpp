#include "cli/command_line.hpp"

#include "cli/commands.hpp"

#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace rangelab::cli {
namespace {

constexpr std::string_view program_name = "rangelab-cli";

void declare_option(CLI::App& app, const Option& option, Arguments& arguments) {
    const std::string name{option.name};
    const std::string help{option.help};
    const bool is_positional = !name.starts_with('-');
    if (!is_positional && option.value.empty()) {
        app.add_flag_callback(
               name, [&] { arguments.set(option, {"true"}); }, help)
            ->disable_flag_override();
        return;
    }
    const auto store = [&](const CLI::results_t& values) {
        arguments.set(option, values);
        return true;
    };
    CLI::Option* declared = app.add_option(name, store, help);
    declared->type_name(std::string{option.value})->required(option.required);
    if (option.repeatable && is_positional) {
        declared->expected(1, CLI::detail::expected_max_vector_size);
        declared->allow_extra_args();
    }
    if (option.repeatable) {
        declared->take_all();
    }
}

void declare_command(CLI::App& app, const Command& command, Arguments& arguments) {
    CLI::App* sub = app.add_subcommand(std::string{command.name}, std::string{command.summary});
    sub->footer("Example:\n  " + std::string{program_name} + ' ' + std::string{command.name} + ' ' +
                std::string{command.example});
    for (const Option& option : command.options) {
        declare_option(*sub, option, arguments);
    }
}

/// CLI11 would only say that a subcommand is required.
void refuse_unknown_command(const std::vector<Command>& commands, const std::string& word) {
    std::vector<std::string_view> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    if (!word.starts_with('-') && std::ranges::find(names, word) == names.end()) {
        throw Error{"unknown command " + detail::in_quotes(word) + "; the nearest is " +
                    detail::in_quotes(detail::nearest_name(names, word))};
    }
}

/// A command may write a map in our own format over the one that it read, and over no other input.
void refuse_writing_over_input(const Command& command, const Arguments& arguments) {
    for (const Option& output : command.options) {
        const auto file = output.written ? arguments.path(output) : std::nullopt;
        for (const Option& input : file ? command.options : Options{}) {
            const bool is_the_map = input.name == command.options.front().name &&
                                    base::lower_case(os::to_utf8(file->extension())) == ".json";
            const auto is_the_file = [&](const std::string& word) {
                std::error_code ignored;
                return std::filesystem::equivalent(os::path_from_utf8(word), *file, ignored);
            };
            if (!input.written && !is_the_map && os::stamp_of(*file) &&
                std::ranges::any_of(arguments.all(input), is_the_file)) {
                Arguments::fail(output, os::to_utf8(*file) + " is also read, as " +
                                            std::string{input.name} + "; choose another name");
            }
        }
    }
}

ExitStatus parse_and_run(std::vector<std::string> words, const Console& console) {
    CLI::App app{"Movement ranges, routes and pictures for turn-based tactics maps.",
                 std::string{program_name}};
    app.set_version_flag("--version", std::string{program_name} + " " RANGELAB_VERSION);
    app.allow_windows_style_options(false)->require_subcommand(1);
    app.footer("Each subcommand has its own --help.\n"
               "Exit status: 0 done, 1 an expectation failed, 2 bad input or usage.");
    const std::vector<Command> commands = all_commands();
    Arguments arguments;
    for (const Command& command : commands) {
        declare_command(app, command, arguments);
    }
    if (words.empty()) {
        console.err << app.help();
        return ExitStatus::bad_input;
    }
    refuse_unknown_command(commands, words.front());
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back.
        app.parse(words);
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.err);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        throw Error{std::string{error.what()} + " (see --help)"};
    }
    const std::string& chosen = app.get_subcommands().front()->get_name();
    const Command& command = *std::ranges::find(commands, chosen, &Command::name);
    refuse_writing_over_input(command, arguments);
    return command.run(arguments, console);
}

} // namespace

ExitStatus run(std::vector<std::string> words, const Console& console) {
    try {
        const ExitStatus status = parse_and_run(std::move(words), console);
        if (!console.out.flush()) {
            throw Error{"cannot write to standard output"};
        }
        return status;
    } catch (const std::bad_alloc&) {
        console.report_error("out of memory");
    } catch (const std::exception& error) {
        console.report_error(error.what());
    }
    return ExitStatus::bad_input;
}

} // namespace rangelab::cli
