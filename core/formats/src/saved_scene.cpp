#include <rangelab/formats/saved_scene.hpp>

#include <rangelab/formats/json_codec.hpp>

namespace rangelab::formats {

template <>
constexpr auto json_fields<SavedScene> = std::tuple{
    required_field("name", &SavedScene::name),
    field("caption", &SavedScene::caption),
};

std::vector<SavedScene> read_scenes(const JsonValue& list) {
    return list.as<std::vector<SavedScene>>();
}

Json write_scenes(const std::vector<SavedScene>& scenes) {
    return json_lines(scenes);
}

} // namespace rangelab::formats
