/* Discounted CFR (Brown and Sandholm, 2019), with the players learning in turn. A pass carries the
 * opponent's weights down a tree, settles where it ends, and carries the player's values back up.
 */
#include "solver.h"

#define EACH_CHOICE(a) for (int32_t a = 0; a < choices; a++)

/* The top halves of four floats. */
typedef uint16_t narrow_quad __attribute__((vector_size(8), aligned(2)));
typedef uint32_t wide_quad __attribute__((vector_size(16)));

INLINE quad load(const void *rows, int32_t at, int32_t is_narrow) {
  if (!is_narrow) return ((const quad *)rows)[at];
  return (quad)(__builtin_convertvector(((const narrow_quad *)rows)[at], wide_quad) << 16);
}

INLINE void store(void *rows, int32_t at, int32_t is_narrow, quad x) {
  if (!is_narrow) ((quad *)rows)[at] = x;
  else
    ((narrow_quad *)rows)[at] = __builtin_convertvector(((wide_quad)x + 0x8000) >> 16, narrow_quad);
}

INLINE void *stored(const stage *at, void *const *tables, int32_t player, int32_t row) {
  uintptr_t bytes = at->street->is_narrow ? sizeof(narrow_quad) : sizeof(quad);
  return (char *)tables[player] + (uintptr_t)row * (uintptr_t)at->quads[player] * bytes;
}

float stored_sum(const stage *at, int32_t player, int32_t row, int32_t place) {
  return load(stored(at, at->sums, player, row), place / LANES,
              at->street->is_narrow)[place % LANES];
}

/* Chances in proportion to the weights above zero, and even where there are none. */
INLINE void match(const quad *weights, int32_t choices, quad *chances) {
  quad total = spread(0);
  EACH_CHOICE(a) total += chances[a] = where(weights[a] > 0, weights[a]) + 1e-25f;
  EACH_CHOICE(a) chances[a] *= 1 / total;
}

/* A decision of one tree on one stage. */
typedef struct {
  int32_t n, first, quads, stride;
  void *regrets, *sums;
  float lock_probability;
  const quad *lock;
} decision;

INLINE decision decision_at(const pass *p, const stage *at, tree t, int32_t n) {
  const holdem_node *node = t.nodes + n;
  int32_t row = p->s->stored_rows[t.root + n], first = node->first_child - t.root;
  return (decision){n,
                    first,
                    at->quads[node->kind],
                    at->street->stride,
                    stored(at, at->regrets, node->kind, row),
                    stored(at, at->sums, node->kind, row),
                    node->lock_probability,
                    node->lock ? row_of(at->street, p->s->locks, first) : 0};
}

/* A chance below this is rounded to none, so that the lines behind it can be skipped. */
#define LEAST_CHANCE 1e-12f
/* When the first street is valued, every holding takes every action at least this often. So a bet
 * that is never made still has a range behind it, and each answer to it has a value. */
#define TREMBLE 1e-8f

INLINE void carry_down(const pass *p, street *on, decision d, int32_t choices, int32_t is_narrow,
                       int32_t is_plain) {
  const int32_t is_learning = is_plain || p->kind == LEARN;
  const float weight = p->weight;
  const quad *reach = on->reach[d.n];
  quad *rows = row_of(on, on->reach_rows, d.first);
  quad totals[HOLDEM_MAX_CHOICES];
  EACH_CHOICE(a) totals[a] = spread(0);
  EACH(i, d.quads) {
    quad weights[HOLDEM_MAX_CHOICES], chances[HOLDEM_MAX_CHOICES], here = reach[i];
    EACH_CHOICE(a) weights[a] = load(is_learning ? d.regrets : d.sums, a * d.quads + i, is_narrow);
    match(weights, choices, chances);
    EACH_CHOICE(a) {
      if (!is_plain && is_learning && d.lock)
        chances[a] += d.lock_probability * (d.lock[a * d.stride + i] - chances[a]);
      if (!is_learning && on == p->s->streets) chances[a] += TREMBLE;
      quad going = rows[a * d.stride + i] = where(chances[a] > LEAST_CHANCE, here * chances[a]);
      totals[a] += going;
      int32_t at = a * d.quads + i;
      if (is_learning) store(d.sums, at, is_narrow, load(d.sums, at, is_narrow) + weight * going);
    }
  }
  EACH_CHOICE(a) on->reach[d.first + a] = sum_of(totals[a]) > 0 ? rows + a * d.stride : 0;
}

