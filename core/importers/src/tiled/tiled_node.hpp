#pragma once

#include <rangelab/importers/source_map.hpp>

#include <memory>

namespace rangelab::importers {

/// How deeply groups, and properties within class properties, may nest.
inline constexpr int tiled_depth_limit = 32;

/// The cells of a layer or chunk as they are stored.
struct TiledCells {
    std::string encoding{}; ///< "csv" or "base64" for `text`; empty for `ids`.
    std::string compression{};
    std::string text{};
    std::vector<std::uint32_t> ids{};
};

struct TiledImage {
    std::string source{};
    std::int64_t width = 0;
    std::string transparent{};
    std::int64_t height = 0;
};

/// A part of a Tiled file, whether that is XML or JSON. Names are those of the XML. A node keeps
/// its file's contents alive.
class TiledNode {
public:
    using Pointer = std::unique_ptr<const TiledNode>;

    virtual ~TiledNode() = default;

    /// "map", "tileset", "template", "layer", "objectgroup", "group"...
    virtual std::string tag() const = 0;
    virtual std::optional<std::string> attribute(const char* name) const = 0;
    /// "layer" gives layers of every kind, and "chunk" looks inside a layer's data.
    virtual std::vector<Pointer> children(const std::string& tag) const = 0;
    /// As written. One of a class has an entry of its own that is not set, before its members'.
    virtual Properties properties() const = 0;
    /// Where the values of those properties are, less their `file`.
    virtual ValuePlaces places() const = 0;
    /// Where one more could go, if it has a list of them.
    virtual std::optional<ValuePlace> room_for(const std::string& name,
                                               const std::string& type) const = 0;
    virtual TiledImage image() const = 0;
    /// False for an empty layer of an infinite map.
    virtual bool has_cells() const = 0;
    virtual TiledCells cells() const = 0;
    /// An object's corners in pixels, if it is this shape: "polygon" or "polyline".
    virtual std::vector<Point> corners(const char* shape) const = 0;
    /// The colours around a Wang tile, counted from 1.
    virtual std::vector<std::int64_t> wang_id() const = 0;
    /// The tile that an animated one begins as.
    virtual std::optional<std::int64_t> first_frame() const = 0;
    /// Whether an object has this mark: "ellipse", "capsule".
    virtual bool is_shape(const char* shape) const = 0;
    /// Throws an `Error` with the file and line in front of `cause`.
    [[noreturn]] virtual void fail(std::string_view cause) const = 0;

    std::string text(const char* name) const { return attribute(name).value_or(""); }
    /// The class of a tile or object, which one version of Tiled spells differently.
    std::string class_name() const { return attribute("class").value_or(text("type")); }
    bool flag(const char* name, bool otherwise) const;
    double number(const char* name, double otherwise) const;
    /// Required unless there is an `otherwise`.
    std::int64_t integer(const char* name, std::int64_t least, std::int64_t most,
                         std::optional<std::int64_t> otherwise = {}) const;
};

inline Notation tiled_notation(std::string_view type) {
    return type == "int" ? Notation::whole : Notation::free;
}

/// A class or an enum that a project defines.
struct TiledType {
    Properties members{}; ///< A class's, with their defaults.
    std::vector<std::string> values{};
    bool is_flags = false;
    bool is_numbered = false; ///< Its values are stored as numbers.
};
using TiledTypes = std::map<std::string, TiledType>;

/// The types in the text of a `.tiled-project` file.
TiledTypes parse_tiled_types(std::string text, const std::string& file_name);

/// The root of a map, tileset or template, in whichever syntax `text` has.
TiledNode::Pointer parse_tiled(std::string text, const std::filesystem::path& file);
TiledNode::Pointer parse_tiled_xml(std::string text, std::string file_name);
TiledNode::Pointer parse_tiled_json(std::string text, const std::string& file_name);

} // namespace rangelab::importers
