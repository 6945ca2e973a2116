#include "ui/kit/renderer.hpp"

#include <algorithm>
#include <array>

namespace rangelab::ui {

void Renderer::begin_frame() {
    for (std::size_t position = 0; position < slots_.size(); ++position) {
        Slot& slot = slots_[position];
        if (slot.use == Slot::Use::texture && slot.texture.expired()) {
            upload(position, 1, 1, std::array{render::Rgba{}}); // Gives the memory back.
        }
        if (slot.texture.expired()) {
            slot = {};
        }
    }
}

TextureHandle Renderer::show(std::int32_t width, std::int32_t height,
                             std::span<const render::Rgba> texels) {
    return fill_free_slot(width, height, texels).handle;
}

TextureHandle Renderer::keep(const std::shared_ptr<const render::Texture>& texture) {
    for (const Slot& slot : slots_) {
        if (slot.texture.lock() == texture) {
            return slot.handle;
        }
    }
    Slot& slot = fill_free_slot(texture->width, texture->height, texture->texels);
    slot.use = Slot::Use::texture;
    slot.texture = texture;
    return slot.handle;
}

Renderer::Slot& Renderer::fill_free_slot(std::int32_t width, std::int32_t height,
                                         std::span<const render::Rgba> texels) {
    const auto position = static_cast<std::size_t>(
        std::ranges::find(slots_, Slot::Use::none, &Slot::use) - slots_.begin());
    slots_.resize(std::max(slots_.size(), position + 1));
    slots_[position] = {Slot::Use::frame, {}, upload(position, width, height, texels)};
    return slots_[position];
}

} // namespace rangelab::ui
