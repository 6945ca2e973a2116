#include "tiled/tiled_cells.hpp"

#include "support/binary.hpp"
#include "support/text.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <limits>

namespace rangelab::importers {
namespace {

CellRect area_of(const TiledNode& node, CellRect otherwise) {
    const auto within = [&](const char* name, std::int32_t least, std::int32_t most,
                            std::int32_t absent) {
        return static_cast<std::int32_t>(node.integer(name, least, most, absent));
    };
    return {{within("x", -limits::coordinate, limits::coordinate, 0),
             within("y", -limits::coordinate, limits::coordinate, 0)},
            within("width", 0, limits::board_side, otherwise.width),
            within("height", 0, limits::board_side, otherwise.height)};
}

std::vector<std::uint32_t> decode_tile_ids(TiledCells cells, std::size_t count) {
    std::vector<std::uint32_t> ids = std::move(cells.ids);
    if (cells.encoding == "csv") {
        base::for_each_part(cells.text, ", \t\r\n", [&](std::string_view field) {
            const std::optional<std::int64_t> id = to_integer(field);
            if (!id || *id < 0 || *id > std::numeric_limits<std::uint32_t>::max()) {
                throw Error{fmt::format("cell {} is {}, which is not a tile id", ids.size() + 1,
                                        detail::in_quotes(codec::as_utf8(field)))};
            }
            ids.push_back(static_cast<std::uint32_t>(*id));
        });
    } else if (cells.encoding == "base64") {
        std::string bytes = base::from_base64(cells.text);
        if (!cells.compression.empty()) {
            bytes = decompress(bytes, cells.compression, count * 4);
        }
        if (bytes.size() % 4 != 0) {
            throw Error{"the data ends in the middle of a cell"};
        }
        ids.resize(bytes.size() / 4);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            ids[i] = read_little_endian<std::uint32_t>(bytes, i * 4);
        }
    } else if (!cells.encoding.empty()) {
        throw Error{
            fmt::format("the encoding {} is not csv or base64", detail::in_quotes(cells.encoding))};
    }
    if (ids.size() != count) {
        throw Error{fmt::format("the data has {}, but the size calls for {}",
                                base::counted(ids.size(), "cell"), count)};
    }
    return ids;
}

} // namespace

std::vector<std::uint32_t> TiledBlock::decode(const std::string& layer_name) const {
    TiledCells cells = node->cells();
    std::vector<std::uint32_t> ids;
    try {
        ids = decode_tile_ids(std::move(cells), area.area());
    } catch (const Error& error) {
        node->fail(fmt::format("layer {}: {}", detail::in_quotes(layer_name), error.what()));
    }
    return ids;
}

void for_each_block(const TiledNode& layer, CellRect declared,
                    const std::function<void(const TiledBlock&)>& visit) {
    const std::vector<TiledNode::Pointer> chunks = layer.children("chunk");
    for (const TiledNode::Pointer& chunk : chunks) {
        visit({chunk.get(), area_of(*chunk, {})});
    }
    if (chunks.empty() && (layer.has_cells() || !declared.empty())) {
        visit({&layer, area_of(layer, declared)});
    }
}

} // namespace rangelab::importers
