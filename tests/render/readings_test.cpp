#include "looking.hpp"
#include "render/export/svg.hpp"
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
        for (std::size_t position = 0; position < piece_count; ++position) {
            const auto piece = static_cast<Piece>(position);
            const View inputs = inputs_of(piece, view);
            Readings alone;
            if (reads_range(piece)) {
                read_piece(Piece::range, snapshot, inputs, alone, solver);
            }
            read_piece(piece, snapshot, inputs, alone, solver);
            copy_piece(piece, alone, cached);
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
    for (const Piece piece : {Piece::range, Piece::whole_field, Piece::attack, Piece::threat,
                              Piece::influence, Piece::best_cells, Piece::mobility}) {
        CHECK(inputs_of(piece, hovering) == inputs_of(piece, view));
    }
    CHECK(inputs_of(Piece::route, hovering) != inputs_of(Piece::route, view));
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
