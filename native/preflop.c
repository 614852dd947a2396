/* Solves the betting before the flop, over the 169 classes of hand.
 *
 * Each choice keeps a running mean of its value, and is played less the further that falls behind
 * the best (dual averaging, with one step of optimism). As the temperature falls, this converges to
 * a quantal-response equilibrium. Values are counted given that a node is reached, so a rare line
 * is solved as well as a common one, and an action that is hardly ever taken has a sensible range:
 * the hands that lose least by it. */
#include "preflop.h"

#include "maths.h"

/* A mean moves by MEMORY / (iterations + MEMORY) of the way to the latest value. The temperature, a
 * share of the pot, falls with that rate, so that log-odds move by STEP for each pot of difference.
 * Once it is down to COLDEST the steps go on shrinking, which ends any circling. */
#define COLDEST 0.006f
#define STEP 3.0f
#define MEMORY 3.5f
/* A hand whose strategy swings takes shorter steps. Otherwise aces, which make or break a rare
 * range, would keep it circling. */
#define DAMPING 20.0f
#define SWING_KEPT 0.88f
#define SWINGS_FROM 10
/* The result is a mean over about the last 1 / AVERAGING of the iterations. */
#define AVERAGING 15.0f

typedef struct {
  class_row mean_value, current, average;
} choice;

/* What the side lines from a node gave at their last visit. */
typedef struct {
  class_values joining;
  class_row fold_chance;
  float fold_frequency;
} side_lines;

typedef struct {
  /* The players whose cards matter from here on. */
  int32_t players;
  int32_t first_choice;
  class_row *swing;
  side_lines *side;
} node_facts;

/* What a node needs while its children are visited. */
typedef struct {
  class_range next;
  class_row chance, strategy[HOLDEM_PREFLOP_CHOICES], worth[HOLDEM_PREFLOP_CHOICES];
  class_values below;
} frame;

typedef enum { LEARN, FOLLOW, RESPOND } purpose;

typedef struct {
  /* The players whose values somebody above will read. */
  int32_t wanted;
  /* How often this part of the tree has been visited. */
  int32_t visits;
} errand;

struct holdem_preflop {
  const holdem_preflop_game *game;
  node_facts *facts;
  choice *choices;
  frame *frames;
  float *strategy_out, *values_out;
  int32_t iterations;
  purpose purpose;
  class_range *ranges[SEATS];
  class_range root_ranges[SEATS];
  class_values root_values;
  class_tables tables;
};

static int32_t choices_at(const holdem_preflop_node *n) {
  return n->actor >= 0 && n->count > 1 ? n->count : 0;
}

static int32_t height(const holdem_preflop_game *game, int32_t node) {
  const holdem_preflop_node *n = &game->nodes[node];
  if (n->actor < 0) return 0;
  int32_t tallest = 0;
  EACH(a, n->count) {
    int32_t below = height(game, n->first + a);
    tallest = below > tallest ? below : tallest;
  }
  return tallest + 1;
}

double holdem_preflop_size(const holdem_preflop_game *game) {
  uint64_t size = sizeof(holdem_preflop) + sizeof(frame) * (uint64_t)height(game, 0);
  EACH(node, game->count) {
    const holdem_preflop_node *n = &game->nodes[node];
    size += sizeof(node_facts) + sizeof(choice) * (uint64_t)choices_at(n);
    if (choices_at(n)) size += sizeof(class_row) + (n->is_side ? sizeof(side_lines) : 0);
  }
  return (double)size;
}

void holdem_preflop_prepare(holdem_preflop *s, const holdem_preflop_game *game) {
  int32_t choices = 0;
  EACH(node, game->count) choices += choices_at(&game->nodes[node]);
  s->game = game;
  s->facts = (node_facts *)(s + 1);
  s->choices = (choice *)(s->facts + game->count);
  s->frames = (frame *)(s->choices + choices);
  char *spare = (char *)(s->frames + height(game, 0));
  fill_class_tables(&s->tables, game);
  EACH(p, game->players) {
    s->ranges[p] = &s->root_ranges[p];
    EACH(h, CLASSES) s->root_ranges[p].weights.at[h] = (float)game->ranges[p * CLASSES + h];
    weigh_range(&s->tables, s->ranges[p]);
  }
  for (int32_t node = game->count - 1; node >= 0; node--) {
    const holdem_preflop_node *n = &game->nodes[node];
    node_facts *facts = &s->facts[node];
    EACH(k, n->count) {
      int32_t at = n->first + k;
      facts->players |= n->actor < 0 ? game->claims[at].contenders : s->facts[at].players;
    }
    if (!choices_at(n)) continue;
    facts->players |= 1 << n->actor;
    facts->first_choice = choices -= n->count;
    facts->swing = (class_row *)spare;
    spare += sizeof(class_row);
    if (n->is_side) facts->side = (side_lines *)spare, spare += sizeof(side_lines);
    EACH(a, n->count) {
      choice *c = &s->choices[choices + a];
      EACH_QUAD(i) c->current.quads[i] = c->average.quads[i] = spread(1 / (float)n->count);
    }
  }
}

