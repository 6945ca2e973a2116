#include <rangelab/io/saved_scene.hpp>

#include "file_parts.hpp"

#include <rangelab/board/detail/rule_table.hpp>

#include <set>

namespace rangelab::io {

template <>
constexpr auto json_fields<Note> =
    std::tuple{required_field("at", &Note::at), required_field("text", &Note::text)};

template <>
constexpr auto json_fields<GroundCell> = std::tuple{
    required_field("at", &GroundCell::at), required_field("terrain", &GroundCell::terrain)};

namespace {

constexpr auto scene_keys = std::to_array<std::string_view>(
    {"name", "caption", "frame", "unit", "at", "profile", "move", "turns", "overlays", "team", "to",
     "hide_start", "rules", "costs", "positions", "compare", "notes", "meta"});

CellRect read_scene_frame(const JsonValue& value) {
    const auto corners = value.as<std::vector<Cell>>();
    if (corners.size() != 2) {
        value.fail_expecting("two corners, as [[x, y], [x, y]]");
    }
    return CellRect::spanning(corners[0], corners[1]);
}

std::vector<OverlayId> read_overlays(const JsonValue& list) {
    for (const JsonValue& element : list.elements()) {
        const std::string_view name = element.string();
        element.placing_errors([&] { return detail::position_among(overlay_names, name); });
    }
    return list.as<std::vector<OverlayId>>();
}

void read_scene_mover(const JsonValue& object, SavedScene& scene) {
    read_member(object, "unit", scene.unit);
    read_member(object, "at", scene.probe);
    read_member(object, "profile", scene.profile);
    if (scene.probe && !scene.unit.empty()) {
        object.fail("give either \"unit\" or \"at\", not both");
    }
    if (const std::optional<JsonValue> move = object.find("move")) {
        scene.move = read_points_or("inf", *move);
    }
    if (const std::optional<JsonValue> turns = object.find("turns")) {
        scene.turns = {static_cast<std::int32_t>(turns->integer(1, SavedScene::turn_limit.number))};
    }
}

SavedBaseline read_saved_baseline(const JsonValue& object) {
    object.allow_only(std::to_array<std::string_view>(
        {"rules", "costs", "moves", "unit_moves", "positions", "absent", "ground"}));
    SavedBaseline baseline;
    read_overrides(object, baseline.rules, baseline.costs);
    read_moves(object, "moves", baseline.moves);
    read_moves(object, "unit_moves", baseline.unit_moves);
    read_member(object, "positions", baseline.positions);
    read_member(object, "absent", baseline.absent);
    baseline.ground = read_table<GroundCell>(object, "ground", SavedBaseline::ground_limit);
    return baseline;
}

OtherPolicy read_other_policy(const JsonValue& comparison) {
    RuleOverrides rules;
    CostOverrides no_costs;
    read_overrides(comparison, rules, no_costs);
    std::vector<OtherPolicy> given;
    detail::for_each_rule([&](std::string_view key, auto /*rule*/, auto member) {
        if (const auto& value = rules.*member) {
            given.push_back({std::string{key}, detail::spell(*value)});
        }
    });
    if (given.size() != 1) {
        comparison.at("rules").fail("give the one rule that differs");
    }
    return given.front();
}

SavedComparison read_saved_comparison(const JsonValue& object) {
    object.allow_only(std::to_array<std::string_view>(
        {"baseline", "profile", "rules", "nobody_hidden", "side_by_side"}));
    SavedComparison comparison;
    std::size_t rivals = 0;
    if (const std::optional<JsonValue> baseline = object.find("baseline")) {
        comparison.rival = read_saved_baseline(*baseline);
        ++rivals;
    }
    if (const std::optional<JsonValue> profile = object.find("profile")) {
        comparison.rival = profile->as<ProfileId>();
        ++rivals;
    }
    if (object.find("rules")) {
        comparison.rival = read_other_policy(object);
        ++rivals;
    }
    if (const std::optional<JsonValue> revealing = object.find("nobody_hidden")) {
        if (!revealing->as<bool>()) {
            revealing->fail_expecting("true");
        }
        comparison.rival = NobodyHidden{};
        ++rivals;
    }
    if (rivals != 1) {
        object.fail(R"(give one of "baseline", "profile", "rules" and "nobody_hidden")");
    }
    read_member(object, "side_by_side", comparison.side_by_side);
    return comparison;
}

Json write_saved_comparison(const SavedComparison& comparison) {
    JsonObject object;
    if (const auto* baseline = std::get_if<SavedBaseline>(&comparison.rival)) {
        object.add("baseline", JsonObject{}
                                   .add_unless("rules", baseline->rules, {})
                                   .add_unless("costs", baseline->costs, {})
                                   .add_unless("moves", baseline->moves, {})
                                   .add_unless("unit_moves", baseline->unit_moves, {})
                                   .add_unless("positions", baseline->positions, {})
                                   .add_unless("absent", baseline->absent, {})
                                   .add_unless("ground", baseline->ground, {})
                                   .line());
    } else if (const auto* profile = std::get_if<ProfileId>(&comparison.rival)) {
        object.add("profile", *profile);
    } else if (const auto* policy = std::get_if<OtherPolicy>(&comparison.rival)) {
        RuleOverrides rules;
        detail::set_rule(rules, policy->key, policy->value);
        object.add("rules", rules);
    } else {
        object.add("nobody_hidden", true);
    }
    return object.add_unless("side_by_side", comparison.side_by_side, false).line();
}

SavedScene read_scene(const JsonValue& object) {
    object.allow_only(scene_keys);
    SavedScene scene{.name = object.at("name").as<std::string>()};
    read_member(object, "caption", scene.caption);
    if (const std::optional<JsonValue> frame = object.find("frame")) {
        scene.frame = read_scene_frame(*frame);
    }
    read_scene_mover(object, scene);
    if (const std::optional<JsonValue> overlays = object.find("overlays")) {
        scene.overlays = read_overlays(*overlays);
    }
    read_member(object, "team", scene.team);
    read_member(object, "to", scene.target);
    read_member(object, "hide_start", scene.hide_start);
    read_overrides(object, scene.rules, scene.costs);
    read_member(object, "positions", scene.positions);
    if (const std::optional<JsonValue> comparison = object.find("compare")) {
        scene.comparison = read_saved_comparison(*comparison);
    }
    if (const std::optional<JsonValue> notes = object.find("notes")) {
        scene.notes = JsonCodec<std::vector<Note>>::read(*notes, SavedScene::note_limit);
    }
    read_member(object, "meta", scene.meta);
    return scene;
}

Json write_scene(const SavedScene& scene) {
    const SavedScene usual;
    JsonObject object;
    object.add("name", scene.name).add_unless("caption", scene.caption, usual.caption);
    if (scene.frame) {
        object.add("frame", std::vector{scene.frame->origin, scene.frame->last()});
    }
    if (scene.probe) {
        object.add("at", scene.probe);
    } else {
        object.add_unless("unit", scene.unit, usual.unit);
    }
    object.add_unless("profile", scene.profile, usual.profile);
    if (scene.move) {
        object.add("move", write_points_or("inf", *scene.move));
    }
    object.add_unless("turns", scene.turns.number, usual.turns.number)
        .add_unless("overlays", scene.overlays, usual.overlays)
        .add_unless("team", scene.team, usual.team)
        .add_unless("to", scene.target, usual.target)
        .add_unless("hide_start", scene.hide_start, usual.hide_start)
        .add_unless("rules", scene.rules, usual.rules)
        .add_unless("costs", scene.costs, usual.costs)
        .add_unless("positions", scene.positions, usual.positions);
    if (scene.comparison) {
        object.add("compare", write_saved_comparison(*scene.comparison));
    }
    return object.add_unless("notes", scene.notes, usual.notes)
        .add_unless("meta", scene.meta, usual.meta)
        .line();
}

} // namespace

std::vector<SavedScene> read_scenes(const JsonValue& list) {
    std::vector<SavedScene> scenes;
    std::set<std::string> names;
    for (const JsonValue& object : list.elements(SavedScene::scene_limit)) {
        const std::string& name = scenes.emplace_back(read_scene(object)).name;
        if (name.empty()) {
            object.at("name").fail("a scene needs a name");
        }
        if (!names.insert(name).second) {
            object.at("name").fail("another scene is also named " + detail::in_quotes(name));
        }
    }
    return scenes;
}

Json write_scenes(const std::vector<SavedScene>& scenes) {
    std::vector<Json> lines;
    lines.reserve(scenes.size());
    for (const SavedScene& scene : scenes) {
        lines.push_back(write_scene(scene));
    }
    return json_lines(lines);
}

} // namespace rangelab::io
