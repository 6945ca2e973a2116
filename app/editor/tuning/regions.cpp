#include "editor/tuning/regions.hpp"

#include "editor/session/icons.hpp"
#include "editor/session/naming.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/new_ids.hpp>

namespace rangelab::editor {

Regions::Regions(Editor& editor) : Feature{editor} {
    editor.actions().add(
        {.id = "region.make",
         .label = "Make the selection a region...",
         .menu = "Edit",
         .order = 340,
         .icon = icon::pin,
         .help = "Name these cells, so that checks can speak of them.",
         .run = [this] { make_of_selection(); },
         .enabled =
             [&editor] { return !editor.tab().selection.empty() && !editor.tab().in_sandbox(); }});
}

io::RegionId Regions::add(io::Map& map, const CellSet& cells, std::string_view name) {
    if (map.regions.size() >= io::NamedRegion::limit) {
        throw Error{"a map has at most " + std::to_string(io::NamedRegion::limit) + " regions"};
    }
    map.regions.push_back({edits::unique_id(map.regions, name), cells});
    return map.regions.back().id;
}

void Regions::make_of_selection() {
    NameRequest request{
        .kind = "region", .hint = "keep, north bank", .taken = names_in(editor().map().regions)};
    request.add = [this](const NameAnswer& answer) {
        editor().document().edit("Add " + answer.name, [&](io::Map& map) {
            add(map, editor().tab().selection, answer.name);
        });
        editor().show_page(page);
    };
    name_request(editor()) = std::move(request);
}

void Regions::rename(const io::RegionId& id, const std::string& name) {
    editor().edit("Rename a region",
                  [&](io::Map& map) { edits::rename_entry(map, id, io::RegionId{name}); });
}

void Regions::select(const io::RegionId& id) {
    editor().tab().selection = edits::existing_entry(editor().map().regions, id, "region")
                                   .cells.within(editor().scenario().board.bounds());
    editor().use_tool("box_select");
}

void Regions::reshape_to_selection(const io::RegionId& id) {
    editor().edit("Reshape a region", [&](io::Map& map) {
        edits::existing_entry(map.regions, id, "region").cells = editor().tab().selection;
    });
}

void Regions::remove(const io::RegionId& id) {
    editor().edit("Remove a region", [&](io::Map& map) {
        std::erase_if(map.regions, [&](const io::NamedRegion& region) { return region.id == id; });
    });
}

void Regions::annotate(Picture& picture) {
    const std::vector<io::NamedRegion>& regions = editor().map().regions;
    if (regions.empty() ||
        (editor().tab().in_sandbox() && !picture.view.shows(render::Overlay::expectations))) {
        return;
    }
    if (!shown_ || *shown_ != regions) {
        shown_ = std::make_shared<std::vector<io::NamedRegion>>(regions);
    }
    picture.readings.regions = shown_;
}

} // namespace rangelab::editor
