#include "render/export/raster.hpp"

#include "render/sampling.hpp"

#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_ellipse.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>

namespace rangelab::render {
namespace {

static_assert(sizeof(Color) == 3, "a bitmap is handed to the libraries as packed RGB");

class Rasteriser {
public:
    Rasteriser(const DrawList& list, Bitmap& bitmap)
        : list_{&list}, rows_{&bitmap.pixels.data()->red, static_cast<unsigned>(bitmap.size.width),
                              static_cast<unsigned>(bitmap.size.height), 3 * bitmap.size.width} {
        coverage_.clip_box(0, 0, bitmap.size.width, bitmap.size.height);
    }

    void operator()(const Polygon& polygon) {
        trace(polygon.points, true);
        if (polygon.smooth) {
            fill(path_, polygon.color);
        } else {
            fill_tile(polygon);
        }
    }

    void operator()(const Polyline& line) {
        trace(line.points, line.closed);
        agg::conv_stroke<agg::path_storage> stroke{path_};
        stroke.width(line.width);
        fill(stroke, line.color);
    }

    void operator()(const Circle& circle) {
        agg::ellipse disc{circle.centre.x, circle.centre.y, circle.radius, circle.radius};
        disc.approximation_scale(4);
        fill(disc, circle.color);
    }

    void operator()(const Text& text) {
        path_.remove_all();
        for (const OutlineStep& step : outline_of(list_->letters(text), list_->left_end(text),
                                                  text.style.size, text.style.font)) {
            if (step.kind == OutlineStep::Kind::move) {
                path_.move_to(step.to.x, step.to.y);
            } else if (step.kind == OutlineStep::Kind::line) {
                path_.line_to(step.to.x, step.to.y);
            } else {
                path_.curve4(step.first_control.x, step.first_control.y, step.second_control.x,
                             step.second_control.y, step.to.x, step.to.y);
            }
        }
        agg::conv_curve<agg::path_storage> curves{path_};
        curves.approximation_scale(4);
        fill(curves, text.style.color);
    }

    void operator()(const Image& image) {
        for_each_pixel(image.place, list_->texels(image), {{}, image.width, image.height},
                       image.width, pixels(), [&](Cell pixel, Rgba color) { blend(pixel, color); });
    }

    void operator()(const Sprite& sprite) {
        for_each_pixel(sprite, *list_->texture(sprite), pixels(),
                       [&](Cell pixel, Rgba color) { blend(pixel, color); });
    }

private:
    CellRect pixels() const { return {{}, canvas_.xmax() + 1, canvas_.ymax() + 1}; }
    void blend(Cell pixel, Rgba color) {
        pixels_.blend_pixel(pixel.x, pixel.y, paint_of(color), agg::cover_full);
    }
    static agg::rgba8 paint_of(Rgba color) {
        return {color.red, color.green, color.blue, color.alpha};
    }
    /// The pixels whose centres lie from one coordinate up to another.
    static int first_pixel(float from) {
        return static_cast<int>(std::max(0.0F, std::ceil(from - 0.5F)));
    }
    static int last_pixel(float to, int last) { return std::min(first_pixel(to), last + 1); }

    void trace(Slice slice, bool closed) {
        path_.remove_all();
        for (const Point point : list_->points(slice)) {
            if (path_.total_vertices() == 0) {
                path_.move_to(point.x, point.y);
            } else {
                path_.line_to(point.x, point.y);
            }
        }
        if (closed) {
            path_.close_polygon();
        }
    }

    template <class Outline> void fill(Outline& outline, Rgba color) {
        coverage_.reset();
        // As `add_path` does, but with the coordinates set: a closing command leaves them alone.
        double x = 0;
        double y = 0;
        outline.rewind(0);
        for (unsigned command = 0; !agg::is_stop(command = outline.vertex(&x, &y));) {
            coverage_.add_vertex(x, y, command);
        }
        agg::render_scanlines_aa_solid(coverage_, scanline_, canvas_, paint_of(color));
    }

    /// Fills the pixels whose centres are inside, as a graphics card does. Going by coverage would
    /// leave a hole wherever three hexes meet.
    void fill_tile(const Polygon& polygon) {
        const std::span<const Point> points = list_->points(polygon.points);
        const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
        for (int y = first_pixel(top.y); y < last_pixel(bottom.y, canvas_.ymax()); ++y) {
            const float level = static_cast<float>(y) + 0.5F;
            Point span;
            for (std::size_t index = 0; index < points.size(); ++index) {
                const Point from = points[index];
                const Point to = points[(index + 1) % points.size()];
                // Clockwise, the right side runs down. Both are measured from the top, so that
                // neighbours agree on the side that they share.
                if (from.y <= level && level < to.y) {
                    span.y = between(from, to, (level - from.y) / (to.y - from.y)).x;
                } else if (to.y <= level && level < from.y) {
                    span.x = between(to, from, (level - to.y) / (from.y - to.y)).x;
                }
            }
            if (const int end = last_pixel(span.y, canvas_.xmax()); first_pixel(span.x) < end) {
                canvas_.blend_hline(first_pixel(span.x), y, end - 1, paint_of(polygon.color),
                                    agg::cover_full);
            }
        }
    }

    const DrawList* list_;
    agg::rendering_buffer rows_;
    agg::pixfmt_rgb24 pixels_{rows_};
    agg::renderer_base<agg::pixfmt_rgb24> canvas_{pixels_};
    agg::rasterizer_scanline_aa<agg::rasterizer_sl_clip_dbl> coverage_;
    agg::scanline_u8 scanline_;
    agg::path_storage path_;
};

} // namespace

base::Task<Bitmap> rasterise(Drawing picture) {
    Bitmap bitmap{picture.size,
                  std::vector<Color>(CellRect{{}, picture.size.width, picture.size.height}.area(),
                                     white.color())};
    Rasteriser rasteriser{picture.list, bitmap};
    const std::span<const Shape> shapes = picture.list.shapes();
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        if (index % 256 == 0) {
            co_yield base::share(index, shapes.size());
        }
        std::visit(rasteriser, shapes[index]);
    }
    if (picture.inset) {
        auto rasterising = rasterise(*picture.inset);
        const Bitmap inset = co_await rasterising.as_share(1, 1);
        const auto width = static_cast<std::ptrdiff_t>(inset.size.width);
        for (std::ptrdiff_t row = 0; row < inset.size.height; ++row) {
            std::copy_n(inset.pixels.begin() + row * width, width,
                        bitmap.pixels.begin() + ((row + 1) * bitmap.size.width - width));
        }
    }
    co_return bitmap;
}

} // namespace rangelab::render
