#include "ui/kit/play.hpp"

#include "ui/kit/imgui_compat.hpp"

namespace rangelab::ui {
namespace {

/// The one that needs the least stretching; shrinking hurts less than enlarging.
const LoadedFont& font_nearest(const scene::TextStyle& style) {
    return *std::ranges::min_element(context().fonts, {}, [&](const LoadedFont& font) {
        const float stretch =
            font.size >= style.size ? font.size / style.size - 1 : 3 * (style.size / font.size - 1);
        return std::pair{font.face != style.font, stretch};
    });
}

class ShapePlayer {
public:
    ShapePlayer(const scene::DrawList& list, scene::Point origin)
        : list_{list}, origin_{origin}, out_{*ImGui::GetWindowDrawList()} {}

    void operator()(const scene::Polygon& polygon) {
        place(polygon.points);
        const ImDrawListFlags usual = out_.Flags;
        out_.Flags = polygon.smooth ? usual : usual & ~ImDrawListFlags_AntiAliasedFill;
        out_.AddConvexPolyFilled(points_.data(), static_cast<int>(points_.size()),
                                 packed(polygon.color));
        out_.Flags = usual;
    }

    void operator()(const scene::Polyline& line) {
        place(line.points);
        stroke_path(out_, points_, packed(line.color), line.width, line.closed);
    }

    void operator()(const scene::Circle& circle) {
        out_.AddCircleFilled(to_imgui(origin_ + circle.centre), circle.radius,
                             packed(circle.color));
    }

    void operator()(const scene::Text& text) {
        const std::string_view letters = list_.letters(text);
        const scene::Point corner =
            origin_ + list_.left_end(text) - scene::Point{0, text.style.size / 2};
        out_.AddText(font_nearest(text.style).font, text.style.size,
                     {std::round(corner.x), std::round(corner.y)}, packed(text.style.color),
                     letters.data(), letters.data() + letters.size());
    }

    void operator()(const scene::Image& image) {
        Context& own = context();
        const TextureHandle texture = own.renderer->upload(own.textures_used++, image.width,
                                                           image.height, list_.texels(image));
        out_.AddImage(texture_id(texture), to_imgui(origin_ + image.box.min),
                      to_imgui(origin_ + image.box.max));
    }

private:
    void place(scene::Slice slice) {
        points_.clear();
        for (const scene::Point point : list_.points(slice)) {
            points_.push_back(to_imgui(origin_ + point));
        }
    }

    const scene::DrawList& list_;
    scene::Point origin_;
    ImDrawList& out_;
    std::vector<ImVec2> points_;
};

} // namespace

void play(const scene::DrawList& list, scene::Box box) {
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    ShapePlayer player{list, box.min};
    for (const scene::Shape& shape : list.shapes()) {
        std::visit(player, shape);
    }
    ImGui::GetWindowDrawList()->PopClipRect();
}

} // namespace rangelab::ui
