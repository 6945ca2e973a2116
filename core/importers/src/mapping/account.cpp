#include "mapping/account.hpp"

#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::importers {
namespace {

void enter(Import& result, PartKind kind, const Properties& properties, std::size_t count) {
    for (const auto& [name, property] : properties) {
        if (property.is_set) {
            result.parts[{kind, name}].count += count;
        }
    }
}

} // namespace

void open_account(const SourceMap& source, const ImportPlan& plan, Import& result) {
    enter(result, PartKind::level_property, source.properties, 1);
    for (const SourceLayer& layer : source.layers) {
        result.parts[{PartKind::layer, layer.name}].count = layer.tile_count + layer.objects.size();
    }
    std::map<KindIndex, std::size_t> tiles;
    for (const SourceLayer* layer : plan.layers) {
        mark_used(result, PartKind::layer, layer->name, plan.blocks(*layer) ? "blocks" : "");
        enter(result, layer->tile_count > 0 ? PartKind::tile_property : PartKind::object_property,
              layer->properties, layer->tile_count + layer->objects.size());
        for (const auto& [kind, count] : layer->tile_counts) {
            tiles[kind] += count;
        }
        for (const SourceObject& object : layer->objects) {
            ++result.parts[{PartKind::object, object.kind}].count;
            enter(result, PartKind::object_property, object.properties, 1);
        }
    }
    for (const auto& [index, count] : tiles) {
        result.parts[{PartKind::tile, source.kind(index).key}].count = count;
        enter(result, PartKind::tile_property, source.kind(index).properties, count);
    }
}

void mark_used(Import& result, PartKind kind, const std::string& name, std::string as) {
    if (const auto part = result.parts.find({kind, name}); part != result.parts.end()) {
        part->second.is_used = true;
        part->second.note = std::move(as);
    }
}

void close_account(Import& result) {
    std::map<PartKind, std::vector<std::string>> unused;
    for (auto& [key, part] : result.parts) {
        const auto& [kind, name] = key;
        if (part.is_used) {
            continue;
        }
        if (kind == PartKind::layer && (part.count > 0 || !part.note.empty())) {
            result.losses.push_back("the layer " + detail::in_quotes(name) + " is left out" +
                                    (part.note.empty() ? "" : ": " + part.note));
        } else {
            unused[kind].push_back(name);
        }
    }
    constexpr auto openings = std::to_array<std::string_view>(
        {"these layers are empty: ",
         "these tiles say nothing, or are covered, and so decide no cell: ",
         "these tile properties are not used: ", "these kinds of object are left out: ",
         "these object properties are not used: ", "these properties of the level are not used: "});
    for (const auto& [kind, names] : unused) {
        result.losses.push_back(std::string{openings.at(static_cast<std::size_t>(kind))} +
                                listed(names));
    }
}

} // namespace rangelab::importers
