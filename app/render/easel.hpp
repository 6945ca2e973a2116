#pragma once

#include "render/cell_tinter.hpp"
#include "render/legend.hpp"
#include "render/readings.hpp"

namespace rangelab::render {

class Artwork;

/// What a picture shows. The readings may lag behind the scenario or be missing: an overlay draws
/// what there is.
struct Subject {
    const Scenario& scenario;
    const View& view;
    const Readings& readings;
    const Artwork* artwork =
        nullptr; ///< The camera must have its projection. Null for plain ground.
};

/// Where in its cell a figure stands. Several overlays can then number one cell.
enum class Spot : std::uint8_t { centre, top_left, top_right, bottom_left, bottom_right };

/// What the layers of one picture share while it is drawn.
class Easel {
public:
    Easel(DrawList& draw_list, const Subject& subject, const Camera& camera, Look look);
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;
    ~Easel() = default;

    const Scenario& scenario;
    const View& view;
    const Readings& readings;
    const Artwork* artwork;
    DrawList& list;
    const Painter painter;
    const CellTinter tinter;
    const TeamColors teams;
    Legend legend;

    /// The reading if it is there and its overlay is on, else null.
    template <class T> const T* shown(Overlay overlay, const Readings::Shared<T>& reading) const {
        return view.shows(overlay) ? reading.get() : nullptr;
    }
    /// The range, unless a search is shown in its place.
    const MeasuredRange* range() const { return readings.search ? nullptr : readings.range.get(); }

    /// The mover's body where it starts; one cell if there is no range.
    Body body() const {
        return readings.range ? readings.range->mover.body() : Body{painter.grid()};
    }
    /// For routes, which run through the middle of the body.
    Painter route_painter() const { return painter.through_middle_of(body()); }

    /// By position in `Board::terrains`, with the background last, for void.
    std::span<const Rgba> terrain_colors() const { return terrain_colors_; }
    Rgba ground_at(Cell cell) const;
    /// Whether the cell has a tile, or is void that units may walk on.
    bool is_ground(Cell cell) const {
        return scenario.board.terrain_at(cell) || scenario.rules.void_cost.is_finite();
    }

    /// Calls `visit(Cell, Reach)` for at least the sampled cells of the field that are in sight, in
    /// time that follows the smaller of the two.
    template <class Visit> void for_each_reach(const RangeField& field, Visit visit) const {
        constexpr std::size_t lookup_effort =
            4; // One look-up takes about as long as this many visits.
        if (field.size() <= lookup_effort * tinter.sample_count(field.bounds())) {
            field.for_each([&, area = tinter.area()](Cell cell, Reach reach) {
                if (area.contains(cell)) {
                    visit(cell, reach);
                }
            });
            return;
        }
        tinter.for_each_sample(field.bounds(), [&](Cell cell) {
            if (const std::optional<Reach> reach = field.at(cell)) {
                visit(cell, *reach);
            }
        });
    }
    /// Calls `visit(Cell)` for the set's cells in sight.
    template <class Visit> void for_each_in(const CellSet& cells, Visit visit) const {
        const CellRect area = tinter.area();
        for (const std::int32_t y : tinter.rows()) {
            for (const CellRun run : cells.runs_in_rows_of({{area.origin.x, y}, area.width, 1})) {
                for (const Cell cell : run.rect().intersection(area)) {
                    visit(cell);
                }
            }
        }
    }

    /// For collecting cells within `bounds` to outline. If they are too small or too many for an
    /// outline to help, it takes none.
    CellMask mask(CellRect bounds) const;
    CellMask mask() const { return mask(tinter.area()); }
    /// The terrain's motif, in tones of `ground`.
    void draw_motif(Cell cell, Rgba ground);
    /// Shades with a colour so strong that the motif has to be drawn again on top.
    void cover(Cell cell, Rgba tint) {
        tinter.shade(cell, tint);
        if (fits_motifs_ && !artwork) {
            draw_motif(cell, over(tint, ground_at(cell)));
        }
    }
    /// Stripes, or a plain tint on cells too small for them.
    void hatch(Cell cell, Rgba color) const;
    /// An outline's width, which thins as cells shrink.
    float rim_width() const {
        return std::clamp(std::round(painter.cell_size() / painter.scaled(28) + 0.8F), 1.0F, 3.0F);
    }

    bool fits_motifs() const { return fits_motifs_; }
    /// Whether cells are large enough for figures and icons.
    bool fits_figures() const { return painter.cells_reach(20); }
    /// The centre if no overlay has claimed it yet, else `corner`.
    Spot claim_spot(Spot corner);
    /// Queues text for `draw_figures`, in a colour that reads on the cell under `tint`. Text that
    /// does not fit is left out.
    void figure(Cell cell, Spot spot, std::string text, Rgba tint, Font font = Font::semibold);
    /// Draws the queued text, above every overlay's colour.
    void draw_figures();

private:
    struct Figure {
        Point at;
        std::string text;
        TextStyle style;
        Rgba ground; ///< What it would stand on if there were no artwork.
    };

    std::vector<Rgba> terrain_colors_;
    std::vector<Figure> figures_;
    std::vector<std::optional<Pattern>> patterns_; ///< Guessed when first needed.
    bool fits_motifs_;
    bool centre_claimed_;
};

/// A cost as it is shown on the map: to two decimal places at most.
std::string short_cost(Cost cost);

} // namespace rangelab::render
