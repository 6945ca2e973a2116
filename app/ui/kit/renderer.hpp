#pragma once

#include "render/draw_list.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace rangelab::ui {

enum class TextureHandle : std::uintptr_t {};

/// What the interface needs from a graphics backend, and the textures that it has there.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Frees the last frame's images, and the textures that nobody has any more.
    void begin_frame();
    /// Good for this frame.
    TextureHandle show(std::int32_t width, std::int32_t height,
                       std::span<const render::Rgba> texels);
    /// Uploads the texture the first time only.
    TextureHandle keep(const std::shared_ptr<const render::Texture>& texture);
    /// Dear ImGui's font atlas was filled anew.
    virtual void fonts_changed() = 0;

protected:
    /// Replaces the texture in `slot`, to be sampled without smoothing. Slots count up from 0.
    virtual TextureHandle upload(std::size_t slot, std::int32_t width, std::int32_t height,
                                 std::span<const render::Rgba> texels) = 0;
    /// After the backend has lost every texture.
    void forget_textures() { slots_.clear(); }

private:
    struct Slot {
        enum class Use : std::uint8_t { none, frame, texture };

        Use use = Use::none;
        std::weak_ptr<const render::Texture> texture{};
        TextureHandle handle{};
    };

    Slot& fill_free_slot(std::int32_t width, std::int32_t height,
                         std::span<const render::Rgba> texels);

    std::vector<Slot> slots_;
};

} // namespace rangelab::ui
