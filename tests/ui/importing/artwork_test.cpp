#include "designer.hpp"
#include "editor/importing/shown_artwork.hpp"
#include "ui/kit/context.hpp"

#include <utility>

namespace rangelab::test {
namespace {

/// Has the isometric level of the README open.
struct Artist : Designer {
    Artist() {
        std::filesystem::copy(in_source("docs/pictures/watchtower"), folder.path());
        source = folder.path() / "watchtower.tmx";
        import_as_guessed();
    }

    auto artwork() { return editor::shown_artwork(ui.editor()); }
    bool is_isometric() { return !ui.tab().camera.projection.is_upright(); }
    std::string exported(const char* name) {
        ui.features().exporter.choices.format = render::ExportFormat::svg;
        ui.features().exporter.export_chosen();
        ui.settle();
        pick(folder.path() / name);
        return contents_of(folder.path() / name);
    }
    void reopen(const std::filesystem::path& file) {
        ui.key("Ctrl+W");
        open(file);
    }
};

struct CountingRenderer final : ui::Renderer {
    using Renderer::forget_textures;

    ui::TextureHandle upload(std::size_t slot, std::int32_t width, std::int32_t /*height*/,
                             std::span<const render::Rgba> /*texels*/) override {
        widths.push_back(width);
        return ui::TextureHandle{slot};
    }
    void fonts_changed() override {}

    std::vector<std::int32_t> widths;
};

} // namespace

TEST_CASE_FIXTURE(Artist,
                  "artwork: cells are picked where they are drawn, and one key is the plain view") {
    REQUIRE(artwork());
    CHECK(is_isometric());
    ui.hold({.ctrl = true});
    ui.click(Cell{8, 6});
    ui.hold({});
    CHECK(ui.scenario().occupancy.units.at(0).at == Cell{8, 6});
    CHECK(ui.pixel_of({1, 0}).y > ui.pixel_of({0, 0}).y);

    ui.key("A");
    CHECK_FALSE(artwork());
    CHECK(ui.pixel_of({1, 0}).y == ui.pixel_of({0, 0}).y);
    CHECK_FALSE(holds(exported("plain.svg"), "<image"));
    ui.key("A");
    CHECK(is_isometric());
    CHECK(holds(exported("artwork.svg"), "<image"));
}

TEST_CASE_FIXTURE(Artist, "artwork: its texture is uploaded once, through painting and zooming") {
    const auto before = artwork();
    CountingRenderer renderer;
    ui::Renderer* const usual = std::exchange(ui::context().renderer, &renderer);
    ui.tab().palette.terrain = TerrainId{"forest"};
    ui.editor().use_tool("brush");
    ui.drag({3, 3}, {5, 3});
    ui.key("Ctrl+-");
    ui.key("Ctrl+Z");
    CHECK(artwork() == before);
    CHECK(renderer.widths.size() == 1);
    ui::context().renderer = usual;
}

TEST_CASE_FIXTURE(
    Artist, "artwork: a saved map has it again, follows its image, and says if that is gone") {
    const std::filesystem::path saved = save();
    reopen(saved);
    const auto first = artwork();
    REQUIRE(first);
    CHECK_FALSE(ui.tab().authored().is_modified());

    write("tiles.png", contents_of(folder.path() / "tiles.png"));
    give_it_time();
    CHECK(artwork());
    CHECK(artwork() != first);

    ui.key("Ctrl+W");
    std::filesystem::remove(folder.path() / "tiles.png");
    open(saved);
    CHECK_FALSE(artwork());
    CHECK_FALSE(is_isometric());
    CHECK(was_told("missing or unreadable images: \"tiles.png\""));
}

TEST_CASE("a lasting texture is uploaded once, freed with its owner, and again after a loss") {
    CountingRenderer renderer;
    auto texture = std::make_shared<const render::Texture>(
        render::Texture{7, 1, std::vector<render::Rgba>(7)});
    const std::vector<render::Rgba> image(3);
    for (int frame = 0; frame < 2; ++frame) {
        renderer.begin_frame();
        const ui::TextureHandle passing = renderer.show(3, 1, image);
        CHECK(renderer.keep(texture) != passing);
    }
    CHECK(std::exchange(renderer.widths, {}) == std::vector{3, 7, 3});

    renderer.forget_textures();
    renderer.keep(texture);
    texture.reset();
    renderer.begin_frame();
    CHECK(renderer.widths == std::vector{7, 1});
}

} // namespace rangelab::test
