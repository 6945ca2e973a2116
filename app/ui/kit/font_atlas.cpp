#include "ui/kit/font_atlas.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace rangelab::ui {
namespace {

/// Latin with its accents, Greek, Cyrillic, punctuation, arrows and the minus sign.
constexpr auto text_glyphs = std::to_array<ImWchar>(
    {0x20,   0x17F,  0x1A0,  0x1B0,  0x218,  0x21B,  0x384,  0x3CE,  0x400,  0x4FF, 0x1E00,
     0x1EF9, 0x200B, 0x2026, 0x20AC, 0x20AC, 0x2190, 0x2193, 0x2212, 0x221E, 0});
constexpr auto icon_glyphs = std::to_array<ImWchar>({0xF000, 0xF372, 0});

ImFont* add_font_face(render::Font face, float size, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = size < 20 && face != render::Font::icons ? 2 : 1;
    config.GlyphMinAdvanceX = merge ? size * 1.15F : 0;
    const std::string_view file = render::font_file(face);
    // The atlas only reads a font that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(file.data()), static_cast<int>(file.size()), size, &config,
        face == render::Font::icons ? icon_glyphs.data() : text_glyphs.data());
}

/// A letter that is not in the atlas yet, in pixels from the top left of its line.
struct ExtraLetter {
    float advance = 0;
    ImVec2 corner;
    render::GlyphImage image;
};

std::optional<ExtraLetter> extra_letter(char32_t letter, render::Font face, float size) {
    const std::optional<render::Glyph> glyph = render::glyph_of(letter, face);
    if (!glyph) {
        return std::nullopt;
    }
    const render::FontMetrics metrics = render::metrics_of(face);
    render::GlyphImage image = render::image_of(*glyph, metrics.em * size);
    const ImVec2 corner{static_cast<float>(image.left),
                        static_cast<float>(image.top) +
                            std::ceil((metrics.baseline + 0.5F) * size)};
    return ExtraLetter{glyph->advance * metrics.em * size, corner, std::move(image)};
}

#if IMGUI_VERSION_NUM >= 19200

bool bake_extra_letter(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked,
                       void* /*loader_data*/, ImWchar letter, ImFontGlyph* glyph, float* advance) {
    const std::optional<ExtraLetter> extra =
        extra_letter(letter, render::Font::regular, baked->Size);
    if (!extra) {
        return false;
    }
    if (advance != nullptr) {
        *advance = extra->advance;
        return true;
    }
    glyph->AdvanceX = extra->advance;
    const render::GlyphImage& image = extra->image;
    if (image.coverage.empty()) {
        return true;
    }
    glyph->PackId = ImFontAtlasPackAddRect(atlas, image.width, image.height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) {
        return false;
    }
    glyph->Visible = true;
    glyph->X0 = extra->corner.x;
    glyph->Y0 = extra->corner.y;
    glyph->X1 = glyph->X0 + static_cast<float>(image.width);
    glyph->Y1 = glyph->Y0 + static_cast<float>(image.height);
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph,
                                       ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       image.coverage.data(), ImTextureFormat_Alpha8, image.width);
    return true;
}

/// Gives the font added last a source that is asked for each letter that it lacks.
void merge_extra_letters() {
    static const ImFontLoader loader = [] {
        ImFontLoader extra;
        extra.Name = "system";
        extra.FontBakedLoadGlyph = bake_extra_letter;
        return extra;
    }();
    ImFontConfig config;
    config.MergeMode = true;
    config.FontLoader = &loader;
    ImGui::GetIO().Fonts->AddFont(&config);
}

#else

// These releases bake the atlas ahead and do not tell what a text lacked. So each letter that is
// not baked gets an invisible stand-in whose texture coordinate is minus its code, and the finished
// frame's vertices say which were wanted.
constexpr float stand_in_size = 1.0F / 64;

