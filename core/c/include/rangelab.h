/* Rangelab's C interface, for C99 and for any language that can call it.
 *
 * Every function answers with a status, and `rangelab_message` then says what went wrong. A call
 * that fails changes no map. Text is UTF-8 and ends with a NUL; nothing that is passed in is kept.
 * Any thread may call: calls on one map take turns, and calls on different maps run side by side.
 *
 * A list goes into the caller's `items`, which has room for `capacity` of them, and `*count` is set
 * to its length. If it does not fit, the status is RANGELAB_TOO_SMALL and only `*count` is set.
 * Pass NULL and 0 to ask for the length alone. A map remembers its last range and its last threat,
 * so asking again searches nothing.
 *
 * Later releases add functions, statuses and words, and change nothing that is here.
 */
#ifndef RANGELAB_H
#define RANGELAB_H

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(RANGELAB_EXPORTS)
#define RANGELAB_API __declspec(dllexport)
#else
#define RANGELAB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t rangelab_status;
enum {
    RANGELAB_OK = 0,
    RANGELAB_BAD_ARGUMENT = 1, /* Null, out of range, or an id that the map does not have. */
    RANGELAB_BAD_HANDLE = 2,   /* The map was destroyed, or never made. */
    RANGELAB_BAD_FILE = 3,     /* The message names the file, the place and the cause. */
    RANGELAB_TOO_SMALL = 4,
    RANGELAB_NO_MEMORY = 5,
    RANGELAB_FAILED = 6 /* Anything else: a fault in Rangelab. */
};

/* Why this thread's last call failed; empty if it did not. Good until the thread's next call. */
RANGELAB_API const char* rangelab_message(void);

/* A board with its rules and units. All zeros is no map, and no id is ever used twice. */
typedef struct rangelab_map {
    uint64_t id;
} rangelab_map;

/* x grows right and y grows down. */
typedef struct rangelab_cell {
    int32_t x, y;
} rangelab_cell;

typedef struct rangelab_rect {
    int32_t x, y, width, height; /* x and y are those of the top-left cell. */
} rangelab_rect;

/* Movement points in ten-thousandths, so that sums are exact. At most a million points go in. */
typedef int64_t rangelab_cost;
#define RANGELAB_POINT INT64_C(10000)
#define RANGELAB_BLOCKED INT64_MAX

/* Making a map. On failure `*map` is set to no map. */

/* Reads a map file and the rulebook that it names. `variant` is NULL for the plain rules. */
RANGELAB_API rangelab_status rangelab_load_file(const char* path, const char* variant,
                                                rangelab_map* map);

/* Answers with the bytes of a file and sets `*size`, or with NULL if there is no such file. The
 * bytes must last until it is called again or the load returns. */
typedef const char* (*rangelab_read_file)(void* user, const char* path, size_t* size);

/* The same from `size` bytes in memory. `name` is for messages, and the rulebook's path is relative
 * to it. `read_file` is given `user`; if it is NULL, a map that names a rulebook is refused. */
RANGELAB_API rangelab_status rangelab_load_text(const char* text, size_t size, const char* name,
                                                const char* variant, rangelab_read_file read_file,
                                                void* user, rangelab_map* map);

typedef struct rangelab_terrain {
    const char* id;
    rangelab_cost cost; /* To enter a cell: above 0, or RANGELAB_BLOCKED. */
} rangelab_terrain;

/* A flat board with the usual rules, no units, and one profile, "default", of move 5. `grid` is as
 * in the map file: "square4", "square8", "hex-odd-r"... `tiles` has, row by row for each cell of
 * `bounds`, a position in `terrains`, or -1 for no tile. */
RANGELAB_API rangelab_status rangelab_build(const char* grid, rangelab_rect bounds,
                                            const rangelab_terrain* terrains, size_t terrain_count,
                                            const int32_t* tiles, size_t tile_count,
                                            rangelab_map* map);

RANGELAB_API rangelab_status rangelab_destroy(rangelab_map map);

/* Reading it. The texts that these hand out last until the map is destroyed. */

typedef struct rangelab_info {
    const char* name;
    const char* grid;
    const char* warnings; /* What was odd about the file, one a line. */
    rangelab_rect bounds;
} rangelab_info;

RANGELAB_API rangelab_status rangelab_describe(rangelab_map map, rangelab_info* info);

/* Sets `*terrain` to its id, or to NULL for a cell with no tile. */
RANGELAB_API rangelab_status rangelab_terrain_at(rangelab_map map, rangelab_cell cell,
                                                 const char** terrain);

