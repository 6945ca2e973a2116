#pragma once

#include "render/geometry.hpp"
#include "ui/kit/renderer.hpp"

#include <vector>

namespace rangelab::platform {

/// Draws Dear ImGui's output with OpenGL 3.3. The OpenGL context must be current throughout.
class GlRenderer final : public ui::Renderer {
public:
    /// Ties the renderer to the current Dear ImGui context, which must outlive this.
    class Session {
    public:
        Session();
        Session(const Session&) = delete;
        Session& operator=(const Session&) = delete;
        ~Session();
    };

    void fonts_changed() override;
    /// After the context was lost, and every texture with it.
    void renew();

    /// The frame that Dear ImGui has just finished.
    static void draw(render::Point size);

private:
    ui::TextureHandle upload(std::size_t slot, std::int32_t width, std::int32_t height,
                             std::span<const render::Rgba> texels) override;

    std::vector<unsigned> textures_; ///< They go with the OpenGL context.
};

} // namespace rangelab::platform
