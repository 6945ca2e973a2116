#ifndef __EMSCRIPTEN__

#include "render/typeface.hpp"

#include <rangelab/base/error.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/places.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <map>

namespace rangelab::render {
namespace {

/// How the names of the files worth reading begin, best first. Searching every font for a letter
/// that none has would read hundreds of megabytes.
constexpr auto font_names = std::to_array<std::string_view>(
    {// Windows: Japanese, Chinese, Korean, then other scripts and symbols.
     "yugothm.", "meiryo.", "msgothic.", "msyh.", "msjh.", "simsun.", "malgun.", "gulim.",
     "segoeui.", "seguisym.",
     // macOS.
     "hiragino sans gb.", "applesdgothicneo.", "arial unicode.",
     // Linux.
     "notosanscjk-regular.", "notosanscjkjp-regular.", "notosanscjksc-regular.",
     "notosanscjkkr-regular.", "sourcehansans-regular.", "sourcehansanscn-regular.",
     "sourcehansansjp-regular.", "sourcehansanskr-regular.", "wqy-microhei.", "wqy-zenhei.",
     "droidsansfallback", "ipaexg.", "ipagp.", "vl-pgothic-regular.", "nanumgothic.", "undotum.",
     "dejavusans."});

std::deque<std::filesystem::path> find_font_files() {
    namespace fs = std::filesystem;
    std::map<std::ptrdiff_t, fs::path> ranked;
    for (const fs::path& folder : os::font_folders()) {
        std::error_code error;
        fs::recursive_directory_iterator item{folder, fs::directory_options::skip_permission_denied,
                                              error};
        for (; !error && item != fs::recursive_directory_iterator{}; item.increment(error)) {
            const std::string name = base::lower_case(os::to_utf8(item->path().filename()));
            const auto known = std::ranges::find_if(
                font_names, [&](std::string_view start) { return name.starts_with(start); });
            if (known != font_names.end()) {
                ranked.emplace(known - font_names.begin(), item->path());
            }
        }
    }
    std::deque<fs::path> files;
    for (const auto& [rank, file] : ranked) {
        files.push_back(file);
    }
    return files;
}

/// Reads each file only once a letter has been missing from all those before it.
class SystemFonts {
public:
    std::optional<Glyph> glyph(char32_t letter) {
        for (std::size_t index = 0; index < faces_.size() || read_another(); ++index) {
            if (faces_[index].has(letter)) {
                return faces_[index].glyph(letter);
            }
        }
        return std::nullopt;
    }

private:
    bool read_another() {
        if (unread_.empty()) {
            return false;
        }
        constexpr std::size_t largest_font = std::size_t{128} << 20U;
        try {
            faces_.emplace_back(files_.emplace_back(os::read_file(unread_.front(), largest_font)));
        } catch (const Error&) {
            faces_.emplace_back(std::string_view{});
        }
        unread_.pop_front();
        return true;
    }

    std::deque<std::filesystem::path> unread_ = find_font_files();
    std::deque<std::string> files_;
    std::vector<Typeface> faces_;
};

} // namespace

std::optional<Glyph> system_glyph(char32_t letter) {
    static SystemFonts fonts;
    return fonts.glyph(letter);
}

} // namespace rangelab::render

#endif
