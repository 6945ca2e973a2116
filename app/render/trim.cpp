#include "render/trim.hpp"

#include "render/marks.hpp"

#include <string>

namespace rangelab::render {
namespace {

// In pixels before `Look::scale`.
constexpr float title_room = 26;
constexpr float card_margin = 6;
constexpr Point card_padding{11, 6};

/// About how long the view's legend is as one row. A guess that is too low only makes it smaller.
float usual_legend_length(const View& view) {
    constexpr float range_or_comparison = 440;
    constexpr float each_turn = 85;
    constexpr std::int32_t most_turns_listed = 4;
    static constexpr auto lengths = std::to_array<std::pair<Overlay, float>>({
        {Overlay::costs, 180},
        {Overlay::field, 270},
        {Overlay::attack, 110},
        {Overlay::firing, 170},
        {Overlay::zone, 140},
        {Overlay::danger, 400},
        {Overlay::danger_outline, 150},
        {Overlay::influence, 400},
        {Overlay::best, 210},
        {Overlay::mobility, 310},
    });
    float length =
        range_or_comparison +
        each_turn * static_cast<float>(std::min(view.last_turn.number, most_turns_listed) - 1);
    for (const auto& [overlay, own] : lengths) {
        length += view.shows(overlay) ? own : 0;
    }
    return length;
}

float legend_width(const Camera& camera, Look look) {
    return camera.viewport.x - 2 * (card_margin + card_padding.x) * look.scale;
}

/// False if it does not fit at any size that can be read.
bool try_legend_card(DrawList& list, const Legend& legend, const Camera& camera, Look look) {
    const float margin = card_margin * look.scale;
    const Point padding = card_padding * look.scale;
    const float width = legend_width(camera, look);
    for (const float share : {1.0F, 0.9F, 0.8F, 0.72F}) {
        const Look shrunk{look.theme, look.scale * share};
        const Point size = measure_legend(legend, width, shrunk);
        if (size.x <= width && size.y + 2 * padding.y + margin <= camera.trim.bottom) {
            const Point corner{margin,
                               std::round(camera.viewport.y - margin - size.y - 2 * padding.y)};
            draw_card(list, {corner, corner + size + padding * 2}, look);
            draw_legend(list, legend, corner + padding, width, shrunk);
            return true;
        }
    }
    return false;
}

} // namespace

void reserve_trim(Camera& camera, const View& view, Look look) {
    camera.trim = {.top = std::min(title_room * look.scale, camera.viewport.y / 6)};
    if (!view.legend) {
        return;
    }
    const float width = std::max(legend_width(camera, look) / look.scale, 1.0F);
    const float rows = std::ceil(usual_legend_length(view) / width);
    const float wanted = legend_height(rows) + 2 * card_padding.y + card_margin;
    camera.trim.bottom = std::min(std::ceil(wanted * look.scale) + 1, camera.viewport.y / 3);
}

void draw_legend_card(DrawList& list, Legend legend, const Camera& camera, Look look) {
    const std::size_t whole = legend.size();
    for (std::size_t kept = whole; kept > 0; --kept) {
        if (kept < whole) {
            legend.resize(kept);
            legend.push_back(
                {LegendEntry::Kind::dots, ink::range, std::to_string(whole - kept) + " more"});
        }
        if (try_legend_card(list, legend, camera, look)) {
            return;
        }
    }
}

void draw_title(DrawList& list, std::string_view title, const Camera& camera, Look look) {
    const float size = std::min(16 * look.scale, camera.trim.top / 1.5F);
    if (!title.empty() && size >= 1) {
        draw_label(list, {camera.viewport.x / 2, camera.trim.top - size * 0.65F},
                   elide_text(title, camera.viewport.x - 2 * size, size, Font::semibold), size,
                   ink::dark);
    }
}

} // namespace rangelab::render
