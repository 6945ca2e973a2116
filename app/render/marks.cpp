#include "render/marks.hpp"

#include "render/pen.hpp"

#include <rangelab/base/id_words.hpp>

#include <rangelab/base/text.hpp>

#include <utf8.h>

namespace rangelab::render {
namespace {

struct ProfileMark {
    std::string_view stems;
    std::string_view glyph;
};

constexpr auto profile_marks = std::to_array<ProfileMark>({
    {"flier flyer fly air aircraft airship pegasus wyvern dragon drake bird copter", glyph::plane},
    {"archer bow sniper ranger marksman", glyph::bullseye},
    {"cavalry horse horseback mounted rider lancer", glyph::chevrons},
    {"armor armour heavy knight guard guardsman guardian paladin", glyph::shield},
    {"mage wizard witch sorcerer sorceress cleric", glyph::wand},
    {"pirate sailor swim merfolk", glyph::anchor},
    {"ship boat naval galley", glyph::ship},
    {"tread tank", glyph::cog},
    {"tyre tire wheel truck recon", glyph::truck},
    {"mech artillery rocket siege", glyph::rocket},
    {"beast wolf wolves monster hound alien", glyph::paw},
    {"scout spy spies", glyph::eye},
    {"rogue thief thieves skirmish", glyph::bolt},
    {"default infantry foot footsoldier soldier warrior fighter hero walker squire trooper",
     glyph::user},
});

/// The first two letters, the first as a capital.
std::string initials_of(const ProfileId& profile) {
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(profile.text())).substr(0, 2);
    if (!letters.empty() && letters[0] >= U'a' && letters[0] <= U'z') {
        letters[0] -= U'a' - U'A';
    }
    return utf8::utf32to8(letters);
}

void draw_crate(const Pen& pen, float opacity) {
    const Rgba frame = rgb(0x4a3a2c).faded(opacity);
    pen.list.rounded_rectangle({pen.at({-0.32F, -0.32F}), pen.at({0.32F, 0.32F})}, pen.size * 0.07F,
                               frame);
    pen.box({-0.25F, -0.25F}, {0.25F, 0.25F}, rgb(0xa88357).faded(opacity));
    pen.line({{-0.26F, -0.26F}, {0.26F, 0.26F}}, frame, 0.06F);
    pen.line({{0.26F, -0.26F}, {-0.26F, 0.26F}}, frame, 0.06F);
}

void draw_door(const Pen& pen, bool open, float opacity) {
    const Rgba frame = rgb(0x4a3a2c).faded(opacity);
    const Rgba leaf = rgb(0xd9913d).faded(opacity);
    if (open) {
        pen.shape({{-0.26F, -0.3F}, {-0.08F, -0.2F}, {-0.08F, 0.38F}, {-0.26F, 0.32F}}, leaf);
    } else {
        pen.box({-0.26F, -0.3F}, {0.26F, 0.32F}, leaf);
        pen.icon(glyph::lock, 0.4F, frame, {0, 0.02F});
    }
    pen.line({{-0.27F, 0.33F}, {-0.27F, -0.31F}, {0.27F, -0.31F}, {0.27F, 0.33F}}, frame, 0.07F);
}

void draw_hazard(const Pen& pen, Cost cost, float opacity) {
    const Rgba dark = ink::dark.faded(opacity);
    pen.shape({{0, -0.37F}, {0.36F, 0.26F}, {-0.36F, 0.26F}}, dark);
    pen.shape({{0, -0.27F}, {0.275F, 0.21F}, {-0.275F, 0.21F}}, rgb(0xffb626).faded(opacity));
    const std::string price = "+" + to_string(cost);
    if (price.size() == 2 && pen.size >= 36) {
        pen.list.text(pen.at({0, 0.07F}), price, {pen.size * 0.28F, dark, Font::semibold});
    } else {
        pen.icon(glyph::exclamation, 0.3F, dark, {0, 0.04F});
    }
}

/// "+2, small or ghost only".
std::string terms_of(const Link& link) {
    std::string terms;
    if (link.cost != Cost{}) {
        terms = (link.cost.is_finite() ? "+" : "") + to_string(link.cost);
    }
    std::vector<std::string> tags(link.only.size());
    std::ranges::transform(link.only, tags.begin(), &UnitTag::text);
    return tags.empty()
               ? terms
               : terms + (terms.empty() ? "" : ", ") + base::in_prose(tags, "or") + " only";
}

void draw_arrowhead(DrawList& list, Point tip, Point direction, float size, Rgba color) {
    const Point base = tip - direction * size;
    const Point across = right_of(direction) * (size * 0.6F);
    list.polygon({tip, base + across, base - across}, color);
}

} // namespace

