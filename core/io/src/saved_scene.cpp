#include <rangelab/io/saved_scene.hpp>

#include "file_parts.hpp"

#include <set>

namespace rangelab::io {

template <>
constexpr auto json_fields<Note> =
    std::tuple{required_field("at", &Note::at), required_field("text", &Note::text)};

namespace {

constexpr auto scene_keys = std::to_array<std::string_view>(
    {"name", "caption", "frame", "unit", "at", "profile", "move", "turns", "overlays", "team", "to",
     "hide_start", "rules", "costs", "notes", "meta"});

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
    return object.add_unless("turns", scene.turns.number, usual.turns.number)
        .add_unless("overlays", scene.overlays, usual.overlays)
        .add_unless("team", scene.team, usual.team)
        .add_unless("to", scene.target, usual.target)
        .add_unless("hide_start", scene.hide_start, usual.hide_start)
        .add_unless("rules", scene.rules, usual.rules)
        .add_unless("costs", scene.costs, usual.costs)
        .add_unless("notes", scene.notes, usual.notes)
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
