#pragma once

#include "godot/godot_project.hpp"

namespace rangelab::importers {

/// Turns Godot's values into properties, following dictionaries and the game's own resources.
class GodotProperties {
public:
    GodotProperties(GodotProject& project, SourceBuilder& builder)
        : project_{&project}, builder_{&builder} {}

    void add(const std::string& name, GodotValue value, Properties& to, int depth = 0);
    /// Adds, where `to` lacks them, the plain defaults of the variables that a script exports.
    /// Godot leaves a value out of a file when it is the default.
    void add_defaults(const std::string& prefix, GodotValue script, Properties& to);
    /// Where the values are that were added since the last call; see `ReadOptions::places_of`.
    ValuePlaces take_places() { return std::exchange(places_, {}); }

private:
    void note_place(const std::string& name, GodotValue value);
    void add_resource(const std::string& name, GodotValue reference, Properties& to, int depth);

    GodotProject* project_;
    SourceBuilder* builder_;
    std::map<std::filesystem::path, Properties> defaults_; ///< By script.
    ValuePlaces places_;
};

} // namespace rangelab::importers