void draw_token(DrawList& list, Point centre, float size, const Token& token) {
    const float opacity = token.opacity * (token.hidden ? 0.55F : 1);
    const Rgba body = token.color.faded(opacity);
    if (size < 13) {
        const float radius = std::max(size * 0.42F, 2.0F);
        list.circle(centre, radius + (token.selected ? 2.0F : 1.0F), white.faded(opacity));
        list.circle(centre, radius, body);
        return;
    }
    const Pen pen{list, centre, size};
    pen.dot({0, 0.045F}, token.selected ? 0.45F : 0.385F, black.faded(0.3F * opacity));
    if (token.selected) {
        pen.dot({}, 0.45F, ink::dark.faded(opacity));
        pen.dot({}, 0.425F, ink::route.faded(opacity));
    }
    pen.dot({}, 0.365F, white.faded(opacity));
    pen.dot({}, 0.32F, body);
    const Rgba mark = (is_light(mix(token.color, black, 0.15F)) ? ink::dark : white).faded(opacity);
    if (const ProfileMark* known = base::IdWords{token.profile.text()}.first_in(profile_marks)) {
        pen.icon(known->glyph, 0.4F, mark);
    } else if (size >= 20) {
        list.text(centre, initials_of(token.profile), {size * 0.4F, mark, Font::semibold});
    }
    if (token.hidden) {
        draw_badge(list, pen.at({-0.28F, 0.28F}), size * 0.38F, glyph::eye_slash, ink::dark);
    }
}

void draw_token(const Painter& painter, Cell cell, const Token& token) {
    if (painter.shows(cell)) {
        draw_token(painter.list(), painter.centre(cell), painter.cell_size(), token);
    }
}

void draw_token(const Painter& painter, const Body& body, const Token& token) {
    if (!painter.visible().intersection(body.bounds()).empty()) {
        if (body.size > 1) {
            draw_footprint(painter, body,
                           token.color.faded(token.opacity * (token.hidden ? 0.5F : 1)));
        }
        draw_token(painter.list(), painter.centre(body), painter.cell_size() * token_span(body),
                   token);
    }
}

float token_span(const Body& body) {
    const auto size = static_cast<float>(body.size);
    return is_hex(body.grid) ? 1.5F * size - 0.5F : size;
}

void draw_footprint(const Painter& painter, const Body& body, Rgba color) {
    const std::vector<Cell> cells = body.cells();
    for (const Cell cell : cells) {
        painter.fill(cell, color.faded(0.35F));
    }
    painter.outline(cells, color, std::clamp(painter.cell_size() / painter.scaled(20), 1.0F, 3.0F),
                    1);
}

void draw_object(DrawList& list, Point centre, float size, const Object& object, float opacity) {
    const Pen pen{list, centre, size};
    if (size < 13) {
        const Rgba color = object.is_blocker() ? rgb(0x4a3a2c) : rgb(0xffb626);
        list.rectangle(Box::around(centre, {size * 0.7F, size * 0.7F}), color.faded(opacity));
        return;
    }
    switch (object.kind) {
    case ObjectKind::blocker:
        draw_crate(pen, opacity);
        break;
    case ObjectKind::door:
        draw_door(pen, object.open, opacity);
        break;
    case ObjectKind::hazard:
        draw_hazard(pen, object.cost, opacity);
        if (object.ends_move) {
            draw_halt_sign(list, pen.at({0.27F, -0.24F}), size * 0.3F, opacity);
        }
        break;
    case ObjectKind::reservation:
        pen.dot({}, 0.31F, white.faded(0.75F * opacity));
        list.ring(centre, size * 0.31F, rgb(0x6a3fb5).faded(opacity), size * 0.045F);
        pen.icon(glyph::flag, 0.34F, rgb(0x6a3fb5).faded(opacity));
        break;
    }
}

