#include "editor/tuning/sweeper.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::ui {
namespace {

using analysis::SweepCurve;
using SweepTrials = std::vector<editor::Sweeper::Trial>;

/// Okabe and Ito's colours, which stay apart for colour-blind eyes.
render::Rgba sweep_color(std::size_t position) {
    constexpr std::array hues{0x56b4e9U, 0xe69f00U, 0x009e73U, 0xcc79a7U, 0xd55e00U, 0x0072b2U};
    return render::rgb(hues[position % hues.size()]);
}

/// Stopping cells against the swept value, as one staircase for each profile.
class SweepPlot {
public:
    SweepPlot(analysis::Sweep sweep, std::span<const SweepCurve> curves, render::Point size)
        : sweep_{std::move(sweep)}, curves_{curves},
          area_{{px(32), px(8)}, size - render::Point{px(10), px(18)}} {
        for (const SweepCurve& curve : curves) {
            peak_ = std::max({peak_, curve.points.front().cells, curve.points.back().cells});
        }
    }

    double share_at(float x) const { return (x - area_.min.x) / std::max(1.0F, area_.size().x); }

    void draw(render::DrawList& list, std::size_t own, Cost current, std::optional<Cost> hovered,
              const SweepTrials* trials) const {
        list.rounded_rectangle(area_.grown(px(3)), px(3), colors().field);
        if (trials != nullptr) {
            shade(list, *trials);
        }
        for (const std::size_t cells : {std::size_t{0}, peak_ / 2, peak_}) {
            list.polyline({{area_.min.x, y_of(cells)}, {area_.max.x, y_of(cells)}}, colors().line,
                          1);
            label(list, {area_.min.x - px(6), y_of(cells)}, std::to_string(cells),
                  render::Anchor::right);
        }
        const float under = area_.max.y + px(11);
        label(list, {area_.min.x, under}, to_string(sweep_.from), render::Anchor::left);
        label(list, {area_.max.x, under}, to_string(sweep_.to), render::Anchor::right);
        if (current > sweep_.from && current < sweep_.to) {
            upright(list, current, colors().faint);
            label(list,
                  {std::clamp(x_of(current), area_.min.x + px(44),
                              std::max(area_.min.x + px(44), area_.max.x - px(40))),
                   under},
                  "now " + to_string(current), render::Anchor::centre);
        }
        for (std::size_t position = 0; position < curves_.size(); ++position) {
            if (position != own) {
                staircase(list, curves_[position], sweep_color(position).faded(0.8F), px(1));
            }
        }
        staircase(list, curves_[own], sweep_color(own), px(2));
        if (hovered) {
            upright(list, *hovered, colors().text);
        }
    }

private:
    float x_of(Cost value) const {
        const double span = std::max((sweep_.to - sweep_.from).to_double(), 1e-4);
        return area_.min.x +
               area_.size().x * static_cast<float>((value - sweep_.from).to_double() / span);
    }
    float y_of(std::size_t cells) const {
        return area_.max.y - area_.size().y * static_cast<float>(cells) / static_cast<float>(peak_);
    }
    static void label(render::DrawList& list, render::Point at, const std::string& words,
                      render::Anchor anchor) {
        list.text(at, words, {px(13), colors().faint, render::Font::regular, anchor});
    }
    void upright(render::DrawList& list, Cost value, render::Rgba color) const {
        list.polyline({{x_of(value), area_.min.y}, {x_of(value), area_.max.y}}, color, 1);
    }

    /// Each run of values that pass, out to halfway to the next that does not.
    void shade(render::DrawList& list, const SweepTrials& trials) const {
        const auto border = [&](std::size_t after) {
            return (x_of(trials[std::max<std::size_t>(after, 1) - 1].value) +
                    x_of(trials[std::min(after, trials.size() - 1)].value)) /
                   2;
        };
        for (const auto& [first, end] : editor::passing_runs(trials)) {
            list.rectangle({{border(first), area_.min.y}, {border(end), area_.max.y}},
                           colors().good.faded(0.2F));
        }
    }

    /// A dot marks each jump. Jumps within one pixel are drawn as one.
    void staircase(render::DrawList& list, const SweepCurve& curve, render::Rgba color,
                   float width) const {
        render::Point last{area_.min.x, y_of(curve.points.front().cells)};
        for (const analysis::SweepPoint& point : std::span{curve.points}.subspan(1)) {
            const render::Point next{x_of(point.value), y_of(point.cells)};
            if (next.x - last.x >= 1 || &point == &curve.points.back()) {
                list.polyline({last, {next.x, last.y}}, color, width);
                list.polyline({{next.x, last.y}, next}, color, width);
                list.circle(next, width + px(1), color);
                last = next;
            }
        }
        list.polyline({last, {area_.max.x, last.y}}, color, width);
    }

