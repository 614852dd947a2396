/* Discounted CFR (Brown and Sandholm, 2019), with the players learning in turn. A pass carries the
 * opponent's weights down the tree, pays the ends, and carries the player's values back up. */
#include "solver.h"

typedef struct {
  holdem_solver *s;
  int32_t player;
  pass_kind how;
  /* What is kept of the regrets for and against a choice, and of the average strategy. */
  float keep_gains, keep_losses, keep_sums;
} pass;

#define INLINE static inline __attribute__((always_inline))
#define EACH_CHOICE(a) for (int32_t a = 0; a < choices; a++)

/* Chances in proportion to the weights above zero, and even where there are none. */
INLINE void match(const quad *weights, int32_t stride, int32_t choices, quad *chances) {
  quad total = spread(0);
  EACH_CHOICE(a) total += chances[a] = where(weights[a * stride] > 0, weights[a * stride]);
  quad even = where(total < 1e-30f, spread(1));
  quad scale = 1 / (total + even * (float)choices);
  EACH_CHOICE(a) chances[a] = (chances[a] + even) * scale;
}

INLINE void carry_down(const pass *p, int32_t n, int32_t river, int32_t choices) {
  holdem_solver *s = p->s;
  const int32_t first = s->nodes[n].first_child, stride = s->quads;
  const int32_t is_learning = p->how == LEARNING;
  const float lock_probability = is_learning ? s->nodes[n].lock_probability : 0, keep = p->keep_sums;
  const quad *reach = s->reach[n], *lock = lock_probability > 0 ? row_of(s, s->lock, first) : 0;
  quad *rows = row_of(s, s->reach_rows, first);
  quad *sums = row_of(s, s->sums, stored_row(s, first, river));
  const quad *weights = is_learning ? row_of(s, s->regrets, stored_row(s, first, river)) : sums;
  EACH_QUAD(i, s) {
    quad chances[HOLDEM_MAX_CHOICES];
    match(weights + i, stride, choices, chances);
    EACH_CHOICE(a) {
      int32_t at = a * stride + i;
      if (lock) chances[a] += lock_probability * (lock[at] - chances[a]);
      quad weight = rows[at] = reach[i] * chances[a];
      if (is_learning) sums[at] = sums[at] * keep + weight;
    }
  }
}

INLINE void learn(const pass *p, int32_t n, int32_t river, int32_t choices) {
  holdem_solver *s = p->s;
  const int32_t first = s->nodes[n].first_child, stride = s->quads;
  const float lock_probability = s->nodes[n].lock_probability, keep_losses = p->keep_losses;
  const float keep_more = p->keep_gains - keep_losses;
  const quad *values = row_of(s, s->values, first);
  const quad *lock = lock_probability > 0 ? row_of(s, s->lock, first) : 0;
  quad *regrets = row_of(s, s->regrets, stored_row(s, first, river));
  quad *out = row_of(s, s->values, n);
  EACH_QUAD(i, s) {
    quad chances[HOLDEM_MAX_CHOICES], value = spread(0), locked = spread(0);
    match(regrets + i, stride, choices, chances);
    EACH_CHOICE(a) value += chances[a] * values[a * stride + i];
    EACH_CHOICE(a) {
      int32_t at = a * stride + i;
      quad keep = keep_losses + where(regrets[at] > 0, spread(keep_more));
      regrets[at] = regrets[at] * keep + values[at] - value;
      if (lock) locked += lock[at] * values[at];
    }
    out[i] = value + lock_probability * (locked - value);
  }
}

/* With the number of choices known, each loop above unrolls and stays in registers. */
INLINE void decide(const pass *p, int32_t n, int32_t river, int32_t choices) {
  if (p->s->nodes[n].kind == p->player) learn(p, n, river, choices);
  else carry_down(p, n, river, choices);
}

static void decide_unrolled(const pass *p, int32_t n, int32_t river) {
  switch (p->s->nodes[n].children) {
  case 2: decide(p, n, river, 2); break;
  case 3: decide(p, n, river, 3); break;
  case 4: decide(p, n, river, 4); break;
  default: decide(p, n, river, p->s->nodes[n].children);
  }
}

static void take_the_best(holdem_solver *s, int32_t n) {
  const int32_t first = s->nodes[n].first_child, choices = s->nodes[n].children, stride = s->quads;
  const float lock_probability = s->nodes[n].lock_probability;
  const quad *values = row_of(s, s->values, first);
  EACH_QUAD(i, s) {
    quad best = values[i], locked = spread(0);
    EACH_CHOICE(a) {
      best = larger(best, values[a * stride + i]);
      if (lock_probability > 0) locked += row_of(s, s->lock, first + a)[i] * values[a * stride + i];
    }
    row_of(s, s->values, n)[i] = best + lock_probability * (locked - best);
  }
}

