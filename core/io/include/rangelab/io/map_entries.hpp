#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/io/expectation.hpp>
#include <rangelab/io/json_codec.hpp>

/// The keys of each kind of entry in the map file.
namespace rangelab::io {

template <>
inline constexpr auto json_fields<Terrain> = std::tuple{
    required_field("id", &Terrain::id),    required_field("symbol", &Terrain::symbol),
    written_field("cost", &Terrain::cost), field("tags", &Terrain::tags),
    field("color", &Terrain::color),       field("pattern", &Terrain::pattern),
    field("no_zone", &Terrain::no_zone),   field("blocks_sight", &Terrain::blocks_sight),
    field("meta", &Terrain::meta),
};

template <>
inline constexpr auto json_fields<EdgeType> = std::tuple{
    required_field("id", &EdgeType::id),      written_field("cost", &EdgeType::cost),
    field("ends_move", &EdgeType::ends_move), field("openable", &EdgeType::openable),
    field("color", &EdgeType::color),         field("blocks_sight", &EdgeType::blocks_sight),
    field("meta", &EdgeType::meta),
};

template <>
inline constexpr auto json_fields<Link> = std::tuple{
    required_field("from", &Link::from), required_field("to", &Link::to),
    field("cost", &Link::cost),          field("two_way", &Link::two_way),
    field("only", &Link::only),          field("meta", &Link::meta),
};

template <>
inline constexpr auto json_fields<Transition> = std::tuple{
    field("from", &Transition::from), field("to", &Transition::to),
    field("cost", &Transition::cost), field("ends_move", &Transition::ends_move),
    field("meta", &Transition::meta),
};

template <>
inline constexpr auto json_fields<Meeting> = std::tuple{
    field("side", &Meeting::side),       field("tag", &Meeting::tag),
    field("passage", &Meeting::passage), field("cost", &Meeting::cost),
    field("zone", &Meeting::zone),       field("meta", &Meeting::meta),
};

template <>
inline constexpr auto json_fields<Profile> = std::tuple{
    required_field("id", &Profile::id),
    field("extends", &Profile::extends),
    field("move", &Profile::move),
    field("costs", &Profile::costs),
    field("tag_costs", &Profile::tag_costs),
    field("edge_costs", &Profile::edge_costs),
    field("no_stop", &Profile::no_stop),
    field("attack", &Profile::attack),
    field("attacks", &Profile::attacks),
    field("size", &Profile::size),
    field("tags", &Profile::tags),
    field("meets", &Profile::meets),
    field("transitions", &Profile::transitions),
    field("rules", &Profile::rules),
    field("meta", &Profile::meta),
};

template <>
inline constexpr auto json_fields<Team> = std::tuple{
    required_field("id", &Team::id),
    field("color", &Team::color),
    field("meta", &Team::meta),
};

template <>
inline constexpr auto json_fields<Unit> = std::tuple{
    required_field("id", &Unit::id),  required_field("at", &Unit::at),
    field("team", &Unit::team),       field("profile", &Unit::profile),
    field("move", &Unit::move),       field("attack", &Unit::attack),
    field("spent", &Unit::spent),     field("zoc", &Unit::zoc),
    field("attacks", &Unit::attacks), field("size", &Unit::size),
    field("tags", &Unit::tags),       field("points", &Unit::points),
    field("hidden", &Unit::hidden),   field("meta", &Unit::meta),
};

// The keys of these do not map one to one onto members, or depend on the entry's kind.
template <> Attack JsonCodec<Attack>::read(const JsonValue& value);
template <> Json JsonCodec<Attack>::write(const Attack& value);
template <> Edge JsonCodec<Edge>::read(const JsonValue& value);
template <> Json JsonCodec<Edge>::write(const Edge& value);
template <> Object JsonCodec<Object>::read(const JsonValue& value);
template <> Json JsonCodec<Object>::write(const Object& value);
template <> Variant JsonCodec<Variant>::read(const JsonValue& value);
template <> Json JsonCodec<Variant>::write(const Variant& value);
template <> NamedRegion JsonCodec<NamedRegion>::read(const JsonValue& value);
template <> Json JsonCodec<NamedRegion>::write(const NamedRegion& value);
template <> Expectation JsonCodec<Expectation>::read(const JsonValue& value);
template <> Json JsonCodec<Expectation>::write(const Expectation& value);

} // namespace rangelab::io
