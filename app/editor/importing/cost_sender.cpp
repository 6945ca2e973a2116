#include "editor/importing/cost_sender.hpp"

#include "editor/session/icons.hpp"

#include <rangelab/base/text.hpp>

namespace rangelab::editor {

CostSender::CostSender(Editor& editor) : Feature{editor} {
    editor.actions().add(
        {.id = "source.send",
         .label = "Send costs to the source...",
         .menu = "File/Source",
         .order = 345,
         .icon = icon::upload,
         .help = "Write the costs into the TileSet or tileset, after showing what would change.",
         .run = [this] { start(); },
         .enabled = [&editor] { return editor.map().source && !editor.tab().in_sandbox(); }});
}

void CostSender::start() {
    delivery_.reset();
    work_.start(current(), [map = editor().map()](Asked /*asked*/, const base::Progress& progress) {
        return importers::plan_delivery(map, progress.cancel);
    });
}

void CostSender::close() {
    work_.reset();
    delivery_.reset();
}

void CostSender::update() {
    if (!is_open()) {
        return;
    }
    if (work_.key() != current()) { // The live link may bring in a change under the dialog.
        start();
    }
    const bool is_sound = editor().attempt([this] {
        if (std::optional<importers::CostDelivery> planned = work_.take()) {
            delivery_ = std::move(planned);
            editor().request_frame();
        }
    });
    if (!is_sound) {
        close();
    }
}

void CostSender::send() {
    const std::optional<importers::CostDelivery> sent = std::move(delivery_);
    close();
    if (sent && editor().attempt([&] { importers::deliver(*sent); })) {
        editor().edit("Note the costs as sent", [&](io::Map& map) { map.source = sent->link; });
        editor().notify("Sent " + base::counted(sent->costs.size(), "cost") +
                        ". Reload the tileset in the other tool before you save there.");
    }
}

} // namespace rangelab::editor
