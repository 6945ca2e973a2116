#pragma once

#include "render/rgba.hpp"

#include <cstddef>
#include <span>

namespace rangelab::ui {

enum class TextureHandle : std::uintptr_t {};

/// What the interface needs from a graphics backend.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Replaces the texture in `slot`, to be sampled without smoothing. Slots count up from 0.
    virtual TextureHandle upload(std::size_t slot, std::int32_t width, std::int32_t height,
                                 std::span<const render::Rgba> texels) = 0;
    /// Dear ImGui's font atlas was filled anew.
    virtual void fonts_changed() = 0;
};

} // namespace rangelab::ui
