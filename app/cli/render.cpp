#include "cli/commands.hpp"
#include "cli/map_options.hpp"

namespace rangelab::cli {
namespace {

constexpr Option picture_option{
    .name = "-o,--output", .value = "FILE", .help = "The picture to write", .required = true};

ExitStatus run_render(const Arguments& /*arguments*/, const Console& /*console*/) {
    Arguments::fail(picture_option, "no picture format is available");
}

} // namespace

Command render_command() {
    return {.name = "render",
            .summary = "Draw a map as a picture or a web page",
            .example = "map.json --unit knight -o range.png",
            .options = joined({{map_argument}, who_options(), {picture_option}, map_options()}),
            .run = run_render};
}

} // namespace rangelab::cli
