#include "editor/tables/cost_sheet.hpp"

#include "editor/session/text_search.hpp"
#include "editor/tables/cost_clipboard.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/change.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace rangelab::editor {
namespace {

/// Keeps the lines whose name holds one of the words, unless none does. Ticks the words it finds.
template <class Line, class Name>
void keep_named(std::vector<Line>& lines, Name name_of, const std::vector<SearchQuery>& words,
                std::vector<bool>& found) {
    std::vector<Line> kept;
    for (const Line& line : lines) {
        bool is_named = false;
        for (std::size_t word = 0; word < words.size(); ++word) {
            if (words[word].score(name_of(line)) > 0) {
                found[word] = is_named = true;
            }
        }
        if (is_named) {
            kept.push_back(line);
        }
    }
    if (!kept.empty()) {
        lines = std::move(kept);
    }
}

/// Only a profile's entry for a terrain says whether it may stop there.
bool has_stop_setting(const CostKey& key) {
    return !key.profile.empty() && std::holds_alternative<TerrainId>(key.row);
}

std::string step_label(const std::vector<CostKey>& keys) {
    return "Change " +
           (keys.size() == 1 ? keys.front().name() : base::counted(keys.size(), "cost"));
}

} // namespace

CostSheet::CostSheet(Editor& editor) : editor_{editor}, state_{editor.tab().state<State>()} {
    apply_filter();
}

void CostSheet::set_filter(std::string words) {
    if (words != state_.filter) {
        state_.filter = std::move(words);
        apply_filter();
        move_to_start();
    }
}

void CostSheet::move_to_start() const {
    cursor().move_to({0, !empty() && !key_at({}).exists() ? 1 : 0});
}

void CostSheet::apply_filter() {
    const Snapshot snapshot = editor_.tab().snapshot();
    rows_ = cost_rows(snapshot.scenario());
    columns_ = {ProfileId{}};
    for (const Profile& profile : snapshot.scenario().profiles) {
        columns_.push_back(profile.id);
    }
    std::vector<SearchQuery> words;
    base::for_each_part(state_.filter, " ,",
                        [&](std::string_view word) { words.emplace_back(word); });
    std::vector<bool> found(words.size());
    keep_named(rows_, row_name, words, found);
    keep_named(columns_, column_name, words, found);
    if (std::count(found.begin(), found.end(), false) > 0) {
        rows_.clear();
        columns_.clear();
    }
    cursor().fit(static_cast<std::int32_t>(rows_.size()),
                 static_cast<std::int32_t>(columns_.size()));
}

CostKey CostSheet::key_at(SheetPlace place) const {
    return {rows_.at(static_cast<std::size_t>(place.row)),
            columns_.at(static_cast<std::size_t>(place.column))};
}

CostEntry CostSheet::entry_at(SheetPlace place) const {
    Tab& tab = editor_.tab();
    return cost_entry(tab.snapshot().scenario(), tab.variant_in_effect(), key_at(place));
}

std::vector<CostKey> CostSheet::keys_in_block() const {
    std::vector<CostKey> keys;
    for (const SheetPlace place : cursor().block().places()) {
        if (CostKey key = key_at(place); key.exists()) {
            keys.push_back(std::move(key));
        }
    }
    return keys;
}

bool CostSheet::takes(Shortcut keys, bool is_typing) {
    constexpr std::array with_ctrl{Key::left,   Key::right,  Key::up,     Key::down,
                                   Key::home,   Key::end,    Key::enter,  key_of('A'),
                                   key_of('C'), key_of('D'), key_of('V'), key_of('X')};
    // Ctrl with Alt is AltGr, which types characters.
    if (keys.modifiers.ctrl == keys.modifiers.alt) {
        return keys.key < Key::f1 || keys == shortcut("F2");
    }
    return keys.modifiers.ctrl && (std::ranges::count(with_ctrl, keys.key) > 0 ||
                                   (is_typing && keys == shortcut("Ctrl+Z")));
}

bool CostSheet::strike(Shortcut keys, std::int32_t rows_in_sight) {
    if (strike_while_typing(keys)) {
        return true;
    }
    if (empty() || keys.key == Key::escape) {
        return false;
    }
    if (keys.modifiers.ctrl && !keys.modifiers.alt) {
        strike_with_ctrl(keys, rows_in_sight);
    } else if (keys.key == Key::del) {
        fill(std::nullopt);
    } else if (keys.key == Key::backspace) {
        state_.typing = Typing{key_at(cursor().at())};
    } else if (keys == shortcut("F2")) {
        edit_in_place(false);
    } else {
        cursor().strike(keys, rows_in_sight);
    }
    return true;
}