/* The odds of a choice that loses x temperatures are (1 + x / 8) ^ -8. That is close to e ^ -x, but
 * leaves more to the worse hands in the range of a rare action. */
INLINE void learn_among(int32_t count, float pot, int32_t visits, choice *choices, class_row *swing,
                        const class_row *worth) {
  float t = (float)visits, rate = MEMORY / (t + MEMORY);
  float temperature = (float)most(COLDEST, rate / STEP);
  float per_chip = 1 / (8 * temperature * pot), share = AVERAGING / (t + AVERAGING);
  EACH_QUAD(i) {
    quad odds[HOLDEM_PREFLOP_CHOICES], best = spread(-1e30f), total = spread(0), moved = spread(0);
    quad pace = rate / (1 + DAMPING * swing->quads[i]);
    EACH(a, count) {
      quad change = pace * (worth[a].quads[i] - choices[a].mean_value.quads[i]);
      odds[a] = (choices[a].mean_value.quads[i] += change) + change;
      best = at_least(best, odds[a]);
    }
    EACH(a, count) {
      quad x = at_least(1 / (1 + (best - odds[a]) * per_chip), spread(0.02f));
      x *= x, x *= x;
      total += odds[a] = x * x;
    }
    total = 1 / total;
    EACH(a, count) {
      choice *c = &choices[a];
      /* These floors keep clear of the smallest floats, which are slow. */
      quad next = odds[a] * total, change = next - c->current.quads[i] + 1e-12f;
      moved += change * change;
      c->current.quads[i] = next;
      c->average.quads[i] += share * (next - c->average.quads[i]);
    }
    if (t > SWINGS_FROM) swing->quads[i] = SWING_KEPT * swing->quads[i] + moved;
  }
}

/* A known count lets the compiler keep a hand's choices in registers. */
static void learn(const holdem_preflop_node *n, int32_t visits, choice *choices, class_row *swing,
                  const class_row *worth) {
  if (n->count == 2) learn_among(2, n->pot, visits, choices, swing, worth);
  else if (n->count == 3) learn_among(3, n->pot, visits, choices, swing, worth);
  else learn_among(n->count, n->pot, visits, choices, swing, worth);
}

static const class_row *strategy_of(const holdem_preflop *s, const holdem_preflop_node *n,
                                    const choice *choices, int32_t a, class_row *spare) {
  const class_row *free = s->purpose == LEARN ? &choices[a].current : &choices[a].average;
  float locked = n->lock_probability;
  if (!(locked > 0)) return free;
  *spare = *free;
  EACH(h, CLASSES) spare->at[h] += locked * ((float)n->lock[a * CLASSES + h] - spare->at[h]);
  return spare;
}

/* Adds what a child is worth to the wanted players, given each hand's chance of seeing it. */
static void add_child(const holdem_preflop *s, int32_t wanted, int32_t child, float frequency,
                      const class_row *chance, const class_values *below, class_values *values) {
  int32_t with_rows = s->facts[child].players;
  EACH(p, s->game->players) values->flat[p] += frequency * below->flat[p];
  EACH_PLAYER(p, wanted & with_rows) {
    EACH_QUAD(i) values->rows[p].quads[i] += chance->quads[i] * below->rows[p].quads[i];
  }
  EACH_PLAYER(p, wanted & ~with_rows) {
    EACH_QUAD(i) values->rows[p].quads[i] += chance->quads[i] * below->flat[p];
  }
}

static void copy_values(const holdem_preflop *s, int32_t wanted, const class_values *from,
                        class_values *to) {
  EACH(p, s->game->players) to->flat[p] = from->flat[p];
  EACH_PLAYER(p, wanted) to->rows[p] = from->rows[p];
}

static void write_row(const class_row *row, int32_t at, float *out) {
  EACH(h, CLASSES) out[at * CLASSES + h] = row->at[h];
}

