#pragma once

#include <rangelab/board/detail/cell_geometry.hpp>
#include <rangelab/io/map.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// Another tool's map as that tool sees it: layers of tiles that have properties. Every reader
/// makes one of these, and `apply_mapping` alone decides what it means for movement.
namespace rangelab::importers {

/// A property's value, as text: tools and games spell one number or flag in many ways.
struct Property {
    std::string text{};
    std::optional<std::vector<std::string>> list{}; ///< In place of `text`.
    bool is_set = true; ///< False for the value that a tile has because it was given none.
    std::string type{}; ///< The name of its class or enum, in a tool that has such.
};

/// By name. A member of a class or dictionary is named "parent.member".
using Properties = std::map<std::string, Property, std::less<>>;

/// How a value has to be spelled.
enum class Notation : std::uint8_t {
    free,
    whole,
    pointed, ///< A number with a decimal point, even if it is whole.
};

/// The bytes of a file that hold a property's value or, where it is left out, that could.
struct ValuePlace {
    std::filesystem::path file{};
    std::size_t offset = 0;
    std::size_t length = 0;
    Notation notation = Notation::free;
    std::string before{}; ///< What goes around a value that is new.
    std::string after{};
    std::string type{}; ///< Tiled's word for it.
};

/// By the property's name.
using ValuePlaces = std::map<std::string, ValuePlace, std::less<>>;

/// The property that stands for a tile's having a collision shape.
inline constexpr std::string_view collision_property = "collision shape";

/// The property that holds the terrain as which a tool's auto-tiling paints a tile.
inline constexpr std::string_view auto_tile_property = "auto-tiling terrain";

/// Where a tile is drawn from.
struct TileImage {
    std::filesystem::path file{};
    std::int64_t left = 0; ///< In pixels.
    std::int64_t top = 0;
    std::int64_t width = 0; ///< 0 for the whole image.
    std::int64_t height = 0;
    std::optional<Color> transparent{};
    Color tint{255, 255, 255};
};

/// Red, green, blue, and an opacity that they are not multiplied by.
using Pixel = std::array<std::uint8_t, 4>;

/// What a `TileImage` shows. Never empty.
struct TilePicture {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<Pixel> pixels{}; ///< Row by row.
};

inline constexpr std::int32_t thumbnail_side = 32;

/// The picture in the middle of a square of `thumbnail_side`, row by row.
std::vector<Pixel> thumbnail_of(const TilePicture& picture);

/// One tile of a tileset.
struct TileKind {
    std::string key{}; ///< Names it in a mapping, as in "desert:12".
    Properties properties{};
    std::optional<TileImage> image{};
    std::shared_ptr<const TilePicture> picture{}; ///< Null if the image is missing.
    std::optional<Color> color{};                 ///< The image's average, or the tool's own.
    std::vector<std::string> tags{};              ///< The groups that the tool has it in.
    ValuePlaces places{};                         ///< See `ReadOptions::places_of`.
};

/// A position in `SourceMap::kinds`.
enum class KindIndex : std::uint32_t {};

/// Equal tiles, rightwards from `first`.
struct TileRun {
    Cell first{};
    std::int32_t length = 1;
    KindIndex kind{};
};

/// A place measured in cells, unless it is said to be in pixels.
using Point = detail::GridPoint;

enum class ObjectShape : std::uint8_t {
    drawn,  ///< A point, or the area within its outline.
    sprite, ///< Its outline is that of a picture, which stands on one cell.
    line,   ///< Its outline is open.
};

struct Scenery;
/// Ties an object to the pieces of `Scenery` that show it.
enum class FigureId : std::uint32_t { none = 0 };

struct SourceObject {
    std::string kind{}; ///< Its class, or else what best groups it with its like.
    std::string name{};
    std::string number{}; ///< The tool's own id for it.
    std::string owner{};  ///< Its class, if that is a bare number.
    std::string group{};  ///< Its parent node or its tags, where a layer says too little.
    Properties properties{};
    Point at{};
    std::vector<Point> outline{};
    ObjectShape shape = ObjectShape::drawn;
    bool visible = true;
    bool is_ground = false; ///< It prices the cells that it covers, which its layer has as tiles.
    FigureId figure = FigureId::none;
};

struct SourceLayer {
    std::string name{}; ///< Unique, with the groups or nodes above it: "Town/Walls".
    Grid grid = Grid::square4;
    bool visible = true;
    std::string misfit{};    ///< Why it seems no part of the board: "is scaled".
    std::string refusal{};   ///< Why it cannot be used at all; a whole message.
    Properties properties{}; ///< They stand in for those that a tile or object lacks.
    std::vector<TileRun> runs{};
    std::map<KindIndex, std::size_t> tile_counts{};
    std::size_t tile_count = 0;
    CellRect bounds{}; ///< Of its tiles.
    std::vector<SourceObject> objects{};
    bool collides = true; ///< Whether its tiles' collision shapes are switched on.
    double lift = 0;      ///< Pixels by which it is drawn straight above an isometric main layer.
};

struct SourceMap {
    std::filesystem::path file{};
    std::vector<std::filesystem::path> files{}; ///< All that it is made of, images aside.
    std::string name{};
    std::vector<std::string> levels{}; ///< All in the project, if it is one.
    std::string level{};
    Grid grid = Grid::square4; ///< For a map without tiles.
    CellRect bounds{};         ///< Empty if the tool declares none.
    CellRect board{};          ///< The cells that are played on, if the game says so anywhere.
    Properties properties{};
    bool empty_is_floor = false;
    bool has_exact_names = false; ///< We wrote it: a name is an id, even if it looks like a number.
    std::vector<TileKind> kinds{};
    std::vector<SourceLayer> layers{};        ///< Bottom first.
    std::optional<io::Map> carried{};         ///< In a file that we exported: all but its tiles.
    std::vector<std::string> warnings{};      ///< What the reader dropped or could not find.
    std::shared_ptr<const Scenery> scenery{}; ///< If it was asked for, and the tool has any.
    std::set<std::string> scenery_warnings{}; ///< Those of `warnings` that are about pictures.

    const TileKind& kind(KindIndex index) const { return kinds[static_cast<std::size_t>(index)]; }
};

/// The bytes of a file that a map refers to; nothing if there is no such regular file.
using FileReader = std::function<std::optional<std::string>(const std::filesystem::path&)>;
std::optional<std::string> read_from_disk(const std::filesystem::path& file);

/// What is in a folder, sorted, with a slash after each folder; nothing if it cannot be listed.
using FolderLister = std::function<std::vector<std::string>(const std::filesystem::path&)>;
std::vector<std::string> list_from_disk(const std::filesystem::path& folder);

struct ReadOptions {
    std::string level{}; ///< A name, or a number from 1; empty for the first.
    FileReader read_file = read_from_disk;
    std::stop_token cancel{};
    FolderLister list_folder = list_from_disk;
    bool with_scenery = false; ///< Also reads how the level is drawn, and every image for that.
    /// Tile properties that are to be written. If there are any, the tiles of Godot and Tiled say
    /// where those are, and include the ones that their tilesets have but the level does not use.
    std::set<std::string, std::less<>> places_of{};
};

/// Reads `text`, the contents of `file`, and whatever it refers to. Gives nothing for a format
/// that needs no mapping, such as our own. Throws an `Error` that names file, place and cause.
std::optional<SourceMap> read_source(const std::filesystem::path& file, std::string_view text,
                                     const ReadOptions& options = {});

} // namespace rangelab::importers
