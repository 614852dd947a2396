/* What the parts of the preflop solver share. */
#ifndef HOLDEM_PREFLOP_H
#define HOLDEM_PREFLOP_H

#include "holdem.h"
#include "lanes.h"

enum {
  SEATS = HOLDEM_MAX_PLAYERS,
  CLASSES = HOLDEM_CLASSES,
  CLASS_QUADS = 44,
  /* Pot type, being the aggressor or not, and position. */
  SITUATIONS = HOLDEM_POT_TYPES * 2 * 2,
};

/* A number for each class, and some padding. */
typedef union {
  quad quads[CLASS_QUADS];
  float at[CLASS_QUADS * LANES];
} class_row;

#define EACH_QUAD(i) EACH(i, CLASS_QUADS)
#define EACH_PLAYER(p, players) \
  for (int32_t p##_left = (players), p; p##_left && (p = __builtin_ctz((uint32_t)p##_left), 1); \
       p##_left &= p##_left - 1)

typedef struct {
  /* For one holding of each class. All the holdings' weights add up to 1. */
  class_row weights;
  /* For each class of another player: how much of this range its cards leave possible, and its
   * equity against that. */
  class_row possible, equity;
  /* Its own mean strength, which is known once `equity` is. */
  float strength;
  int32_t has_equity;
} class_range;

typedef struct {
  class_row holdings;
  /* Equity against any two cards, less a half, times the holdings. */
  class_row strength;
  /* wins[g].at[h] is h's equity against g, times the holdings of g that h leaves possible. */
  class_row wins[CLASSES];
  class_row multiway[HOLDEM_MULTIWAY_FIELDS][HOLDEM_MULTIWAY_TERMS];
  class_row realisation[SITUATIONS][HOLDEM_DEPTH_KNOTS][HOLDEM_REALISATION_TERMS];
} class_tables;

/* What each player gets from a node on. It is one number if their cards cannot matter there. */
typedef struct {
  class_row rows[SEATS];
  float flat[SEATS];
} class_values;

INLINE quad at_least(quad x, quad floor) {
#if defined(__wasm_simd128__)
  return __builtin_wasm_pmax_f32x4(floor, x);
#elif defined(__SSE__)
  return __builtin_ia32_maxps(x, floor);
#else
  return (quad)(((x > floor) & (quad_bits)x) | (~(x > floor) & (quad_bits)floor));
#endif
}

void fill_class_tables(class_tables *tables, const holdem_preflop_game *game);

/* Scales the weights to add up to 1, fills `possible`, and returns what they added up to. */
float weigh_range(const class_tables *tables, class_range *range);

void pay_terminal(const class_tables *tables, const holdem_preflop_game *game, int32_t node,
                  class_range *const *ranges, class_values *values);

#endif
