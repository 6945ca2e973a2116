#pragma once

#include "looking.hpp"
#include "render/artwork/artwork.hpp"
#include "support/places.hpp"

#include <rangelab/codec/png.hpp>

namespace rangelab::test {

/// The colour of a pixel of `sheet_png`, which says where it is.
inline Color sheet_color(Cell pixel) {
    return {static_cast<std::uint8_t>(8 * pixel.x), static_cast<std::uint8_t>(8 * pixel.y), 77};
}

/// 32 pixels each way. Its lower half has holes.
inline std::string sheet_png() {
    std::vector<render::Rgba> pixels;
    for (const Cell pixel : CellRect{{}, 32, 32}) {
        const bool is_hole = pixel.y >= 16 && (pixel.x + 2 * pixel.y) % 5 == 0;
        pixels.push_back(is_hole ? render::Rgba{} : render::opaque(sheet_color(pixel)));
    }
    return codec::write_png(std::as_bytes(std::span{pixels}), 32, 32);
}

/// A Tiled map with three tilesets of "sheet.png": 8×8 tiles from 1, of which 2 is forest and 3 a
/// wall; 8×16 ones from 21, drawn a little off; and 16×16 ones from 31.
inline std::string painted_tmx(const std::string& attributes, const std::string& layers) {
    const std::string image = R"(<image source="sheet.png" width="32" height="32"/>)";
    return "<map version=\"1.8\" " + attributes + R"(>
<tileset firstgid="1" name="small" tilewidth="8" tileheight="8">)" +
           image + R"(
 <tile id="1"><properties><property name="terrain" value="forest"/><property name="cost" value="2"/></properties></tile>
 <tile id="2"><properties><property name="terrain" value="wall"/><property name="walkable" value="false"/></properties></tile>
 <tile id="7"><animation><frame tileid="5" duration="100"/><frame tileid="7" duration="100"/></animation></tile>
</tileset>
<tileset firstgid="21" name="tall" tilewidth="8" tileheight="16"><tileoffset x="1" y="2"/>)" +
           image + R"(</tileset>
<tileset firstgid="31" name="large" tilewidth="16" tileheight="16">)" +
           image + "</tileset>\n" + layers + "</map>";
}

inline std::string painted_layer(const std::string& attributes, const std::string& ids) {
    return "<layer " + attributes + R"(><data encoding="csv">)" + ids + "</data></layer>\n";
}

/// A level as the editor has it after importing.
struct PaintedLevel {
    explicit PaintedLevel(const std::filesystem::path& file)
        : PaintedLevel{file, contents_of(file)} {}
    PaintedLevel(const std::filesystem::path& file, const std::string& text)
        : source{importers::read_source(file, text, {.with_scenery = true}).value()},
          import{importers::apply_mapping(source, {})},
          artwork{render::artwork_of(source, import)} {}

    Scenario& scenario() { return import.map.scenario; }

    /// At the artwork's own size times `scale`, with the place 0,0 of the grid at `origin`.
    render::Camera camera(render::Point size, render::WorldPoint origin = {},
                          double scale = 1) const {
        const double zoom = artwork->backdrop().own_zoom() * scale;
        return {artwork->projection().undo(
                    {(size.x / 2 - origin.x) / zoom, (size.y / 2 - origin.y) / zoom}),
                zoom, size, artwork->projection()};
    }
    Drawn drawn(const render::Camera& seen_by,
                const render::View& view = {.grid_lines = false}) const {
        return {import.map.scenario, view, seen_by, {}, artwork.get()};
    }

    importers::SourceMap source;
    importers::Import import;
    std::shared_ptr<const render::Artwork> artwork;
};

/// Beside "sheet.png", and any other files that were put in the folder.
inline PaintedLevel painted_level(const TempFolder& folder, const std::string& name,
                                  const std::string& text) {
    folder.write("sheet.png", sheet_png());
    return PaintedLevel{folder.write(name, text)};
}

} // namespace rangelab::test