/* The actor's own value. A response is the best one, as far as a lock allows. */
static void find_result(const holdem_preflop *s, const holdem_preflop_node *n,
                        const class_row *const *strategy, const class_row *worth, class_row *result) {
  if (s->purpose != RESPOND) {
    EACH(a, n->count) EACH_QUAD(i) result->quads[i] += strategy[a]->quads[i] * worth[a].quads[i];
    return;
  }
  *result = worth[0];
  EACH(a, n->count) EACH_QUAD(i) result->quads[i] = at_least(result->quads[i], worth[a].quads[i]);
  if (n->lock_probability > 0) EACH(h, CLASSES) {
    float locked = 0;
    EACH(a, n->count) locked += (float)n->lock[a * CLASSES + h] * worth[a].at[h];
    result->at[h] += n->lock_probability * (locked - result->at[h]);
  }
}

static void visit(holdem_preflop *s, int32_t node, errand e, frame *f, class_values *values) {
  const holdem_preflop_node *n = &s->game->nodes[node];
  while (n->actor >= 0 && n->count == 1) n = &s->game->nodes[node = n->first];
  if (n->actor < 0) {
    pay_terminal(&s->tables, s->game, node, s->ranges, values);
    return;
  }
  node_facts facts = s->facts[node];
  int32_t actor = n->actor, others = e.wanted & facts.players & ~(1 << actor);
  side_lines *side = s->purpose == LEARN && !(e.wanted >> actor & 1) ? facts.side : 0;
  if (side && e.visits % s->game->side_period) {
    visit(s, n->first, e, f + 1, &f->below);
    copy_values(s, others, &side->joining, values);
    add_child(s, others, n->first, side->fold_frequency, &side->fold_chance, &f->below, values);
    return;
  }

  choice *choices = &s->choices[facts.first_choice];
  const class_row *strategy[HOLDEM_PREFLOP_CHOICES];
  class_range *own = s->ranges[actor];
  int32_t visits = side ? e.visits / s->game->side_period : e.visits;
  EACH(p, s->game->players) values->flat[p] = 0;
  EACH_PLAYER(p, e.wanted & facts.players) EACH_QUAD(i) values->rows[p].quads[i] = spread(0);
  s->ranges[actor] = &f->next;
  for (int32_t a = n->count - 1; a >= 0; a--) {
    int32_t child = n->first + a;
    strategy[a] = strategy_of(s, n, choices, a, &f->strategy[a]);
    EACH_QUAD(i) f->next.weights.quads[i] = own->weights.quads[i] * strategy[a]->quads[i] + 1e-20f;
    float frequency = weigh_range(&s->tables, &f->next);
    visit(s, child, (errand){e.wanted | 1 << actor, a ? visits : e.visits}, f + 1, &f->below);
    if (s->facts[child].players >> actor & 1) f->worth[a] = f->below.rows[actor];
    else EACH_QUAD(i) f->worth[a].quads[i] = spread(f->below.flat[actor]);
    EACH_QUAD(i) f->chance.quads[i] = frequency * f->next.possible.quads[i] / own->possible.quads[i];
    if (side && !a) {
      copy_values(s, others, values, &side->joining);
      side->fold_chance = f->chance, side->fold_frequency = frequency;
    }
    add_child(s, others, child, frequency, &f->chance, &f->below, values);
  }
  s->ranges[actor] = own;

  if (e.wanted >> actor & 1) find_result(s, n, strategy, f->worth, &values->rows[actor]);
  if (s->purpose == LEARN) learn(n, visits, choices, facts.swing, f->worth);
  if (s->purpose == RESPOND) EACH(a, n->count) {
    write_row(strategy[a], facts.first_choice + a, s->strategy_out);
    write_row(&f->worth[a], facts.first_choice + a, s->values_out);
  }
}

static void walk(holdem_preflop *s, purpose why) {
  int32_t everyone = (1 << s->game->players) - 1;
  s->purpose = why;
  visit(s, 0, (errand){why == LEARN ? 0 : everyone, s->iterations}, s->frames, &s->root_values);
}

void holdem_preflop_iterate(holdem_preflop *s, int32_t iterations) {
  EACH(i, iterations) {
    walk(s, LEARN);
    s->iterations++;
  }
}

static double root_mean(const holdem_preflop *s, int32_t p) {
  if (!(s->facts[0].players >> p & 1)) return 0;
  const class_row *values = &s->root_values.rows[p], *weights = &s->root_ranges[p].weights;
  double sum = 0;
  EACH(h, CLASSES) sum += values->at[h] * weights->at[h] * s->tables.holdings.at[h];
  return sum;
}

void holdem_preflop_results(holdem_preflop *s, float *strategy, float *values, double *gains) {
  s->strategy_out = strategy, s->values_out = values;
  walk(s, FOLLOW);
  EACH(p, s->game->players) gains[p] = -root_mean(s, p);
  walk(s, RESPOND);
  EACH(p, s->game->players) gains[p] += root_mean(s, p);
}
