#pragma once

#include "render/draw_list.hpp"

#include <memory>
#include <vector>

namespace rangelab::render {

/// Pictures packed into a few textures, each at its own size and at every half of that. Sampling is
/// always nearest: enlarged pixel art stays crisp, and the halves keep reduced art from shimmering.
class Atlas {
public:
    /// No texture is wider or higher. A larger picture is kept only from the half that fits.
    static constexpr std::int32_t page_side = 4096;

    Atlas() = default;
    /// One with no texels draws nothing. O(texels).
    explicit Atlas(std::vector<Texture> pictures);

    /// `picture` is a position among those that were given.
    void draw(DrawList& list, std::size_t picture, const Quad& place, Rgba tint) const;

private:
    struct Part {
        TexelBox box;
        std::size_t page = 0;
    };

    std::vector<std::shared_ptr<const Texture>> pages_;
    std::vector<std::vector<Part>> sizes_; ///< Of each picture, largest first.
};

} // namespace rangelab::render
