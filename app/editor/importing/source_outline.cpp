#include "editor/importing/source_outline.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace rangelab::editor {
namespace {

std::string property_value_text(const importers::Property& property) {
    return property.list ? fmt::format("[{}]", fmt::join(*property.list, ", ")) : property.text;
}

std::string layer_detail(const importers::SourceLayer& layer) {
    std::vector<std::string> facts;
    if (layer.tile_count > 0) {
        facts.push_back(base::counted(layer.tile_count, "tile"));
    }
    if (!layer.objects.empty()) {
        facts.push_back(base::counted(layer.objects.size(), "object"));
    }
    if (!layer.visible) {
        facts.emplace_back("hidden");
    }
    if (!layer.misfit.empty()) {
        facts.push_back(layer.misfit);
    }
    return fmt::format("{}", fmt::join(facts, ", "));
}

std::vector<OutlineEntry> property_entries(const importers::SourceMap& source) {
    constexpr std::size_t most_values = 8;
    std::map<std::string, std::set<std::string>> values;
    const auto gather = [&](const importers::Properties& properties) {
        for (const auto& [name, property] : properties) {
            if (std::set<std::string>& seen = values[name];
                property.is_set && seen.size() <= most_values) {
                seen.insert(property_value_text(property));
            }
        }
    };
    for (const importers::TileKind& kind : source.kinds) {
        gather(kind.properties);
    }
    for (const importers::SourceLayer& layer : source.layers) {
        if (layer.tile_count > 0) {
            gather(layer.properties);
        }
    }
    std::vector<OutlineEntry> entries;
    entries.reserve(values.size());
    for (const auto& [name, seen] : values) {
        entries.push_back({name, seen.empty()
                                     ? "never set"
                                     : fmt::format("{}{}", fmt::join(seen, ", "),
                                                   seen.size() > most_values ? ", \u2026" : "")});
    }
    return entries;
}

} // namespace

bool layer_counts(const importers::SourceLayer& layer, const io::ImportMapping& mapping) {
    const auto role = mapping.layers.find(layer.name);
    return role != mapping.layers.end() && role->second != io::LayerRole::ignore;
}

SourceOutline outline_of(const importers::SourceMap& source) {
    SourceOutline outline{.properties = property_entries(source)};
    std::map<std::string, std::size_t> object_counts;
    for (const importers::SourceLayer& layer : source.layers) {
        if (layer.tile_count > 0 || !layer.objects.empty()) {
            outline.layers.push_back({layer.name, layer_detail(layer)});
        }
        for (const importers::SourceObject& object : layer.objects) {
            if (!object.is_ground) {
                ++object_counts[object.kind];
            }
        }
    }
    std::ranges::reverse(outline.layers);
    for (const auto& [kind, count] : object_counts) {
        outline.objects.push_back({kind, base::counted(count, "object")});
    }
    return outline;
}

std::string properties_text(const importers::Properties& properties) {
    std::vector<std::string> pairs;
    for (const auto& [name, property] : properties) {
        if (property.is_set) {
            pairs.push_back(name + " = " + property_value_text(property));
        }
    }
    return fmt::format("{}", fmt::join(pairs, ", "));
}

std::optional<importers::KindIndex> tile_on(const importers::SourceMap& source,
                                            const io::ImportMapping& mapping, Cell cell) {
    std::optional<importers::KindIndex> topmost;
    for (const importers::SourceLayer& layer : source.layers) {
        const auto run = std::ranges::find_if(layer.runs, [&](const importers::TileRun& each) {
            return CellRect{each.first, each.length, 1}.contains(cell);
        });
        if (run != layer.runs.end() && layer_counts(layer, mapping)) {
            topmost = run->kind;
        }
    }
    return topmost;
}

std::vector<importers::TileRun> runs_of(const importers::SourceMap& source,
                                        const io::ImportMapping& mapping,
                                        const std::set<importers::KindIndex>& kinds) {
    std::vector<importers::TileRun> runs;
    for (const importers::SourceLayer& layer : source.layers) {
        if (!kinds.empty() && layer_counts(layer, mapping)) {
            std::ranges::copy_if(
                layer.runs, std::back_inserter(runs),
                [&](const importers::TileRun& run) { return kinds.contains(run.kind); });
        }
    }
    return runs;
}

} // namespace rangelab::editor
