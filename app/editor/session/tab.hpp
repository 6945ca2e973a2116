#pragma once

#include "editor/document/document.hpp"
#include "editor/storage/tracked_file.hpp"
#include "editor/storage/typing.hpp"
#include "render/camera.hpp"
#include "render/view.hpp"
#include <rangelab/edits/shapes.hpp>
#include <rangelab/edits/symmetry.hpp>

#include <typeindex>
#include <unordered_map>

namespace rangelab::editor {

/// Never reused, so a prompt or a job that outlives its tab can tell.
enum class TabId : std::uint64_t {};

/// What the tools put down. Each id names something in the map, or is repaired to before it is
/// used.
struct ToolChoices {
    TerrainId terrain{};
    TeamId team{};
    ProfileId profile{};
    ObjectKind object = ObjectKind::blocker;
    edits::Brush brush{};
    edits::SymmetryKind symmetry = edits::SymmetryKind::none;
    bool leaves_void = false; ///< See `Tab::left_behind`.
};

/// One open map, and how the user is looking at it.
class Tab {
public:
    /// The base of whatever a feature keeps for each tab.
    struct State {
        virtual ~State() = default;
    };

    /// Selects the first unit. Throws `Error` if the map is not valid.
    Tab(TabId id, io::Map map);

    TabId id() const { return id_; }
    /// The file's name, or else the map's.
    std::string title() const;

    /// What shows and takes edits: the sandbox while there is one, else the authored document.
    Document& document() { return sandbox_ ? *sandbox_ : authored_; }
    const Document& document() const { return sandbox_ ? *sandbox_ : authored_; }
    /// What is saved.
    Document& authored() { return authored_; }
    const Document& authored() const { return authored_; }

    bool has_unsaved_work() const { return authored_.is_modified() || !typing.empty(); }

    /// Null for the plain rules, and in a sandbox, which has the variant worked in. Points into the
    /// map.
    const io::Variant* variant_in_effect() const;
    /// The document's, under that.
    Snapshot snapshot();

    /// Sends edits to a fresh copy of the authored map, until `end_sandbox` throws it away.
    void begin_sandbox();
    void end_sandbox() { sandbox_.reset(); }
    bool in_sandbox() const { return sandbox_.has_value(); }

    /// Null unless the view's mover is a unit that exists. Points into the map.
    const Unit* selected_unit() const;
    /// The object on `selected_object` that was placed last, or null. Points into the map.
    const Object* selected_object_entry() const;
    /// The cell under the pointer, else the pinned one, else the last one that was under it.
    std::optional<Cell> inspected() const;
    /// The cells that painting `cells` covers: with their symmetric images, cut to the selection.
    CellSet coverage(const CellSet& cells) const;
    TerrainIndex brush_terrain() const;
    /// What cutting, deleting or moving cells leaves: void, or the map's usual ground.
    TerrainIndex left_behind() const;

    /// Points the palette and the view away from whatever the map no longer has.
    void repair_references();

    /// This tab's `T`, which derives from `State`, made on first use.
    template <class T, class... Arguments> T& state(Arguments&... arguments) {
        std::unique_ptr<State>& slot = states_[typeid(T)];
        if (!slot) {
            slot = std::make_unique<T>(arguments...);
        }
        return static_cast<T&>(*slot);
    }

    std::optional<TrackedFile> file;   ///< None until the map is saved in our own format.
    std::filesystem::path opened_from; ///< In any format; empty for a new or shipped map.
    Typing typing;
    bool disposable = false; ///< Gives way to the next map that opens, unless it was edited.

    io::VariantId variant; ///< Counts only while the map has it.
    render::View view;
    render::Camera camera;
    bool fitted = true; ///< The camera keeps the whole map in sight. Clear this to move it.
    ToolChoices palette;
    CellSet selection; ///< Painting stays inside it, unless it is empty.
    std::optional<Cell> selected_object;
    std::optional<Cell> hovered; ///< Only ever on the board.
    std::optional<Cell> last_hovered;
    std::optional<Cell> pinned; ///< The route's target while the pointer is off the map.

private:
    struct Varied {
        Revision revision;
        io::VariantId variant;
        Snapshot snapshot;
    };

    TabId id_;
    Document authored_;
    std::optional<Document> sandbox_;
    std::optional<Revision> repaired_;
    std::optional<Varied> varied_;
    std::unordered_map<std::type_index, std::unique_ptr<State>> states_;
};

} // namespace rangelab::editor
