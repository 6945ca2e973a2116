#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/fixes.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

using io::Json;
using io::JsonObject;

Json bill_json(const std::vector<analysis::BilledStep>& bill) {
    std::vector<Json> steps;
    for (const analysis::BilledStep& step : bill) {
        std::vector<Json> charges;
        std::vector<Json> endings; // Apart, so that the charges are all prices.
        for (const analysis::Charge& charge : step.charges) {
            (charge.kind == analysis::ChargeKind::ending ? endings : charges)
                .push_back(JsonObject{}
                               .add("kind", charge.kind)
                               .add("cost", charge.cost)
                               .add("what", charge.what)
                               .add("source", charge.source)
                               .line());
        }
        steps.push_back(JsonObject{}
                            .add("at", step.cell)
                            .add("total", step.running)
                            .add("turn", step.turn.number)
                            .add("charges", io::json_list(charges))
                            .add("endings", io::json_list(endings))
                            .line());
    }
    return io::json_lines(steps);
}

Json explanation_json(const analysis::Explanation& why, const std::vector<analysis::Fix>& fixes) {
    std::vector<Cell> culprits;
    culprits.reserve(why.culprits.size());
    for (const analysis::Culprit& culprit : why.culprits) {
        culprits.push_back(culprit.at);
    }
    std::vector<Json> changes;
    changes.reserve(fixes.size());
    for (const analysis::Fix& fix : fixes) {
        changes.push_back(
            JsonObject{}.add("change", describe(fix.change)).add("cost", fix.cost).line());
    }
    return JsonObject{}
        .add("reachable", why.reachable())
        .add("reason", why.reason)
        .add_unless("short_by", why.short_by, {})
        .add("turn",
             why.reachable() ? std::optional{why.route->steps.back().turn.number} : std::nullopt)
        .add("message", why.sentence)
        .add("cost", why.route ? std::optional{why.route->cost()} : std::nullopt)
        .add("path", why.route ? why.route->cells() : why.ghost)
        .add("culprits", culprits)
        .add("bill", bill_json(why.bill))
        .add("fixes", io::json_lines(changes))
        .lines();
}

void print_way(std::ostream& out, const Board& board, Cell start,
               const analysis::Explanation& why) {
    std::map<Cell, std::string> labels;
    for (const Cell cell : why.ghost) {
        labels[cell] = "*";
    }
    for (const analysis::BilledStep& step : why.bill) {
        labels[step.cell] = cost_label(step.turn, step.running);
    }
    labels[start] = "@";
    for (const analysis::Culprit& culprit : why.culprits) {
        labels[culprit.at] += '!';
    }
    CellRect extent;
    for (const auto& [cell, label] : labels) {
        extent = extent.united({cell, 1, 1});
    }
    if (print_board(out << '\n', board, extent, [&](Cell cell) { return labels[cell]; })) {
        out << "\n@ start   " << (why.route ? "2 cost so far" : "* least obstructed way")
            << (why.culprits.empty() ? "\n" : "   ! culprit\n");
    }
}

void print_bill(std::ostream& out, const std::vector<analysis::BilledStep>& bill) {
    std::vector<std::vector<std::string>> rows{{"cell", "item", "cost", "total", "set by"}};
    for (const analysis::BilledStep& step : bill) {
        for (const analysis::Charge& charge : step.charges) {
            rows.push_back(
                {&charge == &step.charges.front() ? to_string(step.cell) : "", charge.what,
                 to_string(charge.cost),
                 &charge == &step.charges.back() ? cost_label(step.turn, step.running) : "",
                 charge.source});
        }
    }
    if (!bill.empty()) {
        print_table(out << '\n', rows);
    }
}

void print_fixes(std::ostream& out, const std::vector<analysis::Fix>& fixes) {
    out << (fixes.empty() ? "\nNo single change was found that makes it reachable.\n"
                          : "\nAny one of these makes it reachable:\n");
    for (const analysis::Fix& fix : fixes) {
        out << fmt::format("  {} (it then costs {})\n", printable(describe(fix.change)),
                           to_string(fix.cost));
    }
}

ExitStatus run_explain(const Arguments& arguments, const Console& console) {
    const Turn within = chosen_turns(arguments);
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Board& board = snapshot.scenario().board;
    const Mover mover = chosen_mover(snapshot, arguments);
    const Cell target = *chosen_cell(board, to_option, arguments);
    RangeSolver solver;
    const RangeField range = solver.solve(mover, {.last_turn = within});
    const analysis::Explanation why = analysis::explain(mover, range, target, solver, {}, within);
    const std::vector<analysis::Fix> fixes =
        analysis::find_fixes(mover, range, why).run(console.progress);
    if (arguments.has(json_option)) {
        console.out << explanation_json(why, fixes).text << '\n';
        return ExitStatus::done;
    }
    console.out << fmt::format(
        "From {}, {} {} stop on {}{}: {}.\n", to_string(mover.start),
        mover_name(snapshot, arguments), why.reachable() ? "can" : "cannot", to_string(target),
        within == Turn{} ? "" : fmt::format(" within {} turns", within.number),
        printable(why.sentence));
    print_way(console.out, board, mover.start, why);
    print_bill(console.out, why.bill);
    if (!why.reachable()) {
        print_fixes(console.out, fixes);
    }
    return ExitStatus::done;
}

} // namespace

Command explain_command() {
    return {
        .name = "explain",
        .summary = "Say why a cell can or cannot be reached, and what would change that",
        .example = "map.json --unit knight --to 4,2",
        .options = joined(
            {{map_argument}, who_options(), {to_option, turns_option, json_option}, map_options()}),
        .run = run_explain};
}

} // namespace rangelab::cli