    analysis::Sweep sweep_;
    std::span<const SweepCurve> curves_;
    render::Box area_;
    std::size_t peak_ = 1;
};

void draw_sweep_choice(editor::Sweeper& sweeper, const std::vector<Terrain>& terrains) {
    const analysis::Sweep sweep = sweeper.sweep();
    const auto terrain_at = [&](std::size_t at) {
        return at == 0 ? std::nullopt : std::optional{terrains[at - 1].id};
    };
    const auto name = [](const std::optional<TerrainId>& terrain) {
        return terrain ? "Cost of " + terrain->text() : "Move";
    };
    const std::vector<analysis::SweepSubject> prices = sweeper.prices();
    const std::optional<analysis::SweepSubject> price = sweeper.chosen_price();
    const std::size_t first_price = terrains.size() + 1;
    const auto label_at = [&](std::size_t at) {
        return at < first_price ? name(terrain_at(at)) : prices[at - first_price].label;
    };
    ImGui::SetNextItemWidth(-px(144));
    const auto chosen = choice_field("Swept value", price ? price->label : name(sweep.terrain),
                                     first_price + prices.size(), label_at);
    if (chosen && *chosen < first_price) {
        sweeper.choose(terrain_at(*chosen));
    } else if (chosen) {
        sweeper.choose_price(prices[*chosen - first_price]);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(52));
    if (const auto from = cost_field("Sweep from", sweep.from, {.may_block = false})) {
        sweeper.set_from(*from);
    }
    ImGui::SameLine();
    text("to", colors().faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const auto to = cost_field("Sweep to", sweep.to, {.may_block = false})) {
        sweeper.set_to(*to);
    }
}

void draw_sweep_legend(std::span<const SweepCurve> curves, std::optional<Cost> value) {
    for (std::size_t position = 0; position < curves.size(); ++position) {
        const SweepCurve& curve = curves[position];
        const std::string entry =
            curve.profile.text() + (value ? fmt::format(" {}", curve.cells_at(*value)) : "");
        if (position > 0) {
            continue_line(ImGui::CalcTextSize(entry.c_str()).x, 12);
        }
        text(entry, sweep_color(position));
    }
}

} // namespace

void draw_sweep_page(editor::Sweeper& sweeper) {
    Editor& editor = sweeper.editor();
    draw_sweep_choice(sweeper, editor.scenario().board.terrains);
    const std::optional<Mover> mover = sweeper.mover();
    if (!mover) {
        note("Select a unit: each profile is plotted from where it stands.");
        return;
    }
    const auto curves = sweeper.curves();
    if (!curves) {
        draw_job(sweeper.job());
        return;
    }
    const analysis::Sweep sweep = sweeper.sweep();
    const Cost current = sweeper.current_value();
    const std::size_t own = static_cast<std::size_t>(
        std::ranges::find(*curves, mover->step_rules.profile().id, &SweepCurve::profile) -
        curves->begin());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const render::Point size{std::max(px(80), room.x),
                             std::clamp(room.y - px(96), px(110), px(260))};
    const SweepPlot plot{sweep, *curves, size};

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::InvisibleButton("plot", to_imgui(size));
    mark("sweep plot");
    std::optional<Cost> hovered;
    if (ImGui::IsItemHovered()) {
        hovered = sweeper.value_at(plot.share_at(ImGui::GetMousePos().x - corner.x));
        sweeper.preview(*hovered);
    }
    ImGui::SetCursorScreenPos(corner);
    const auto trials = sweeper.trials();
    drawing(size,
            [&](render::DrawList& list) { plot.draw(list, own, current, hovered, trials.get()); });

    const bool current_shows = current >= sweep.from && current <= sweep.to;
    draw_sweep_legend(*curves, hovered || !current_shows ? hovered : current);
    if (trials) {
        const std::string passing = editor::list_passing(*trials);
        paragraph(passing.empty() ? "At each of these values some check fails."
                                  : "All checks pass at " + passing + '.',
                  passing.empty() ? colors().faint : colors().good);
    }
    const std::string jumps = editor::list_jumps((*curves)[own]);
    note(fmt::format("Places to stop. For {} they {}. Point to preview a value; click to keep it.",
                     (*curves)[own].profile.text(),
                     jumps.empty() ? "never change" : "jump at " + jumps));
    if (clicked && hovered) {
        sweeper.adopt(*hovered);
    }
}

} // namespace rangelab::ui
