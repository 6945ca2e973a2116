#include "support/scenery_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace rangelab::importers {
namespace {

constexpr std::size_t most_scenery_parts = 2'000'000;
constexpr std::size_t most_scenery_pictures = 65'536;

bool is_within_reach(const Decal& decal) {
    constexpr double farthest = 1e9;
    return std::ranges::all_of(std::array{decal.corner, decal.across, decal.down}, [](Point point) {
        return std::abs(point.x) < farthest && std::abs(point.y) < farthest;
    });
}

} // namespace

Decal centred_decal(PictureIndex picture, Point size, Pixel tint) {
    return {picture, {-size.x / 2, -size.y / 2}, {size.x, 0}, {0, size.y}, tint};
}

Decal mapped(Decal decal, const std::function<Point(Point)>& map) {
    const Point corner = map(decal.corner);
    for (Point* side : {&decal.across, &decal.down}) {
        const Point end = map({decal.corner.x + side->x, decal.corner.y + side->y});
        *side = {end.x - corner.x, end.y - corner.y};
    }
    decal.corner = corner;
    return decal;
}

Decal moved(Decal decal, Point offset) {
    decal.corner = {decal.corner.x + offset.x, decal.corner.y + offset.y};
    return decal;
}

Decal flipped(const Decal& decal, Flips flips) {
    return mapped(decal, [&](Point point) {
        point = flips.transposed ? Point{point.y, point.x} : point;
        return Point{flips.horizontal ? -point.x : point.x, flips.vertical ? -point.y : point.y};
    });
}

Decal turned(const Decal& decal, double degrees) {
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    return mapped(decal, [&](Point point) {
        return Point{point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
    });
}

Pixel multiplied(Pixel tint, std::array<double, 4> shares) {
    for (std::size_t channel = 0; channel < tint.size(); ++channel) {
        const double share = shares[channel] < 1 ? std::max(shares[channel], 0.0) : 1;
        tint[channel] = static_cast<std::uint8_t>(std::lround(tint[channel] * share));
    }
    return tint;
}

void SceneryBuilder::lay_out(Grid grid, const std::function<Point(Point)>& to_pixels) {
    const Decal cell = mapped({.across = {1, 0}, .down = {0, 1}}, to_pixels);
    origin_ = cell.corner;
    scenery().lattice = {grid, cell.across, cell.down};
    if (!is_within_reach(cell) || scenery().lattice.cell_area() < 1) {
        source_->fail("the cells are drawn with no area");
    }
}

PictureIndex SceneryBuilder::picture_of(const std::optional<TileImage>& image) {
    const auto [entry, is_new] = pictures_.try_emplace(
        key_of(image.value_or(TileImage{})), static_cast<PictureIndex>(draft_.images.size()));
    if (is_new) {
        draft_.images.push_back(image);
    }
    if (pictures_.size() > most_scenery_pictures) {
        source_->fail(fmt::format("it has more than {} pictures", most_scenery_pictures));
    }
    return entry->second;
}

Point SceneryBuilder::size_of(const std::optional<TileImage>& image) {
    if (!image) {
        return {};
    }
    const Point given{static_cast<double>(image->width), static_cast<double>(image->height)};
    if (given.x > 0 && given.y > 0) {
        return given;
    }
    if (!sizes_.contains(image->file)) {
        sizes_[image->file] = measure_image(*source_, image->file);
    }
    const Point whole = sizes_[image->file];
    return {given.x > 0 ? given.x : whole.x, given.y > 0 ? given.y : whole.y};
}

void SceneryBuilder::add_tile(SceneryLayer& layer, Decal decal, Point anchor, double lift) {
    const SceneryLattice& lattice = scenery().lattice;
    anchor = {anchor.x - origin_.x, anchor.y - origin_.y};
    const Cell cell =
        detail::cell_holding(lattice.grid, lattice.to_cells({anchor.x, anchor.y + lift}));
    const Point centre = lattice.centre(cell);
    decal = moved(decal, {anchor.x - centre.x, anchor.y - centre.y});
    if (!is_within_reach(decal)) {
        return;
    }
    count_area(moved(decal, centre));
    // Rounding errors must not make each tile a decal of its own.
    const auto fixed = [](double pixels) {
        return static_cast<std::int64_t>(std::llround(pixels * 1024));
    };
    const auto [entry, is_new] = decals_.try_emplace(
        {static_cast<std::int64_t>(decal.picture), fixed(decal.corner.x), fixed(decal.corner.y),
         fixed(decal.across.x), fixed(decal.across.y), fixed(decal.down.x), fixed(decal.down.y),
         std::bit_cast<std::uint32_t>(decal.tint)},
        static_cast<DecalIndex>(decals_.size()));
    if (is_new) {
        expect_part();
        scenery().decals.push_back(decal);
    }
    if (DecalRun* run = layer.runs.empty() ? nullptr : &layer.runs.back();
        run != nullptr && run->decal == entry->second &&
        cell == Cell{run->first.x + run->length, run->first.y}) {
        ++run->length;
    } else {
        layer.runs.push_back({cell, 1, entry->second});
    }
}

void SceneryBuilder::add_piece(SceneryLayer& layer, SceneryPiece piece) {
    expect_part();
    piece.decal = moved(piece.decal, {-origin_.x, -origin_.y});
    if (is_within_reach(piece.decal)) {
        count_area(piece.decal);
        layer.pieces.push_back(piece);
    }
}

void SceneryBuilder::add_layer(SceneryLayer layer) {
    base::throw_if_cancelled(source_->options().cancel);
    if (!layer.runs.empty() || !layer.pieces.empty()) {
        scenery().layers.push_back(std::move(layer));
    }
}

void SceneryBuilder::expect_part() {
    if (++parts_ > most_scenery_parts) {
        source_->fail(fmt::format("it is drawn from more than {} parts", most_scenery_parts));
    }
}

void SceneryBuilder::count_area(const Decal& decal) {
    area_ += std::abs(decal.across.x * decal.down.y - decal.across.y * decal.down.x);
    const Point opposite = moved(moved(decal, decal.across), decal.down).corner;
    least_ = {std::min({least_.x, decal.corner.x, opposite.x}),
              std::min({least_.y, decal.corner.y, opposite.y})};
    most_ = {std::max({most_.x, decal.corner.x, opposite.x}),
             std::max({most_.y, decal.corner.y, opposite.y})};
}

SceneryDraft SceneryBuilder::take() {
    // Drawing takes as long as the pictures lie deep. A small level is quick in any case.
    constexpr double deepest = 256;
    constexpr double small_area = 1024.0 * 1024;
    if (area_ > deepest * std::max((most_.x - least_.x) * (most_.y - least_.y), small_area)) {
        source_->fail(fmt::format("its pictures lie more than {} deep", deepest));
    }
    return std::move(draft_);
}

void read_scenery(SourceBuilder& source, const std::function<void(SceneryBuilder&)>& read) {
    if (!source.options().with_scenery) {
        return;
    }
    try {
        SceneryBuilder builder{source};
        read(builder);
        source.scenery() = builder.take();
    } catch (const Error& error) {
        source.warn_of_scenery(
            fmt::format("plain colours stand in for the artwork: {}", error.what()));
    }
}

} // namespace rangelab::importers