static void add_up(holdem_solver *s, int32_t n) {
  const quad *values = row_of(s, s->values, s->nodes[n].first_child);
  quad *out = row_of(s, s->values, n);
  const int32_t choices = s->nodes[n].children, stride = s->quads;
  EACH_QUAD(i, s) {
    quad total = spread(0);
    EACH_CHOICE(a) total += values[a * stride + i];
    out[i] = total;
  }
}

static void pay(const holdem_solver *s, int32_t river, int32_t player, terminals *batch) {
  if (!batch->count) return;
  if (s->estimate) pay_by_estimate(s, player, batch);
  else pay_by_ladder(s, &s->ladders[river + 1], player, batch);
  batch->count = 0;
}

/* Showdowns are batched apart from folds, which cost less. A batch's spare lanes take folds. */
static void pay_terminals(const pass *p, int32_t first, int32_t end, int32_t river) {
  holdem_solver *s = p->s;
  terminals batch = {0};
  for (int32_t wants_showdown = 1; wants_showdown >= 0; wants_showdown--)
    for (int32_t n = first; n < end; n++) {
      const holdem_node *node = &s->nodes[n];
      if (node->kind != HOLDEM_TERMINAL || (node->contested > 0) != wants_showdown) continue;
      batch.nodes[batch.count] = node;
      batch.reach[batch.count] = s->reach[n];
      batch.values[batch.count++] = row_of(s, s->values, n);
      if (batch.count == LANES) pay(s, river, p->player, &batch);
    }
  pay(s, river, p->player, &batch);
}

static void value_street(const pass *p, int32_t first, int32_t end, int32_t river);

static void deal_river(const pass *p, int32_t n) {
  holdem_solver *s = p->s;
  const int32_t root = s->nodes[n].first_child;
  const float *reach = (const float *)s->reach[n];
  const float *river_values = (const float *)row_of(s, s->values, root);
  quad *river_reach = row_of(s, s->reach_rows, root), *values = row_of(s, s->values, n);
  EACH_QUAD(i, s) values[i] = spread(0);
  s->reach[root] = river_reach;
  for (int32_t river = 0; river < s->rivers; river++) {
    const ladder *rungs = &s->ladders[river + 1];
    for (int32_t i = rungs->count / LANES; i < s->quads; i++) river_reach[i] = spread(0);
    for (int32_t i = 0; i < rungs->count; i++)
      ((float *)river_reach)[i] = reach[rungs->entries[i].holding];
    value_street(p, root, root + s->nodes[n].children, river);
    for (int32_t i = 0; i < rungs->count; i++)
      ((float *)values)[rungs->entries[i].holding] += river_values[i];
  }
  EACH_QUAD(i, s) values[i] *= 1.0f / (float)RIVERS_LEFT;
}

static void value_street(const pass *p, int32_t first, int32_t end, int32_t river) {
  holdem_solver *s = p->s;
  for (int32_t n = first; n < end; n++) {
    const holdem_node *node = &s->nodes[n];
    if (node->kind >= HOLDEM_TERMINAL) continue;
    if (node->kind != p->player) decide_unrolled(p, n, river);
    for (int32_t child = node->first_child; child < node->first_child + node->children; child++)
      s->reach[child] = node->kind == p->player ? s->reach[n] : row_of(s, s->reach_rows, child);
  }
  pay_terminals(p, first, end, river);
  for (int32_t n = end - 1; n >= first; n--) {
    const int32_t kind = s->nodes[n].kind;
    if (kind == HOLDEM_DEAL) deal_river(p, n);
    else if (kind == 1 - p->player) add_up(s, n);
    else if (kind == p->player && p->how == LEARNING) decide_unrolled(p, n, river);
    else if (kind == p->player) take_the_best(s, n);
  }
}

void value_tree(holdem_solver *s, int32_t player, pass_kind how) {
  /* The paper's exponents are 3/2, 0 and 2. A cube forgets the first, poor iterations sooner. */
  double t = s->iterations, gains = t * __builtin_sqrt(t), older = t / (t + 1);
  pass p = {s, player, how, (float)(gains / (gains + 1)), 0.5f, (float)(older * older * older)};
  s->reach[0] = s->ranges[1 - player];
  value_street(&p, 0, s->street_count, -1);
}

void weigh_opponent(const holdem_solver *s, int32_t player, const quad *reach, quad *masses) {
  const holdem_node one_chip = {.kind = HOLDEM_TERMINAL, .payoffs = {1, 1}};
  terminals batch = {1, {&one_chip}, {reach}, {masses}};
  pay(s, -1, player, &batch);
}

void holdem_solver_iterate(holdem_solver *solver, int32_t iterations) {
  for (; iterations > 0; iterations--, solver->iterations++)
    for (int32_t player = 0; player < 2; player++) value_tree(solver, player, LEARNING);
}
