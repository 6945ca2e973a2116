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

/// How far in from its cells' border a rim runs, so that rims which coincide all show.
enum class Lane : std::uint8_t { outer, inner };

/// What the layers of one picture share while it is drawn.
///
/// No overlay hides the ground. A set of cells gets a `rim` and at most a thin `shade`, a value for
/// each cell gets a `frame`, and the terrain's motifs are drawn over both.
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
    /// With no overlay on it. Higher ground is lighter.
    Rgba ground_at(Cell cell) const;
    /// What lies over the ground out of range; clear if none is to be dimmed.
    Rgba dusk() const { return dusk_; }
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
    /// The terrain's motif, in tones of the cell's colour so far.
    void draw_motif(Cell cell);
    /// Takes the dusk off plain ground. It comes before any `shade`.
    void light(Cell cell);
    void shade(Cell cell, Rgba tint) {
        tinter.shade(cell, tint);
        if (!tints_.empty() && tinter.area().contains(cell)) {
            Rgba& sum = tints_[tinter.area().index_of(cell)];
            sum = layered(tint, sum);
        }
    }
    /// The share of its opacity with which a frame shades a cell that is too small for it.
    static constexpr float frame_as_shade = 0.68F;
    /// A band round the cell, which leaves the ground to show in the middle.
    void frame(Cell cell, Rgba color, float share = 0.22F) {
        if (fits_motifs_) {
            painter.frame(cell, color, share);
        } else {
            tinter.shade(cell, color.faded(frame_as_shade));
        }
    }
    /// Queues a line round the cells, which glows inwards, for `draw_rims`.
    void rim(CellMask cells, Rgba color, Lane lane = Lane::outer);
    void draw_rims();
    /// The sign for a move that is over on arrival, in a corner of the cell or, for a large unit,
    /// in the middle of its body.
    void mark_halt(Cell cell);
    /// Stripes, or a plain tint on cells too small for them.
    void hatch(Cell cell, Rgba color) const;
    /// An outline's width, which thins as cells shrink.
    float rim_width() const {
        return std::clamp(std::round(painter.cell_size() / painter.scaled(28) + 0.8F), 1.0F, 3.0F);
    }

    bool fits_motifs() const { return fits_motifs_; }
    /// Whether cells are large enough for figures and icons.
    bool fits_figures() const { return painter.cells_reach(20); }
    Point place_of(Cell cell, Spot spot) const;
    /// The centre if no overlay has claimed it yet, else `corner`.
    Spot claim_spot(Spot corner);
    /// Queues text for `draw_figures`, in a colour that reads on the cell. Text that does not fit
    /// is left out.
    void figure(Cell cell, Spot spot, std::string text, Font font = Font::semibold);
    /// The same on a chip of its own colour, which lets it stand in a corner of smaller cells.
    void chip(Cell cell, Spot corner, std::string text, Rgba color);
    /// Draws the queued text, above every overlay's colour.
    void draw_figures();

private:
    struct Figure {
        Cell cell;
        Point at;
        std::string text;
        TextStyle style;
        bool is_central = false;
        std::optional<Rgba> chip{};
    };
    struct Rim {
        CellMask cells;
        Rgba color;
        Lane lane;
    };

    /// The ground under its shades, or what that would be if there were no artwork.
    Rgba color_at(Cell cell) const;

    std::vector<Rgba> terrain_colors_;
    Rgba dusk_;
    std::vector<Rgba> tints_; ///< Over each cell in sight; empty if they are too small for motifs.
    std::vector<Figure> figures_;
    std::vector<Rim> rims_;
    std::vector<std::optional<Pattern>> patterns_; ///< Guessed when first needed.
    bool fits_motifs_;
    bool centre_claimed_;
};

/// Higher ground is lighter and lower ground darker, less so with each further level.
Rgba lit_by_height(Rgba color, Height height);

/// A cost as it is shown on the map: to two decimal places at most.
std::string short_cost(Cost cost);

} // namespace rangelab::render
