#include "looking.hpp"
#include "render/export/svg.hpp"
#include "render/pieces.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

using namespace render;

TEST_CASE("readings: a piece worked out from its inputs alone draws the same as from the view") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const Snapshot snapshot{random_scenario(seed)};
        const Scenario& scenario = snapshot.scenario();
        View view{.who = UnitId{"u0"},
                  .move = Cost::points(4),
                  .last_turn = {2},
                  .danger_team = TeamId{seed % 2 == 0 ? "blue" : ""},
                  .target = scenario.occupancy.units.back().at,
                  .weights = {1, 5, 2}};
        if (seed % 3 == 0) {
            view.who = Probe{scenario.board.bounds().last(), {}};
        }
        for (const OverlayInfo& info : overlay_table()) {
            view.overlays.set(info.overlay, true);
        }
        Readings cached;
        RangeSolver solver;
        const auto read_into = [&](Readings& readings, const Piece* piece, const View& inputs,
                                   const Readings& known) {
            if (const Reading reading = piece->read({snapshot, inputs, known, solver, {}}).run()) {
                reading(readings);
            }
        };
        for (const Piece* piece : all_pieces()) {
            const View inputs = piece->inputs_of(view);
            Readings needed;
            for (const Piece* need : piece->needs) {
                if (need != nullptr) {
                    read_into(needed, need, inputs, {});
                }
            }
            if (is_needed(*piece, view)) {
                read_into(cached, piece, inputs, needed);
            }
        }
        const Camera camera = camera_over(scenario.board, 36);
        CHECK(write_svg(Drawn{scenario, view, camera, cached}.picture) ==
              write_svg(Drawn{scenario, view, camera}.picture));
    }
}

TEST_CASE("readings: hovering changes the inputs of no search") {
    const View view{.who = sketched_hero};
    View hovering = view;
    hovering.target = Cell{1, 0};
    for (const Piece* piece : all_pieces()) {
        View aimless = view;
        for (const OverlayInfo& info : overlay_table()) {
            aimless.overlays.set(info.overlay, true);
        }
        View aimed = aimless;
        aimed.target = hovering.target;
        const bool needs_a_target = piece->is_shown(aimed) && !piece->is_shown(aimless);
        CHECK((piece->inputs_of(hovering) != piece->inputs_of(view)) == needs_a_target);
    }
    CHECK(range_piece.inputs_of(hovering) == range_piece.inputs_of(view));
}

TEST_CASE("readings: a view of what is gone reads as nothing") {
    const Snapshot snapshot{sketch({"S.E"})};
    for (const Who& who :
         {Who{UnitId{"ghost"}}, Who{Probe{{9, 9}, {}}}, Who{Probe{{1, 0}, ProfileId{"gone"}}}}) {
        const Readings readings = read_all(snapshot, {.who = who,
                                                      .overlays = {Overlay::route, Overlay::danger},
                                                      .danger_team = TeamId{"gone"},
                                                      .target = Cell{1, 0}});
        CHECK((!readings.range && !readings.route && !readings.threat));
    }
}

} // namespace rangelab::test
