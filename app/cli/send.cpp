#include "cli/commands.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/importers/send_costs.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

constexpr Option sending_map_argument{.name = "MAP",
                                      .help =
                                          "A Rangelab map that was imported from Godot or Tiled",
                                      .required = true};
constexpr Option send_write_option{.name = "--write",
                                   .help = "Change the files, and keep each as FILE.bak"};

void print_delivery(std::ostream& out, const importers::CostDelivery& delivery, bool is_written) {
    for (const importers::SentCost& cost : delivery.costs) {
        out << printable(describe(cost)) << '\n';
    }
    for (const importers::FilePatch& patch : delivery.files) {
        out << '\n' << printable(os::to_utf8(patch.file)) << '\n';
        for (const importers::ChangedLine& line : patch.lines) {
            if (!line.before.empty()) {
                out << fmt::format("{:>6} - {}\n", line.number, printable(line.before));
            }
            out << fmt::format("{:>6} + {}\n", line.number, printable(line.after));
        }
    }
    out << (delivery.files.empty() ? "" : "\n");
    for (const std::string& reason : delivery.left_out) {
        out << "not sent: " << printable(reason) << '\n';
    }
    const std::string costs = counted(delivery.costs.size(), "cost");
    if (delivery.costs.empty()) {
        out << "Nothing to send.\n";
    } else {
        out << (is_written ? "Sent " + costs + ".\n" : "--write sends " + costs + ".\n");
    }
}

io::Json delivery_json(const importers::CostDelivery& delivery, bool is_written) {
    std::vector<io::Json> costs;
    costs.reserve(delivery.costs.size());
    for (const importers::SentCost& cost : delivery.costs) {
        costs.push_back(io::JsonObject{}
                            .add("terrain", cost.terrain)
                            .add_unless("profile", cost.profile, {})
                            .add("from", cost.from)
                            .add("to", cost.to)
                            .line());
    }
    std::vector<std::string> files;
    files.reserve(delivery.files.size());
    for (const importers::FilePatch& patch : delivery.files) {
        files.push_back(os::to_utf8(patch.file));
    }
    return io::JsonObject{}
        .add("written", is_written)
        .add("costs", io::json_lines(costs))
        .add("files", files)
        .add("left_out", delivery.left_out)
        .lines();
}

ExitStatus run_send(const Arguments& arguments, const Console& console) {
    const std::filesystem::path file = *arguments.path(sending_map_argument);
    io::Map map = importers::open_map(file).map;
    if (!map.source || !importers::is_own_file(map, file)) {
        throw Error{os::to_utf8(file) + ": this map has no \"source\"; make one that has with "
                                        "convert, from the other tool's file"};
    }
    const importers::CostDelivery delivery = importers::plan_delivery(map, console.progress.cancel);
    const bool writes = arguments.has(send_write_option) && !delivery.costs.empty();
    if (writes) {
        importers::deliver(delivery);
        map.source = delivery.link;
        importers::write_with_backup(file, importers::map_file_text(map, file));
    }
    if (arguments.has(json_option)) {
        console.out << delivery_json(delivery, writes).text << '\n';
    } else {
        print_delivery(console.out, delivery, writes);
    }
    return ExitStatus::done;
}

} // namespace

Command send_command() {
    return {.name = "send",
            .summary = "Send a map's costs to the Godot TileSet or Tiled tileset they came from",
            .example = "level.json --write",
            .options = {sending_map_argument, send_write_option, json_option},
            .run = run_send};
}

} // namespace rangelab::cli