void draw_edge(const Painter& painter, const Edge& edge, const EdgeType& type, float opacity) {
    if (!painter.shows(edge.from)) {
        return;
    }
    DrawList& list = painter.list();
    const auto [start, end] = painter.ends({edge.from, edge.to});
    const Rgba color = edge_color(type).faded(opacity);
    const Rgba dark = mix(edge_color(type), ink::dark, 0.65F).faded(opacity);
    const float width = painter.sized(type.cost.is_finite() ? 0.11F : 0.14F, 1, 24);
    if (edge.open) { // Only the jambs are left.
        list.polyline({start, between(start, end, 0.2F)}, color, width);
        list.polyline({between(start, end, 0.8F), end}, color, width);
        list.polyline({start, end}, color.faded(0.6F), width * 0.25F);
        return;
    }
    painter.side({edge.from, edge.to}, color, width / painter.look().scale);
    if (!painter.cells_reach(13)) {
        return;
    }
    if (is_door(type)) {
        list.polyline({between(start, end, 0.16F), between(start, end, 0.84F)}, dark, width * 1.9F);
        list.polyline({between(start, end, 0.21F), between(start, end, 0.79F)}, color,
                      width * 1.2F);
    }
    if (type.ends_move) {
        draw_halt_sign(list, between(start, end, 0.5F), painter.cell_size() * 0.22F, opacity);
    }
    if (edge.one_way) { // The arrows point the way in which the edge does not apply.
        const Point free = heading(painter.centre(edge.to), painter.centre(edge.from));
        for (const float share : {0.28F, 0.72F}) {
            draw_arrowhead(list, between(start, end, share) + free * (width * 1.7F), free,
                           width * 1.3F, color);
        }
    }
}

void draw_link(const Painter& painter, const Link& link, float opacity) {
    const Point from = painter.centre(link.from);
    const Point to = painter.centre(link.to);
    const float size = painter.cell_size();
    const Point bend = between(from, to, 0.5F) - right_of(to - from) * 0.18F;
    if (!painter.shows(Box::spanning(from, to).grown(size + length(to - from) * 0.1F))) {
        return;
    }
    DrawList& list = painter.list();
    const Rgba color = ink::link.faded(opacity);
    const Rgba dark = rgb(0x3d2470).faded(opacity);
    const float width = painter.sized(0.05F, 1, 5);
    const float radius = size * 0.33F;
    const Point leaving = heading(from, bend);
    const Point arriving = heading(bend, to);
    const Point start = from + leaving * radius;
    const Point end = to - arriving * radius;

    std::array<Point, 25> arc;
    for (std::size_t step = 0; step < arc.size(); ++step) {
        const float share = static_cast<float>(step) / (arc.size() - 1);
        arc[step] = between(between(start, bend, share), between(bend, end, share), share);
    }
    list.polyline(arc, dark.faded(0.7F), width * 1.9F);
    list.polyline(arc, color, width);
    if (!painter.cells_reach(8)) {
        return;
    }
    for (const Point mouth : {from, to}) {
        list.circle(mouth, radius, color.faded(0.35F));
        list.ring(mouth, radius, dark, width * 1.9F);
        list.ring(mouth, radius, color, width);
    }
    draw_arrowhead(list, end + arriving * (size * 0.24F), arriving, size * 0.26F, dark);
    if (link.two_way) {
        draw_arrowhead(list, start - leaving * (size * 0.24F), leaving * -1, size * 0.26F, dark);
    }
    if (const std::string terms = terms_of(link); !terms.empty() && painter.cells_reach(20)) {
        draw_label(painter, arc[arc.size() / 2], terms, dark);
    }
}

void draw_badge(DrawList& list, Point centre, float size, std::string_view glyph, Rgba color) {
    const Pen pen{list, centre, size};
    pen.dot({}, 0.5F, white);
    pen.dot({}, 0.42F, color);
    pen.icon(glyph, 0.58F, white);
}

void draw_halt_sign(DrawList& list, Point centre, float size, float opacity) {
    const Pen pen{list, centre, size};
    pen.dot({}, 0.5F, white.faded(opacity));
    pen.dot({}, 0.42F, ink::halt.faded(opacity));
    pen.box({-0.27F, -0.08F}, {0.27F, 0.08F}, white.faded(opacity));
}

void draw_safe_sign(DrawList& list, Point centre, float size) {
    const Pen pen{list, centre, size};
    for (const auto& [reach, color] : {std::pair{0.5F, white}, std::pair{0.37F, rgb(0x0b7d63)}}) {
        pen.shape({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}, color);
    }
}

Point measure_label(std::string_view text, float size) {
    const float height = size * 1.25F;
    return {std::max(text_width(text, size, Font::semibold) + size * 0.7F, height), height};
}

void draw_label(DrawList& list, Point centre, std::string_view text, float size, Rgba pill) {
    const Point extent = measure_label(text, size);
    list.rounded_rectangle(Box::around(centre, extent), extent.y / 2, pill);
    list.text(centre, text, {size, is_light(pill) ? ink::dark : white, Font::semibold});
}

void draw_label(const Painter& painter, Point centre, std::string_view text, Rgba pill) {
    draw_label(painter.list(), centre, text, painter.sized(0.34F, 14, 22), pill);
}

} // namespace rangelab::render
