#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/overlays/bodies.hpp"

#include <string>
#include <vector>

namespace rangelab::render {
namespace {

/// The parts of the picture that tokens and names cover, in blocks of a few pixels, so that a test
/// takes the same time however many units there are.
class TakenPixels {
public:
    explicit TakenPixels(const Painter& painter)
        : block_{painter.scaled(2)}, blocks_{blocks_of({{}, painter.camera().viewport})} {}

    void take(Box box) {
        for (const Cell block : blocks_of(box).intersection(blocks_.area())) {
            blocks_.insert(block);
        }
    }

    /// Nothing outside the picture is.
    bool is_free(Box box) const {
        for (const Cell block : blocks_of(box)) {
            if (!blocks_.area().contains(block) || blocks_.contains(block)) {
                return false;
            }
        }
        return true;
    }

private:
    CellRect blocks_of(Box box) const {
        const auto block_at = [&](Point point) {
            return Cell{static_cast<std::int32_t>(std::floor(point.x / block_)),
                        static_cast<std::int32_t>(std::floor(point.y / block_))};
        };
        return CellRect::spanning(block_at(box.min), block_at(box.max));
    }

    float block_;
    CellMask blocks_;
};

struct NamedToken {
    const Unit* unit;
    Point centre;
    float radius;
    std::string name{};
    std::optional<Box> label{};
};

/// The chosen unit comes first, so that its name gets the best place.
std::vector<NamedToken> tokens_in_sight(const Easel& easel) {
    const Painter& painter = easel.painter;
    const Bodies body_of_unit{easel.scenario};
    std::vector<NamedToken> tokens;
    for (const Unit& unit : easel.scenario.occupancy.units) {
        const Body body = body_of_unit(unit);
        const Point centre = painter.centre(body);
        const bool walks = easel.readings.moving && easel.readings.moving->unit == unit.id;
        if (painter.shows(Box{centre, centre}) && !walks) {
            tokens.push_back({&unit, centre, painter.cell_size() * token_span(body) * 0.3F + 1});
        }
    }
    if (const auto* chosen = std::get_if<UnitId>(&easel.view.who)) {
        std::ranges::stable_partition(
            tokens, [&](const NamedToken& token) { return token.unit->id == *chosen; });
    }
    return tokens;
}

/// The first free place round the token, `gap` pixels from it.
std::optional<Box> place_name(const NamedToken& token, Point size, float gap,
                              const TakenPixels& taken) {
    const Point reach = size * 0.5F + Point{1, 1} * (token.radius + gap);
    const float aside = size.x / 2 - token.radius;
    for (const Point offset :
         {Point{0, reach.y}, Point{0, -reach.y}, Point{aside, reach.y}, Point{-aside, reach.y},
          Point{aside, -reach.y}, Point{-aside, -reach.y}, Point{reach.x, 0}, Point{-reach.x, 0},
          reach, reach * -1, Point{reach.x, -reach.y}, Point{-reach.x, reach.y}}) {
        if (const Box box = Box::around(token.centre + offset, size); taken.is_free(box)) {
            return box;
        }
    }
    return std::nullopt;
}

/// Ties the name to its token, which in a crowd is not the only one near it.
void draw_leader(const Painter& painter, const NamedToken& token) {
    const Box core = token.label->grown(-token.label->size().y * 0.45F);
    const Point end{std::clamp(token.centre.x, core.min.x, core.max.x), core.centre().y};
    const Point start = token.centre + heading(token.centre, end) * token.radius;
    painter.list().polyline({start, end}, white, painter.scaled(3.5F));
    painter.list().polyline({start, end}, ink::dark, painter.scaled(2));
}

} // namespace

void draw_names(Easel& easel) {
    if (!easel.view.shows(Overlay::names)) {
        return;
    }
    const Painter& painter = easel.painter;
    const float size = painter.sized(0.27F, 12, 18);
    constexpr float longest_name = 11; // In lines' heights.
    std::vector<NamedToken> tokens = tokens_in_sight(easel);
    TakenPixels taken{painter};
    for (NamedToken& token : tokens) {
        token.name = elide_text(token.unit->id.text(), longest_name * size, size, Font::semibold);
        taken.take(Box{token.centre, token.centre}.grown(token.radius));
    }
    // Every name tries beside its token before any moves farther off.
    for (const float distance : {0.0F, 1.5F, 3.0F, 4.5F}) {
        for (NamedToken& token : tokens) {
            if (token.label) {
                continue;
            }
            token.label = place_name(token, measure_label(token.name, size),
                                     painter.scaled(2.5F) + distance * size, taken);
            if (token.label) {
                taken.take(*token.label);
            }
        }
    }

    const std::size_t left_out =
        std::erase_if(tokens, [](const NamedToken& token) { return !token.label; });
    for (const NamedToken& token : tokens) {
        draw_leader(painter, token);
    }
    for (const NamedToken& token : tokens) {
        draw_label(easel.list, token.label->centre(), token.name, size,
                   mix(easel.teams[token.unit->team], ink::dark, 0.62F));
    }
    if (left_out > 0) {
        easel.legend.push_back({LegendEntry::Kind::dots, ink::range,
                                "Names with no room: " + std::to_string(left_out)});
    }
}

} // namespace rangelab::render