INLINE void learn(const pass *p, street *on, decision d, int32_t choices, int32_t is_narrow,
                  int32_t is_plain) {
  const float keep_losses = p->keep_losses, keep_more = p->keep_gains - keep_losses;
  const quad *rows = row_of(on, on->values, d.first);
  quad *out = row_of(on, on->values, d.n);
  EACH(i, d.quads) {
    quad regrets[HOLDEM_MAX_CHOICES], values[HOLDEM_MAX_CHOICES], chances[HOLDEM_MAX_CHOICES];
    quad value = spread(0), locked = spread(0);
    EACH_CHOICE(a) regrets[a] = load(d.regrets, a * d.quads + i, is_narrow);
    match(regrets, choices, chances);
    EACH_CHOICE(a) value += chances[a] * (values[a] = rows[a * d.stride + i]);
    EACH_CHOICE(a) {
      quad keep = keep_losses + where(regrets[a] > 0, spread(keep_more));
      store(d.regrets, a * d.quads + i, is_narrow, regrets[a] * keep + (values[a] - value));
      if (!is_plain && d.lock) locked += d.lock[a * d.stride + i] * values[a];
    }
    out[i] = is_plain ? value : value + d.lock_probability * (locked - value);
  }
}

static void evaluate(const pass *p, street *on, decision d, int32_t choices) {
  const quad *rows = row_of(on, on->values, d.first);
  EACH(i, d.quads) {
    quad sums[HOLDEM_MAX_CHOICES], chances[HOLDEM_MAX_CHOICES];
    quad best = rows[i], mean = spread(0), locked = spread(0);
    EACH_CHOICE(a) sums[a] = load(d.sums, a * d.quads + i, on->is_narrow);
    match(sums, choices, chances);
    EACH_CHOICE(a) {
      quad value = rows[a * d.stride + i];
      best = larger(best, value), mean += chances[a] * value;
      if (d.lock) locked += d.lock[a * d.stride + i] * value;
    }
    row_of(on, on->values, d.n)[i] =
        p->kind == FOLLOW ? mean : best + d.lock_probability * (locked - best);
  }
}

/* With the number of choices and the storage known, a loop above stays in registers. */
#define SPECIALISED(step)                                                                          \
  static void step##_at(const pass *p, street *on, decision d, int32_t choices) {                  \
    switch (p->kind != LEARN || d.lock ? 0 : on->is_narrow ? -choices : choices) {                 \
    case 2: step(p, on, d, 2, 0, 1); break;                                                        \
    case 3: step(p, on, d, 3, 0, 1); break;                                                        \
    case 4: step(p, on, d, 4, 0, 1); break;                                                        \
    case -2: step(p, on, d, 2, 1, 1); break;                                                       \
    case -3: step(p, on, d, 3, 1, 1); break;                                                       \
    case -4: step(p, on, d, 4, 1, 1); break;                                                       \
    default: step(p, on, d, choices, on->is_narrow, 0);                                            \
    }                                                                                              \
  }
SPECIALISED(carry_down)
SPECIALISED(learn)

static void add_up(street *on, int32_t n, int32_t first, int32_t choices, int32_t quads) {
  const quad *rows[HOLDEM_MAX_CHOICES];
  int32_t count = 0;
  EACH_CHOICE(a)
    if (on->reach[first + a]) rows[count++] = row_of(on, on->values, first + a);
  quad *out = row_of(on, on->values, n);
  if (count == 2)
    EACH(i, quads) out[i] = rows[0][i] + rows[1][i];
  else if (count == 3)
    EACH(i, quads) out[i] = rows[0][i] + rows[1][i] + rows[2][i];
  else {
    EACH(i, quads) out[i] = count ? rows[0][i] : spread(0);
    for (int32_t a = 1; a < count; a++)
      EACH(i, quads) out[i] += rows[a][i];
  }
}

void play_tree(const pass *p, const stage *at, tree t) {
  street *on = at->street;
  on->reach[0] = on->reach_rows;
  EACH(n, t.count) {
    const holdem_node *node = t.nodes + n;
    if (!is_decision(node)) continue;
    if (node->kind != p->player && on->reach[n])
      carry_down_at(p, on, decision_at(p, at, t, n), node->children);
    else
      EACH(a, node->children) on->reach[node->first_child - t.root + a] = on->reach[n];
  }
  if (at->kind == BANDS) settle_bands(p, at, t);
  else if (at->kind == BUCKETS) settle_buckets(p, at, t);
  else if (p->s->game.buckets) settle_by_abstraction(p, at, t);
  else settle_exactly(p, at, t);
  for (int32_t n = t.count - 1; n >= 0; n--) {
    const holdem_node *node = t.nodes + n;
    if (!is_decision(node) || !on->reach[n]) continue;
    if (node->kind != p->player)
      add_up(on, n, node->first_child - t.root, node->children, at->quads[p->player]);
    else if (p->kind == LEARN) learn_at(p, on, decision_at(p, at, t, n), node->children);
    else evaluate(p, on, decision_at(p, at, t, n), node->children);
  }
}
