#include "mapping/source_objects.hpp"

#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace rangelab::importers {
namespace {

using io::ObjectRole;
using io::PropertyRole;

/// Cells tested times corners, over all outlines.
constexpr std::size_t most_outline_work = 200'000'000;

bool is_inside(std::span<const Point> outline, Point point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i];
        const Point b = outline[(i + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

template <class Matches> std::string property_text(const SourceObject& object, Matches matches) {
    const auto found = std::ranges::find_if(
        object.properties, [&](const auto& entry) { return matches(entry.first); });
    return found == object.properties.end() ? "" : found->second.text;
}

/// Whether the object's own properties say that it blocks, or that it does not.
std::optional<bool> says_it_blocks(const SourceObject& object) {
    for (const auto& [name, property] : object.properties) {
        const std::optional<PropertyRole> role = role_by_name(name);
        const std::optional<bool> flag = to_flag(property.text);
        if (flag && property.is_set &&
            (role == PropertyRole::walkable || role == PropertyRole::blocked)) {
            return *flag == (role == PropertyRole::blocked);
        }
    }
    return std::nullopt;
}

ObjectRole likely_role(const SourceObject& object, const SourceLayer& layer) {
    if (const std::optional<ObjectRole> role = object_role_by_name(object.kind)) {
        return *role;
    }
    if (!property_text(object, is_team_property).empty()) {
        return ObjectRole::unit;
    }
    if (says_it_blocks(object) == true) {
        return ObjectRole::blocker;
    }
    return object_role_by_name(layer.name)
        .value_or(object_role_by_name(object.name).value_or(ObjectRole::ignore));
}

class ObjectPlacer {
public:
    ObjectPlacer(const SourceMap& source, const ImportPlan& plan, Import& result)
        : source_{&source}, plan_{&plan}, result_{&result} {}

    void run() {
        for (const SourceLayer* layer : plan_->layers) {
            for (const SourceObject& object : layer->objects) {
                ++name_counts_[name_of(object)];
            }
        }
        for (const SourceLayer* layer : plan_->layers) {
            for (const SourceObject& object : layer->objects) {
                place(object, *layer);
            }
        }
        if (off_board_ > 0) {
            result_->losses.push_back("left out for lying off the board: " +
                                      base::counted(off_board_, "object"));
        }
        if (shapeless_ > 0) {
            result_->losses.push_back("a line or a shape smaller than a cell blocks one cell: " +
                                      base::counted(shapeless_, "object"));
        }
    }

private:
    static const std::string& name_of(const SourceObject& object) {
        return object.name.empty() ? object.kind : object.name;
    }

    Scenario& scenario() { return result_->map.scenario; }

    void place(const SourceObject& object, const SourceLayer& layer) {
        const ObjectRole role =
            plan_->blocks(layer) ? ObjectRole::blocker : plan_->mapping.objects.at(object.kind);
        if (role == ObjectRole::unit) {
            add_unit(object, layer);
        } else if (role == ObjectRole::door) {
            const std::string open = property_text(object, [](std::string_view name) {
                return is_one_of(squeezed(name), {"open", "isopen"});
            });
            cover(object, {.kind = ObjectKind::door, .open = to_flag(open) == true});
        } else if (role == ObjectRole::blocker && says_it_blocks(object) != false) {
            cover(object, {.kind = ObjectKind::blocker});
        }
    }

    void add_unit(const SourceObject& object, const SourceLayer& layer) {
        Unit unit{.at = detail::cell_holding(plan_->grid, object.at),
                  .team = TeamId{property_text(object, is_team_property)},
                  .profile = ProfileId{property_text(object, is_profile_property)}};
        if (!plan_->bounds.contains(unit.at)) {
            ++off_board_;
            return;
        }
        // The tool's own number keeps an id the same when other objects come and go.
        const std::string name = name_of(object).empty() ? "unit" : name_of(object);
        const bool is_shared = name_counts_[name_of(object)] > 1 && !object.number.empty();
        unit.id = UnitId{unit_ids_.claim(is_shared ? name + '_' + object.number : name)};
        if (unit.team.empty()) {
            const bool is_hostile = is_hostile_name(object.kind) || is_hostile_name(object.name) ||
                                    is_hostile_name(layer.name);
            unit.team = TeamId{object.owner.empty() ? (is_hostile ? "red" : "blue") : object.owner};
        }
        if (const std::optional<double> move = to_number(property_text(object, is_move_property))) {
            unit.move = Cost::nearest(*move);
        }
        std::vector<Profile>& profiles = scenario().profiles;
        if (unit.profile.empty()) {
            unit.profile = profiles.front().id;
        } else if (find_by_id(profiles, unit.profile) == nullptr) {
            profiles.push_back({.id = unit.profile});
        }
        scenario().occupancy.units.push_back(std::move(unit));
        // A carried map may have no "default", and so one profile fewer than this.
        require_at_most(profiles.size() - 1, limits::profiles, "profiles");
    }

    /// Puts `thing` on each cell whose centre the object covers, or else on the object's own cell.
    void cover(const SourceObject& object, Object thing) {
        CellRect around;
        for (const Point corner : object.outline) {
            around =
                around.united(CellRect{detail::cell_holding(plan_->grid, corner), 1, 1}.grown(1));
        }
        around = around.intersection(plan_->bounds);
        outline_work_ += around.area() * object.outline.size();
        require_at_most(outline_work_, most_outline_work, "tests of a cell against an outline");
        std::vector<Cell> cells;
        for (const Cell cell : around) {
            if (is_inside(object.outline, detail::centre_of(plan_->grid, cell))) {
                cells.push_back(cell);
            }
        }
        if (cells.empty()) {
            const Cell own = detail::cell_holding(plan_->grid, object.at);
            if (!plan_->bounds.contains(own)) {
                ++off_board_;
                return;
            }
            shapeless_ += object.outline.empty() ? 0U : 1U;
            cells.push_back(own);
        }
        for (const Cell cell : cells) {
            if (covered_.insert(cell).second) {
                thing.at = cell;
                scenario().occupancy.objects.push_back(thing);
                require_at_most(covered_.size(), limits::objects, "blockers and doors");
            }
        }
    }

    void require_at_most(std::size_t count, std::size_t limit, std::string_view things) const {
        if (count > limit) {
            throw Error{fmt::format("{}: the objects call for more than {} {}; leave some of their "
                                    "layers or kinds out",
                                    os::to_utf8(source_->file), limit, things)};
        }
    }

    const SourceMap* source_;
    const ImportPlan* plan_;
    Import* result_;
    std::map<std::string, std::size_t> name_counts_;
    UniqueNames unit_ids_;
    std::set<Cell> covered_;
    std::size_t outline_work_ = 0;
    std::size_t off_board_ = 0;
    std::size_t shapeless_ = 0;
};

} // namespace

void guess_objects(ImportPlan& plan, Import& report) {
    std::map<std::string, ObjectRole> guessed;
    std::set<std::string> met;
    for (const SourceLayer* layer : plan.layers) {
        for (const SourceObject& object : layer->objects) {
            if (plan.blocks(*layer)) {
                continue;
            }
            met.insert(object.kind);
            if (!plan.mapping.objects.contains(object.kind)) {
                ObjectRole& role = guessed.emplace(object.kind, ObjectRole::ignore).first->second;
                role = role == ObjectRole::ignore ? likely_role(object, *layer) : role;
            }
        }
    }
    plan.mapping.objects.insert(guessed.begin(), guessed.end());

    std::map<ObjectRole, std::vector<std::string>> kinds_by_role;
    for (const std::string& kind : met) {
        const ObjectRole role = plan.mapping.objects.at(kind);
        if (role == ObjectRole::ignore || guessed.contains(kind)) {
            kinds_by_role[role].push_back(kind);
        }
    }
    for (const auto& [role, kinds] : kinds_by_role) {
        if (role == ObjectRole::ignore) {
            report.losses.push_back("these kinds of object are left out: " + listed(kinds));
        } else {
            report.guesses.push_back(fmt::format("these kinds of object are {}s: {}",
                                                 detail::spell(role), listed(kinds)));
        }
    }
}

void place_objects(const SourceMap& source, const ImportPlan& plan, Import& result) {
    ObjectPlacer{source, plan, result}.run();
}

} // namespace rangelab::importers