/// False for keys that are left to the sheet. Those finish the typing first.
bool CostSheet::strike_while_typing(Shortcut keys) {
    if (!state_.typing) {
        return false;
    }
    Typing& typing = *state_.typing;
    const bool is_character = keys.key < Key::escape && keys.modifiers.ctrl == keys.modifiers.alt;
    if (keys.key == Key::escape || keys == shortcut("Ctrl+Z")) {
        state_.typing.reset();
    } else if (keys == shortcut("Ctrl+A")) {
        typing.line.select_all();
    } else if (keys == shortcut("F2")) {
        typing.original = typing.original.value_or("");
    } else if (keys == shortcut("Ctrl+Enter") && !empty()) {
        put_text(typing.line.text(), keys_in_block());
        state_.typing.reset();
    } else if (!is_character && !typing.line.erase(keys.key) &&
               !(typing.original && typing.line.move_caret(keys.key))) {
        finish_typing();
        return false;
    }
    return true;
}

void CostSheet::strike_with_ctrl(Shortcut keys, std::int32_t rows_in_sight) const {
    if (keys.key == key_of('A')) {
        cursor().select(cursor().whole_sheet());
    } else if (keys.key == key_of('C')) {
        copy(keys.modifiers.shift ? DecimalMark::comma : DecimalMark::point);
    } else if (keys.key == key_of('X')) {
        copy(DecimalMark::point);
        fill(std::nullopt);
    } else if (keys.key == key_of('V')) {
        paste();
    } else if (keys.key == key_of('D')) {
        fill_down();
    } else if (keys.key != Key::enter) {
        cursor().strike(keys, rows_in_sight);
    }
}

void CostSheet::type(std::u32string_view characters) {
    for (const char32_t character : characters) {
        // A space alone, as for panning the map, must not empty a cell.
        if (!state_.typing && character > U' ' && !empty()) {
            state_.typing = Typing{key_at(cursor().at())};
        }
        if (state_.typing && character >= U' ') {
            state_.typing->line.insert(character);
        }
    }
}

void CostSheet::edit_in_place(bool selected) {
    const std::optional<Cost> cost = entry_at(cursor().at()).cost;
    const std::string shown = cost ? to_string(*cost) : "";
    state_.typing = Typing{key_at(cursor().at()), TypedLine{shown}, shown};
    if (selected || cost == Cost::blocked()) {
        state_.typing->line.select_all();
    }
}

void CostSheet::finish_typing() {
    if (const std::optional<Typing> typed = std::exchange(state_.typing, std::nullopt);
        typed && typed->line.text() != typed->original) {
        put_text(typed->line.text(), {typed->key});
    }
}

void CostSheet::put_text(const std::string& text, const std::vector<CostKey>& keys) const {
    std::vector<CostSetting> settings;
    for (const CostKey& key : keys) {
        try {
            settings.push_back({key, base::trimmed(text).empty()
                                         ? std::nullopt
                                         : std::optional{read_typed_cost(text, key.limits())}});
        } catch (const Error& error) {
            state_.refused = key;
            editor_.warn(key.name() + ": " + error.what());
            return;
        }
    }
    state_.refused.reset();
    set_costs(editor_, step_label(keys), settings);
}

void CostSheet::copy(DecimalMark mark) const {
    if (const auto& write = editor_.host().write_clipboard) {
        write(block_as_text(*this, cursor().block(), mark));
    }
}

void CostSheet::paste() const {
    editor_.with_clipboard(
        [&editor = editor_, asking = editor_.tab().id()](const std::string& text) {
            if (editor.tab().id() == asking) {
                CostSheet{editor}.paste_text(text);
            }
        });
}

void CostSheet::paste_text(std::string_view text) const {
    if (empty()) {
        return;
    }
    try {
        const PastedCosts pasted = read_pasted_costs(*this, cursor().block(), text);
        state_.refused.reset();
        match_costs(editor_, "Paste costs", pasted.settings);
        cursor().select(pasted.block);
        if (pasted.rounded > 0) {
            editor_.notify("Rounded " + base::counted(pasted.rounded, "number") +
                           " to four decimal places.");
        }
    } catch (const Error& error) {
        editor_.warn(std::string{"Nothing was pasted: "} + error.what());
    }
}

void CostSheet::fill(std::optional<Cost> cost) const {
    put_text(cost ? to_string(*cost) : "", keys_in_block());
}

void CostSheet::fill_down() const {
    SheetBlock block = cursor().block();
    // As in a spreadsheet, a single row takes after the one above it.
    const std::int32_t source = std::max(0, block.first.row - (block.height() == 1 ? 1 : 0));
    block.first.row = source + 1;
    std::vector<CostSetting> settings;
    for (const SheetPlace place : block.places()) {
        if (const SheetPlace above{source, place.column}; key_at(above).exists()) {
            settings.push_back({key_at(place), entry_at(above).cost});
        }
    }
    match_costs(editor_, "Fill costs down", settings);
}

bool CostSheet::has_stops() const {
    return std::ranges::any_of(keys_in_block(), has_stop_setting);
}

void CostSheet::set_no_stop(bool no_stop) const {
    std::vector<CostKey> keys = keys_in_block();
    std::erase_if(keys, std::not_fn(has_stop_setting));
    editor_.edit(step_label(keys), [&](io::Map& map) {
        for (const CostKey& key : keys) {
            edits::apply_change(
                map, edits::AllowStop{key.profile, std::get<TerrainId>(key.row), !no_stop});
        }
    });
}

} // namespace rangelab::editor
