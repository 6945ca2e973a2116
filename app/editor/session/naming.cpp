#include "editor/session/naming.hpp"

#include <rangelab/base/text.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

struct PendingName : Tab::State {
    std::optional<NameRequest> request;
};

} // namespace

std::optional<NameRequest>& name_request(Editor& editor) {
    return editor.tab().state<PendingName>().request;
}

void answer_name_request(Editor& editor) {
    std::optional<NameRequest>& request = name_request(editor);
    if (!request) {
        return;
    }
    const NameAnswer answer{std::string{base::trimmed(request->answer.name)},
                            request->answer.number};
    if (answer.name.empty()) {
        request->refusal = "Type a name for the " + request->kind + '.';
    } else if (std::ranges::count(request->taken, answer.name) > 0) {
        request->refusal = "Another " + request->kind + " is called " + answer.name + '.';
    } else {
        request->refusal = failure_of([&] { request->add(answer); });
    }
    request->wants_name = true;
    if (request->refusal.empty()) {
        request.reset();
    }
}

} // namespace rangelab::editor
