#include "ui/kit/submit.hpp"

#include "ui/kit/imgui_compat.hpp"

#include <utility>

namespace rangelab::ui {
namespace {

/// The one that needs the least stretching; shrinking hurts less than enlarging.
const LoadedFont& font_nearest(const render::TextStyle& style) {
    return *std::ranges::min_element(context().fonts, {}, [&](const LoadedFont& font) {
        const float stretch =
            font.size >= style.size ? font.size / style.size - 1 : 3 * (style.size / font.size - 1);
        return std::pair{font.face != style.font, stretch};
    });
}

class ShapePlayer {
public:
    ShapePlayer(const render::DrawList& list, render::Point origin)
        : list_{list}, origin_{origin}, out_{*ImGui::GetWindowDrawList()} {}

    void play() {
        for (const render::Shape& shape : list_.shapes()) {
            if (!std::holds_alternative<render::Sprite>(shape)) {
                end_sprites();
            }
            std::visit(*this, shape);
        }
        end_sprites();
    }

    void operator()(const render::Polygon& polygon) {
        place(polygon.points);
        const ImDrawListFlags usual = out_.Flags;
        out_.Flags = polygon.smooth ? usual : usual & ~ImDrawListFlags_AntiAliasedFill;
        out_.AddConvexPolyFilled(points_.data(), static_cast<int>(points_.size()),
                                 packed(polygon.color));
        out_.Flags = usual;
    }

    void operator()(const render::Polyline& line) {
        place(line.points);
        stroke_path(out_, points_, packed(line.color), line.width, line.closed);
    }

    void operator()(const render::Circle& circle) {
        out_.AddCircleFilled(to_imgui(origin_ + circle.centre), circle.radius,
                             packed(circle.color));
    }

    void operator()(const render::Text& text) {
        const std::string_view letters = list_.letters(text);
        const render::Point corner =
            origin_ + list_.left_end(text) - render::Point{0, text.style.size / 2};
        out_.AddText(font_nearest(text.style).font, text.style.size,
                     {std::round(corner.x), std::round(corner.y)}, packed(text.style.color),
                     letters.data(), letters.data() + letters.size());
    }

    void operator()(const render::Image& image) {
        push_texture(out_,
                     context().renderer->show(image.width, image.height, list_.texels(image)));
        add_quad(image.place, {{0, 0}, {1, 1}}, render::white);
        pop_texture(out_);
    }

    void operator()(const render::Sprite& sprite) {
        const std::shared_ptr<const render::Texture>& texture = list_.texture(sprite);
        if (texture.get() != texture_) {
            end_sprites();
            push_texture(out_, context().renderer->keep(texture));
            texture_ = texture.get();
        }
        const auto share = [&](int x, int y) {
            return render::Point{static_cast<float>(x) / static_cast<float>(texture->width),
                                 static_cast<float>(y) / static_cast<float>(texture->height)};
        };
        const auto [left, top, width, height] = sprite.part;
        add_quad(sprite.place, {share(left, top), share(left + width, top + height)}, sprite.tint);
    }

private:
    void end_sprites() {
        if (std::exchange(texture_, nullptr) != nullptr) {
            pop_texture(out_);
        }
    }

    /// `part` is in shares of the current texture.
    void add_quad(render::Quad place, render::Box part, render::Rgba tint) {
        place.corner = origin_ + place.corner;
        const auto [a, b, c, d] = place.corners();
        out_.PrimReserve(6, 4);
        out_.PrimQuadUV(to_imgui(a), to_imgui(b), to_imgui(c), to_imgui(d), to_imgui(part.min),
                        {part.max.x, part.min.y}, to_imgui(part.max), {part.min.x, part.max.y},
                        packed(tint));
    }

    void place(render::Slice slice) {
        points_.clear();
        for (const render::Point point : list_.points(slice)) {
            points_.push_back(to_imgui(origin_ + point));
        }
    }

    const render::DrawList& list_;
    render::Point origin_;
    ImDrawList& out_;
    std::vector<ImVec2> points_;
    const render::Texture* texture_ = nullptr; ///< While sprites follow each other.
};

} // namespace

void submit(const render::DrawList& list, render::Box box) {
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    ShapePlayer{list, box.min}.play();
    ImGui::GetWindowDrawList()->PopClipRect();
}

} // namespace rangelab::ui
