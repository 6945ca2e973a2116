#pragma once

#include "editor/tables/cost_table.hpp"
#include "editor/tables/sheet_cursor.hpp"
#include "editor/tables/typed_line.hpp"

namespace rangelab::editor {

enum class DecimalMark : std::uint8_t { point, comma };

/// The current tab's cost table as a spreadsheet: what the filter leaves of it, the cursor, and
/// what each key does. The tab keeps the state, so make one when it is needed, in O(terrains +
/// profiles). Each change is one undo step, and a refusal is a notice that names the cell.
class CostSheet {
public:
    struct Typing {
        CostKey key{};
        TypedLine line{};
        std::optional<std::string> original{}; ///< If the number is being edited, not replaced.
    };

    explicit CostSheet(Editor& editor);

    /// Each word keeps the rows, or the columns, whose name holds it. A word that no name holds
    /// leaves nothing.
    const std::string& filter() const { return state_.filter; }
    void set_filter(std::string words);

    const std::vector<CostRow>& rows() const { return rows_; }
    /// An empty id stands for the terrains' own costs.
    const std::vector<ProfileId>& columns() const { return columns_; }
    bool empty() const { return rows_.empty(); }
    CostKey key_at(SheetPlace place) const;
    CostEntry entry_at(SheetPlace place) const;

    SheetCursor& cursor() const { return state_.cursor; }
    /// The first cell that holds a number.
    void move_to_start() const;
    const std::optional<Typing>& typing() const { return state_.typing; }
    /// The cell whose typed text was refused, until the next change.
    const std::optional<CostKey>& refused() const { return state_.refused; }

    /// Whether the keys are the sheet's while it has the keyboard, and so no shortcut.
    static bool takes(Shortcut keys, bool is_typing);
    /// Keys that it takes. False if they give the keyboard back.
    bool strike(Shortcut keys, std::int32_t rows_in_sight);
    void type(std::u32string_view characters);
    /// Opens the current cell's number, with the caret at its end or all of it selected.
    void edit_in_place(bool selected);
    /// Puts what was typed into its cell.
    void finish_typing();

    // These work on the block.
    void copy(DecimalMark mark) const;
    /// When the clipboard answers. A cell that already shows its number goes on inheriting it.
    void paste() const;
    /// With no cost, the cells inherit again.
    void fill(std::optional<Cost> cost) const;
    void fill_down() const;
    /// Whether `set_no_stop` has any cell to work on.
    bool has_stops() const;
    void set_no_stop(bool no_stop) const;

private:
    struct State : Tab::State {
        std::string filter;
        SheetCursor cursor;
        std::optional<Typing> typing;
        std::optional<CostKey> refused;
    };

    void apply_filter();
    bool strike_while_typing(Shortcut keys);
    void strike_with_ctrl(Shortcut keys, std::int32_t rows_in_sight) const;
    void put_text(const std::string& text, const std::vector<CostKey>& keys) const;
    void paste_text(std::string_view text) const;
    std::vector<CostKey> keys_in_block() const;

    Editor& editor_;
    State& state_;
    std::vector<CostRow> rows_;
    std::vector<ProfileId> columns_;
};

} // namespace rangelab::editor
