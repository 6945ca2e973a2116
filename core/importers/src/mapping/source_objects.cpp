#include "mapping/source_objects.hpp"

#include "mapping/account.hpp"
#include "mapping/source_units.hpp"
#include "support/placement.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

using io::ObjectRole;

void require_at_most(std::size_t count, std::size_t limit, std::string_view things) {
    if (count > limit) {
        throw Error{fmt::format(
            "the objects call for more than {} {}; leave some of their layers or kinds out", limit,
            things)};
    }
}

class ObjectPlacer {
public:
    ObjectPlacer(const ImportPlan& plan, Import& result)
        : plan_{&plan}, result_{&result}, finder_{plan.bounds} {}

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
        report_default(without_team_, "a unit with no team is blue", "team");
        report_default(without_move_, "a unit with no move has its profile's", "move");
        for (const auto& [remark, kinds] : remarks_) {
            result_->losses.push_back(fmt::format("{}: {} ({})", remark,
                                                  base::counted(kinds.size(), "object"),
                                                  listed(distinct(kinds))));
        }
    }

private:
    static const std::string& name_of(const SourceObject& object) {
        return object.name.empty() ? object.kind : object.name;
    }

    static std::vector<std::string> distinct(const std::vector<std::string>& names) {
        const std::set<std::string> sorted{names.begin(), names.end()};
        return {sorted.begin(), sorted.end()};
    }

    Scenario& scenario() { return result_->map.scenario; }
    void remark(std::string_view text, const SourceObject& object) {
        remarks_[text].push_back(object.kind);
    }

    void place(const SourceObject& object, const SourceLayer& layer) {
        if (object.is_ground) {
            mark_used(*result_, PartKind::object, object.kind, "ground");
            return;
        }
        const ObjectRole role =
            plan_->blocks(layer) ? ObjectRole::blocker : plan_->mapping.objects.at(object.kind);
        if (role == ObjectRole::ignore) {
            return;
        }
        mark_used(*result_, PartKind::object, object.kind, detail::spell(role));
        if (role == ObjectRole::unit) {
            add_unit(object, layer);
        } else if (role == ObjectRole::zone) {
            remark("a zone is an area, so it makes no unit", object);
        } else if (!object.visible && !plan_->blocks(layer)) {
            remark("left out for being hidden", object);
        } else if (role == ObjectRole::door) {
            cover(object, {.kind = ObjectKind::door, .open = is_open(object)});
        } else if (blocks(object)) {
            cover(object, {.kind = ObjectKind::blocker});
        } else {
            remark("left out for saying that they do not block", object);
        }
    }

    bool is_open(const SourceObject& door) {
        for (const auto& [name, property] : door.properties) {
            if (is_one_of(squeezed(name), {"open", "isopen"})) {
                mark_used(*result_, PartKind::object_property, name, "open");
                return to_flag(property.text) == true;
            }
        }
        return false;
    }

    bool blocks(const SourceObject& object) {
        const auto says = says_it_blocks(object);
        if (says) {
            mark_used(*result_, PartKind::object_property, says->first, "blocked");
        }
        return !says || says->second;
    }

    void add_unit(const SourceObject& object, const SourceLayer& layer) {
        Unit unit = UnitReader{object, layer, *plan_, *result_}.read();
        unit.at = detail::cell_holding(plan_->grid, object.at);
        if (!plan_->bounds.contains(unit.at)) {
            remark(off_board, object);
            return;
        }
        if (object.shape != ObjectShape::sprite &&
            finder_.covered_by(object, plan_->grid).size() > 1) {
            remark("an area of several cells became one unit", object);
        }
        if (!object.owner.empty() && !plan_->mapping.numbered_teams) {
            remark("a class that is a bare number is not taken for the team; if it is that, set "
                   "numbered_teams=true in the mapping",
                   object);
        }
        fill_in(unit, object);
        // The tool's own number keeps an id the same when other objects come and go.
        const std::string name = name_of(object).empty() ? "unit" : name_of(object);
        const bool is_shared = name_counts_[name_of(object)] > 1 && !object.number.empty();
        unit.id = UnitId{unit_ids_.claim(is_shared ? name + '_' + object.number : name)};
        unit.profile = listed_profile(unit.profile);
        if (object.figure != FigureId::none) {
            result_->figures[object.figure] = unit.id;
        }
        scenario().occupancy.units.push_back(std::move(unit));
    }

    void fill_in(Unit& unit, const SourceObject& object) {
        if (unit.team.empty()) {
            unit.team = TeamId{"blue"};
            without_team_.push_back(object.kind);
        }
        if (!unit.move) {
            without_move_.push_back(object.kind);
        }
    }

    void report_default(const std::vector<std::string>& kinds, std::string_view guess,
                        std::string_view key) {
        if (!kinds.empty() && !plan_->is_ours) {
            result_->guesses.push_back(
                fmt::format("{}: {}; the mapping's units.CLASS.{} changes that", guess,
                            listed(distinct(kinds)), key));
        }
    }

    /// The class "cavalry" is the one that the tiles call "Cavalry".
    ProfileId listed_profile(const ProfileId& id) {
        std::vector<Profile>& profiles = scenario().profiles;
        if (id.empty() || find_by_id(profiles, id) != nullptr) {
            return id.empty() ? profiles.front().id : id;
        }
        for (const Profile& profile : profiles) {
            if (!profile.costs.empty() && squeezed(profile.id.text()) == squeezed(id.text())) {
                return profile.id;
            }
        }
        // A carried map may have no "default", and so one profile fewer than this.
        require_at_most(profiles.size(), limits::profiles, "profiles");
        return profiles.emplace_back(Profile{.id = id}).id;
    }

    /// Puts `thing` on each cell that the object covers, or else on the object's own cell.
    void cover(const SourceObject& object, Object thing) {
        std::vector<Cell> cells = finder_.covered_by(object, plan_->grid);
        if (cells.empty()) {
            const Cell own = detail::cell_holding(plan_->grid, object.at);
            if (!plan_->bounds.contains(own)) {
                remark(off_board, object);
                return;
            }
            if (!object.outline.empty()) {
                remark("a shape smaller than a cell blocks one cell", object);
            }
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

    static constexpr std::string_view off_board = "left out for lying off the board";

    const ImportPlan* plan_;
    Import* result_;
    CellFinder finder_;
    std::map<std::string, std::size_t> name_counts_;
    UniqueNames unit_ids_;
    std::set<Cell> covered_;
    std::vector<std::string> without_team_; ///< The kind of each such unit.
    std::vector<std::string> without_move_;
    std::map<std::string_view, std::vector<std::string>> remarks_; ///< The kind of each object.
};

} // namespace

void place_objects(const ImportPlan& plan, Import& result) {
    ObjectPlacer{plan, result}.run();
}

} // namespace rangelab::importers
