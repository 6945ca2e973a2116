#include "render/artwork/atlas.hpp"

#include <rangelab/board/cell.hpp>

#include <algorithm>
#include <array>
#include <functional>

namespace rangelab::render {
namespace {

/// Round each picture its edge is repeated, for a graphics card that samples just past it.
constexpr std::int32_t atlas_gutter = 1;

CellRect texels_of(const Texture& texture) {
    return {{}, texture.width, texture.height};
}

/// A texel is as opaque as the most opaque of its four, so that diamonds and hexes still meet.
Texture halved(const Texture& whole) {
    Texture half{(whole.width + 1) / 2, (whole.height + 1) / 2};
    half.texels.reserve(texels_of(half).area());
    for (const Cell at : texels_of(half)) {
        std::array<int, 3> sums{};
        int weight = 0;
        std::uint8_t alpha = 0;
        for (const Cell part :
             CellRect{{2 * at.x, 2 * at.y}, 2, 2}.intersection(texels_of(whole))) {
            const Rgba texel = whole.texels[texels_of(whole).index_of(part)];
            sums = {sums[0] + texel.red * texel.alpha, sums[1] + texel.green * texel.alpha,
                    sums[2] + texel.blue * texel.alpha};
            weight += texel.alpha;
            alpha = std::max(alpha, texel.alpha);
        }
        const auto mean = [&](int sum) {
            return static_cast<std::uint8_t>(sum / std::max(weight, 1));
        };
        half.texels.push_back({mean(sums[0]), mean(sums[1]), mean(sums[2]), alpha});
    }
    return half;
}

/// One size of one picture, on its way into a page.
struct AtlasEntry {
    Texture texture;
    std::size_t picture = 0;
    std::size_t page = 0;
    Cell corner{};
};

std::vector<AtlasEntry> all_sizes_of(std::vector<Texture> pictures) {
    std::vector<AtlasEntry> entries;
    for (std::size_t picture = 0; picture < pictures.size(); ++picture) {
        for (Texture size = std::move(pictures[picture]); !size.texels.empty();) {
            Texture next = size.texels.size() > 1 ? halved(size) : Texture{};
            if (std::max(size.width, size.height) + 2 * atlas_gutter <= Atlas::page_side) {
                entries.push_back({std::move(size), picture});
            }
            size = std::move(next);
        }
    }
    return entries;
}

/// Lays the entries, which are tallest first, on shelves. Returns the pages, still blank.
std::vector<Texture> shelve(std::vector<AtlasEntry>& entries) {
    double area = 0;
    std::int32_t width = 0;
    for (const AtlasEntry& entry : entries) {
        const CellRect room = texels_of(entry.texture).grown(atlas_gutter);
        area += static_cast<double>(room.area());
        width = std::max(width, room.width);
    }
    width = std::clamp(static_cast<std::int32_t>(std::sqrt(area) * 1.35), width, Atlas::page_side);
    std::vector<Texture> pages;
    Cell next{width, 0};
    for (AtlasEntry& entry : entries) {
        const CellRect room = texels_of(entry.texture).grown(atlas_gutter);
        if (next.x + room.width > width) {
            if (pages.empty() || pages.back().height + room.height > Atlas::page_side) {
                pages.push_back({width, 0});
            }
            next = {0, pages.back().height};
            pages.back().height += room.height;
        }
        entry.page = pages.size() - 1;
        entry.corner = {next.x + atlas_gutter, next.y + atlas_gutter};
        next.x += room.width;
    }
    for (Texture& page : pages) {
        page.texels.resize(texels_of(page).area());
    }
    return pages;
}

void copy_with_gutter(const Texture& from, Texture& page, Cell corner) {
    for (std::int32_t y = -atlas_gutter; y < from.height + atlas_gutter; ++y) {
        const auto row = std::span{from.texels}.subspan(
            texels_of(from).index_of({0, std::clamp(y, 0, from.height - 1)}),
            static_cast<std::size_t>(from.width));
        Rgba* next =
            &page.texels[texels_of(page).index_of({corner.x - atlas_gutter, corner.y + y})];
        next = std::fill_n(next, atlas_gutter, row.front());
        next = std::copy(row.begin(), row.end(), next);
        std::fill_n(next, atlas_gutter, row.back());
    }
}

} // namespace

Atlas::Atlas(std::vector<Texture> pictures) : sizes_(pictures.size()) {
    std::vector<AtlasEntry> entries = all_sizes_of(std::move(pictures));
    std::ranges::stable_sort(entries, std::greater{},
                             [](const AtlasEntry& entry) { return entry.texture.height; });
    std::vector<Texture> pages = shelve(entries);
    for (const AtlasEntry& entry : entries) {
        copy_with_gutter(entry.texture, pages[entry.page], entry.corner);
        sizes_[entry.picture].push_back({{static_cast<std::uint16_t>(entry.corner.x),
                                          static_cast<std::uint16_t>(entry.corner.y),
                                          static_cast<std::uint16_t>(entry.texture.width),
                                          static_cast<std::uint16_t>(entry.texture.height)},
                                         entry.page});
    }
    for (Texture& page : pages) {
        pages_.push_back(std::make_shared<const Texture>(std::move(page)));
    }
}

void Atlas::draw(DrawList& list, std::size_t picture, const Quad& place, Rgba tint) const {
    constexpr float most_texels_a_pixel = 2.25F; // One and a half each way.
    const float pixels = std::abs(place.across.x * place.down.y - place.across.y * place.down.x);
    for (const Part& part : sizes_[picture]) {
        if (static_cast<float>(part.box.width * part.box.height) <= most_texels_a_pixel * pixels ||
            &part == &sizes_[picture].back()) {
            list.sprite(pages_[part.page], part.box, place, tint);
            return;
        }
    }
}

} // namespace rangelab::render