typedef struct rangelab_unit {
    const char* id;
    const char* team;
    const char* profile; /* NULL for the map's first. */
    rangelab_cell at;
    rangelab_cost move;             /* Points a turn, or RANGELAB_AS_PROFILE. */
    rangelab_cost spent;            /* Points already used this turn. */
    int32_t attack_min, attack_max; /* In cells; both 0 for the profile's attacks. */
} rangelab_unit;
#define RANGELAB_AS_PROFILE INT64_C(-1)

RANGELAB_API rangelab_status rangelab_units(rangelab_map map, rangelab_unit* items, size_t capacity,
                                            size_t* count);

/* Changing it. */

RANGELAB_API rangelab_status rangelab_add_unit(rangelab_map map, const rangelab_unit* unit);
RANGELAB_API rangelab_status rangelab_remove_unit(rangelab_map map, const char* unit);

/* Puts the unit on a cell with `spent` points used this turn; 0 gives it a fresh turn. It asks no
 * rule: take the cell and the cost from a route or a verdict. */
RANGELAB_API rangelab_status rangelab_move_unit(rangelab_map map, const char* unit,
                                                rangelab_cell to, rangelab_cost spent);

RANGELAB_API rangelab_status rangelab_set_terrain(rangelab_map map, rangelab_cell cell,
                                                  const char* terrain);

/* Opens or shuts the edge between two cells or, if `a` and `b` are one cell, the door on it. */
RANGELAB_API rangelab_status rangelab_set_door(rangelab_map map, rangelab_cell a, rangelab_cell b,
                                               int32_t open);

/* A new profile that moves as `extends` does, or with NULL by the terrains' own costs. */
RANGELAB_API rangelab_status rangelab_add_profile(rangelab_map map, const char* profile,
                                                  const char* extends);

/* What a profile pays for a terrain or, with a NULL `profile`, the terrain's own cost. */
RANGELAB_API rangelab_status rangelab_set_cost(rangelab_map map, const char* profile,
                                               const char* terrain, rangelab_cost cost);

/* One rule of a profile or, with NULL, of the map, spelled as in the map file: "zoc", "stop". */
RANGELAB_API rangelab_status rangelab_set_rule(rangelab_map map, const char* profile,
                                               const char* rule, const char* value);

/* Asking it. `turns` is how many to look ahead, from 1 to 99. */

typedef struct rangelab_reach {
    rangelab_cell at;
    rangelab_cell from; /* The cell before it; the start comes from itself. */
    rangelab_cost cost; /* Spent within `turn`. */
    int32_t turn;       /* From 1. */
    uint8_t may_stop;   /* 0 if the unit can only cross the cell. */
    uint8_t ended;      /* 1 if arriving ends the move, whatever points are left. */
} rangelab_reach;

/* Every cell that the unit can reach, row by row. */
RANGELAB_API rangelab_status rangelab_range(rangelab_map map, const char* unit, int32_t turns,
                                            rangelab_reach* items, size_t capacity, size_t* count);

/* That range's route to a cell, start first. It is empty unless the unit can stop there. */
RANGELAB_API rangelab_status rangelab_route(rangelab_map map, const char* unit, int32_t turns,
                                            rangelab_cell to, rangelab_reach* items,
                                            size_t capacity, size_t* count);

typedef struct rangelab_verdict {
    const char* refusal; /* NULL if the move is legal, else a word such as "enemy"; never freed. */
    size_t legal_cells;  /* How many of the cells can be walked, the start included. */
    rangelab_cost cost;  /* Of those. */
    uint8_t ended;       /* 1 if the last of them ends the move. */
} rangelab_verdict;

/* Judges a move within this turn, such as one that a player drew. It begins on the unit's cell. */
RANGELAB_API rangelab_status rangelab_judge(rangelab_map map, const char* unit,
                                            const rangelab_cell* cells, size_t cell_count,
                                            rangelab_verdict* verdict);

typedef struct rangelab_ruling {
    const char* reason;     /* "ok", "terrain", "budget"...; it lasts until the map is destroyed. */
    rangelab_cost short_by; /* With "budget", the least extra move that is enough; else 0. */
    char sentence[512];     /* In English. */
} rangelab_ruling;

/* Why the unit can or cannot stop on a cell. One that is out of range takes a search. */
RANGELAB_API rangelab_status rangelab_explain(rangelab_map map, const char* unit, int32_t turns,
                                              rangelab_cell to, rangelab_ruling* ruling);

typedef struct rangelab_danger {
    rangelab_cell at;
    int32_t units; /* How many can strike it. */
} rangelab_danger;

/* Every cell that a team's units can strike with a fresh turn, row by row. */
RANGELAB_API rangelab_status rangelab_threat(rangelab_map map, const char* team,
                                             rangelab_danger* items, size_t capacity,
                                             size_t* count);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#endif
