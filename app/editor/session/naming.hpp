#pragma once

#include "editor/session/editor.hpp"
#include "editor/session/typed_cost.hpp"
#include "render/draw_list.hpp"

/// Asking for the name of something that is about to be added to the map.
namespace rangelab::editor {

struct NameAnswer {
    std::string name{};
    Cost number{};
};

struct NameRequest {
    std::string kind{}; ///< "terrain".
    std::string hint{};
    std::vector<std::string> taken{};
    std::string number_label{}; ///< Of a number to ask for as well, if any.
    CostLimits number_limits{};
    NameAnswer answer{}; ///< What is suggested, and then what has been typed.
    /// How it will look, in a square from the origin. May be empty.
    std::function<void(render::DrawList&, float side, const NameAnswer&)> draw_sample{};
    /// May throw `Error` to refuse.
    std::function<void(const NameAnswer&)> add{};
    std::string refusal{};  ///< Why the last answer would not do.
    bool wants_name = true; ///< The name is to get the keyboard: at first, and after a refusal.
};

template <class Table> std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& entry : table) {
        names.push_back(entry.id.text());
    }
    return names;
}

/// The request that the current tab waits on. Set it to ask, and reset it to cancel.
std::optional<NameRequest>& name_request(Editor& editor);
/// Adds it and ends the request, or else sets its `refusal`.
void answer_name_request(Editor& editor);

} // namespace rangelab::editor
