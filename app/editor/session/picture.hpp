#pragma once

#include "editor/jobs/standpoint.hpp"
#include "editor/session/tab.hpp"

namespace rangelab::editor {

enum class Preview : std::uint8_t { none, placement, stamp, route_plan, sweep, fit };

/// Where a picture's snapshot came from, phase by phase.
struct Origin {
    TabId tab{};
    Revision revision{};
    io::VariantId variant{}; ///< The one that is laid on; empty for the plain rules.
    bool scene_overrides = false;
    TeamId seen_by{};                ///< Whose knowledge it is cut down to; empty for the truth.
    Preview preview = Preview::none; ///< The last that was laid on.
};

/// What the canvas is about to show, before anything is worked out from it.
struct Stage {
    Snapshot snapshot;
    render::View view;
    Origin origin{};
};

/// What a canvas shows. The readings were worked out from this very snapshot and view.
struct Picture : Stage {
    render::Readings readings{};
    std::string title{}; ///< Shown over the canvas if it is not empty.
};

/// A changed copy of a snapshot, which stays the same one for as long as that and the key do.
template <class Key> class Restaging {
public:
    Snapshot of(const Snapshot& base, const Key& key,
                const std::function<void(Scenario&)>& change) {
        if (!last_ || !last_->base.same_as(base) || last_->key != key) {
            Scenario scenario = base.scenario();
            change(scenario);
            last_.emplace(Change{base, key, Snapshot{std::move(scenario)}});
        }
        return last_->result;
    }

private:
    struct Change {
        Snapshot base;
        Key key;
        Snapshot result;
    };

    std::optional<Change> last_;
};

} // namespace rangelab::editor
