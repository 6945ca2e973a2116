#pragma once

#include "support/source_builder.hpp"
#include "tiled/tiled_node.hpp"

namespace rangelab::importers {

/// The classes and enums of the `.tiled-project` nearest above a map, read when first needed.
class TiledProject {
public:
    explicit TiledProject(SourceBuilder& builder) : builder_{&builder} {}

    /// Properties as Tiled shows them: with the defaults that their owner's class and their own
    /// classes give, enums by name, and flags as lists.
    Properties completed(const Properties& written, const std::string& owner_class);

private:
    /// Null if the project has no such type, or there is no project.
    const TiledType* find(const std::string& name);
    TiledTypes load();
    void add_defaults(const std::string& class_name, const std::string& prefix, int depth,
                      Properties& properties);

    SourceBuilder* builder_;
    std::optional<TiledTypes> types_;
};

} // namespace rangelab::importers
