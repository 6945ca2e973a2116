#include "render/export/page.hpp"

#include "render/export/page_data.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/codec/compression.hpp>
#include <rangelab/codec/unicode.hpp>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace rangelab::embedded {
std::string_view page_html();
std::string_view page_css();
std::string_view page_drawing_js();
std::string_view page_viewport_js();
std::string_view page_js();
} // namespace rangelab::embedded

namespace rangelab::render {
namespace {

std::string title_element(std::string_view title) {
    pugi::xml_document document;
    document.append_child("title").text().set(codec::fit_for_xml(title).c_str());
    std::ostringstream text;
    document.print(text, "", pugi::format_raw);
    return std::move(text).str();
}

} // namespace

base::Task<std::string> write_page(const ExportRequest& request, std::stop_token cancel) {
    auto gathering = page_data(request, page_menu(request), cancel);
    const io::Json data = co_await gathering.as_share(0, 0.9);
    // The map's words travel inside the base64, where nothing in them can end the script.
    co_return fmt::format(
        fmt::runtime(embedded::page_html()),
        fmt::arg("theme", request.theme == Theme::dark ? "dark" : "light"),
        fmt::arg("title", title_element(request.map.name.empty() ? "Rangelab" : request.map.name)),
        fmt::arg("style", embedded::page_css()),
        fmt::arg("data", base::to_base64(codec::deflated(data.text))),
        fmt::arg("drawing", embedded::page_drawing_js()),
        fmt::arg("viewport", embedded::page_viewport_js()),
        fmt::arg("script", embedded::page_js()));
}

} // namespace rangelab::render
