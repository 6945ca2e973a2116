#include "render/cell_tinter.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <bit>
#include <cstring>

namespace rangelab::render {
namespace {

/// Below this, in pixels before `Look::scale`, an image looks as good and costs far less.
constexpr float smallest_shape_cell = 10;

double texels_per_cell(const Painter& painter, double pitch) {
    return painter.camera().zoom * pitch / std::max(painter.look().scale, 1.0F);
}

constexpr std::size_t texels_at_once = 16;

/// `over` for several texels, in loops that a compiler turns into vector instructions.
void lay_over(const Rgba* tops, Rgba* grounds) {
    using Bytes = std::array<std::uint8_t, texels_at_once * sizeof(Rgba)>;
    constexpr unsigned alpha_shift = std::countr_zero(std::bit_cast<std::uint32_t>(black));
    std::array<std::uint32_t, texels_at_once> words;
    Bytes above;
    Bytes below;
    Bytes alphas;
    std::memcpy(words.data(), tops, sizeof words);
    for (std::uint32_t& word : words) {
        word = (word >> alpha_shift & 0xFFU) * 0x0101'0101U;
    }
    std::memcpy(alphas.data(), words.data(), sizeof alphas);
    std::memcpy(above.data(), tops, sizeof above);
    std::memcpy(below.data(), grounds, sizeof below);
    for (std::size_t byte = 0; byte < below.size(); ++byte) {
        const auto sum = static_cast<std::uint16_t>(above[byte] * alphas[byte] +
                                                    below[byte] * (255 - alphas[byte]) + 127);
        below[byte] = static_cast<std::uint8_t>(sum / 255);
    }
    std::memcpy(words.data(), below.data(), sizeof words);
    for (std::uint32_t& word : words) {
        word |= 0xFFU << alpha_shift;
    }
    std::memcpy(static_cast<void*>(grounds), words.data(), sizeof words);
}

} // namespace

CellTinter::Axis::Axis(std::int32_t first, std::int32_t cells, double pixels_per_cell)
    : sample_of(static_cast<std::size_t>(cells), -1) {
    const auto count = static_cast<std::int32_t>(std::ceil(cells * std::min(pixels_per_cell, 1.0)));
    for (std::int32_t sample = 0; sample < count; ++sample) {
        const std::int32_t offset = (2 * sample + 1) * cells / (2 * count);
        samples.push_back(first + offset);
        sample_of[static_cast<std::size_t>(offset)] = sample;
    }
}

std::span<const std::int32_t> CellTinter::Axis::within(std::int32_t first,
                                                       std::int32_t cells) const {
    return {std::ranges::lower_bound(samples, first),
            std::ranges::lower_bound(samples, first + std::max(cells, 0))};
}

CellTinter::CellTinter(const Painter& painter, CellRect board, Rgba background)
    : painter_{&painter}, area_{board.intersection(painter.visible())},
      columns_{area_.origin.x, area_.width, texels_per_cell(painter, cell_pitch(painter.grid()).x)},
      rows_{area_.origin.y, area_.height, texels_per_cell(painter, cell_pitch(painter.grid()).y)},
      is_veiled_{painter.look().over_artwork}, image_position_{painter.list().shapes().size()},
      width_{columns_.samples.size()} {
    if (area_.empty() || painter.cells_reach(smallest_shape_cell)) {
        return;
    }
    const Grid grid = painter.grid();
    const WorldPoint pitch = cell_pitch(grid);
    WorldBox box{{area_.origin.x * pitch.x, area_.origin.y * pitch.y},
                 {(area_.last().x + 1) * pitch.x, (area_.last().y + 1) * pitch.y}};
    std::size_t height = rows_.samples.size();
    if (is_hex(grid) && texels_per_cell(painter, 1) >= 2) {
        const WorldPoint first = cell_centre(grid, area_.origin);
        if (detail::shifts_rows(grid)) {
            first_shift_ = first.x - box.min.x > 0.75 ? 1 : 0;
            width_ = 2 * width_ + 1;
            twin_ = 1;
            box.max.x += 0.5;
        } else {
            first_shift_ = first.y - box.min.y > 0.75 ? 1 : 0;
            height = 2 * height + 1;
            twin_ = width_;
            staggers_columns_ = true;
            box.max.y += 0.5;
        }
    }
    texels_ = painter.list().image(painter.camera().to_quad(box), static_cast<std::int32_t>(width_),
                                   static_cast<std::int32_t>(height), background);
}

void CellTinter::bring_to_front() const {
    if (uses_image()) {
        painter_->list().bring_to_front(image_position_);
    }
}

void CellTinter::set_row(std::size_t row, std::span<const Rgba> colors) const {
    if (twin_ == 0) {
        std::copy(colors.begin(), colors.end(), &texels_[texel_of(0, row)]); // As one block.
        return;
    }
    for (std::size_t column = 0; column < colors.size(); ++column) {
        const std::size_t texel = texel_of(column, row);
        texels_[texel] = texels_[texel + twin_] = colors[column];
    }
}

void CellTinter::shade_row(std::size_t row, std::span<const Rgba> colors) const {
    std::size_t column = 0;
    const bool is_opaque = !is_veiled_; // Artwork shows through the image.
    for (; is_opaque && twin_ == 0 && column + texels_at_once <= colors.size();
         column += texels_at_once) {
        lay_over(&colors[column], &texels_[texel_of(column, row)]);
    }
    for (; column < colors.size(); ++column) {
        const std::size_t texel = texel_of(column, row);
        texels_[texel] = texels_[texel + twin_] = layered(colors[column], texels_[texel]);
    }
}

std::size_t CellTinter::sample_count(CellRect region) const {
    return columns_.within(region.origin.x, region.width).size() *
           rows_.within(region.origin.y, region.height).size();
}

} // namespace rangelab::render