void add_stand_ins(const LoadedFont& loaded, const std::set<char32_t>& tried) {
    constexpr auto scripts =
        std::to_array<std::pair<ImWchar, ImWchar>>({{0xA0, 0xD7FF}, {0xF900, 0xFFEF}});
    for (const auto& [first, last] : scripts) {
        for (ImWchar letter = first; letter <= last; ++letter) {
            if (loaded.font->FindGlyphNoFallback(letter) == nullptr && !tried.contains(letter)) {
                const float code = -static_cast<float>(letter);
                const float middle = loaded.size / 2;
                loaded.font->AddGlyph(nullptr, letter, 0, middle, stand_in_size,
                                      middle + stand_in_size, code, 0, code, 0, loaded.size);
            }
        }
    }
    loaded.font->BuildLookupTable();
}

void bake_atlas(std::span<const LoadedFont> fonts, const std::set<char32_t>& letters) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    std::vector<std::pair<int, render::GlyphImage>> images;
    std::vector<LoadedFont> for_text{fonts.begin(), fonts.end()};
    std::erase_if(for_text,
                  [](const LoadedFont& font) { return font.face == render::Font::icons; });
    for (const LoadedFont& loaded : for_text) {
        for (const char32_t letter : letters) {
            if (std::optional<ExtraLetter> extra = extra_letter(letter, loaded.face, loaded.size)) {
                const int slot = atlas.AddCustomRectFontGlyph(
                    loaded.font, static_cast<ImWchar>(letter), std::max(1, extra->image.width),
                    std::max(1, extra->image.height), extra->advance, extra->corner);
                images.emplace_back(slot, std::move(extra->image));
            }
        }
    }
    // The atlas chooses its width without counting these, and a narrow one would grow too tall.
    atlas.TexDesiredWidth = images.size() > 1000 ? 4096 : 0;
    unsigned char* texels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&texels, &width, &height);
    for (const auto& [slot, image] : images) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(slot);
        for (std::ptrdiff_t row = 0; row < image.height; ++row) {
            std::copy_n(image.coverage.begin() + row * image.width, image.width,
                        texels + (place.Y + row) * width + place.X);
        }
    }
    for (const LoadedFont& loaded : for_text) {
        add_stand_ins(loaded, letters);
    }
}

#endif

} // namespace

void load_fonts() {
    using render::Font;
    Context& own = context();
    ImGui::GetIO().Fonts->Clear();
    own.fonts.clear();
    // Before 1.92 glyphs are baked at fixed sizes, and blur when stretched far from them.
    const auto add = [&](Font face, float size, float largest_baked = 56) {
        const float pixels = std::min(std::round(size * own.look.scale), largest_baked);
        own.fonts.push_back({face, pixels, add_font_face(face, pixels, false)});
        if (own.fonts.size() == 1) {
            add_font_face(Font::icons, std::round(14 * own.look.scale), true);
        }
#if IMGUI_VERSION_NUM >= 19200
        merge_extra_letters();
#endif
    };
    add(Font::regular, 16, FLT_MAX);
    add(Font::semibold, 16, FLT_MAX);
    add(Font::regular, 30);
    add(Font::semibold, 12);
    add(Font::semibold, 30);
    add(Font::icons, 17);
    add(Font::icons, 30);
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = own.fonts.front().size;
#else
    bake_atlas(own.fonts, own.extra_letters);
#endif
    own.renderer->fonts_changed();
}

bool note_missed_letters() {
    std::set<char32_t>& letters = context().extra_letters;
    const std::size_t before = letters.size();
#if IMGUI_VERSION_NUM < 19200
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list) {
        for (const ImDrawVert& vertex : frame.CmdLists[list]->VtxBuffer) {
            if (vertex.uv.x < -1) {
                letters.insert(static_cast<char32_t>(-vertex.uv.x));
            }
        }
    }
#endif
    return letters.size() > before;
}

void build_fonts_without_backend() {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void push_font(const LoadedFont& font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font.font, font.size);
#else
    ImGui::PushFont(font.font);
#endif
}

} // namespace rangelab::ui
