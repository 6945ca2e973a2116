#include "ui/kit/submit.hpp"

#include "ui/kit/imgui_compat.hpp"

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
        Context& own = context();
        const TextureHandle texture = own.renderer->upload(own.textures_used++, image.width,
                                                           image.height, list_.texels(image));
        out_.AddImage(texture_id(texture), to_imgui(origin_ + image.box.min),
                      to_imgui(origin_ + image.box.max));
    }

private:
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
};

} // namespace

void submit(const render::DrawList& list, render::Box box) {
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    ShapePlayer player{list, box.min};
    for (const render::Shape& shape : list.shapes()) {
        std::visit(player, shape);
    }
    ImGui::GetWindowDrawList()->PopClipRect();
}

} // namespace rangelab::ui
