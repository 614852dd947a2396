/* Solves one preflop game over the 169 classes by smoothed fictitious play.
 *
 * Each pass moves every strategy a shrinking step towards its logit response, which converges to a
 * quantal-response equilibrium. Unlike regret matching, that gives rare actions a sensible range
 * too, and so gives every odd spot a sensible answer. Card removal is counted between each pair of
 * players. Play after the flop is replaced by a model of how equity is realised. */
#include "preflop_solver.h"

#include <string.h>

enum { RANKS = 13, CLASSES = 169, CALL = 1 };
#define EACH(h) for (int32_t h = 0; h < PADDED; h++)

typedef struct {
  row weights;
  /* For each class of another player: how much of this range it leaves possible, and the log-odds
   * of its equity against that. */
  row mass, odds;
  int32_t has_odds;
} range;

static inline float exponential(float x) {
  x = x < -40 ? -40 : x > 40 ? 40 : x;
  float power = __builtin_floorf(x * 1.44269504f + 0.5f), r = x - power * 0.69314718f;
  union {
    int32_t bits;
    float value;
  } scale = {((int32_t)power + 127) << 23};
  return scale.value * (1 + r * (1 + r * (0.5f + r * (1 / 6.f + r * (1 / 24.f + r / 120.f)))));
}

static inline float logarithm(float x) {
  union {
    float value;
    int32_t bits;
  } parts = {x};
  int32_t power = (parts.bits - 0x3f3504f3) >> 23;
  parts.bits -= power * (1 << 23);
  float s = (parts.value - 1) / (parts.value + 1), q = s * s;
  return (float)power * 0.69314718f + 2 * s * (1 + q * (1 / 3.f + q / 5.f));
}

/* Fills `mass`, and returns the range's total weight. */
static float weigh(const model *m, range *r) {
  float total = 0, by_card[RANKS] = {0};
  for (int32_t a = 0; a < RANKS; a++)
    for (int32_t b = 0; b < RANKS; b++) {
      float weight = r->weights[a * RANKS + b] * m->combinations[a * RANKS + b];
      total += weight;
      by_card[a] += weight / 4;
      by_card[b] += weight / 4;
    }
  EACH(h) r->mass[h] = total;
  for (int32_t a = 0; a < RANKS; a++)
    for (int32_t b = 0; b < RANKS; b++)
      r->mass[a * RANKS + b] += r->weights[a * RANKS + b] - by_card[a] - by_card[b];
  r->has_odds = 0;
  return total;
}

static void find_odds(const model *m, range *r) {
  if (r->has_odds) return;
  row wins = {0};
  for (int32_t g = 0; g < CLASSES; g++) EACH(h) wins[h] += r->weights[g] * m->wins[g][h];
  EACH(h) {
    float equity = __builtin_fminf(__builtin_fmaxf(wins[h] / r->mass[h], 0.02f), 0.98f);
    r->odds[h] = logarithm(equity / (1 - equity));
  }
  r->has_odds = 1;
}

static float mean(const model *m, const range *r, const row values) {
  float sum = 0, total = 0;
  EACH(h) {
    sum += r->weights[h] * m->combinations[h] * values[h];
    total += r->weights[h] * m->combinations[h];
  }
  return sum / total;
}

/* Several opponents' odds against a hand add up (Luce's rule), which is within two points of the
 * true multiway equity for most hands. */
static void realised_share(const model *m, const node *n, range **ranges, int32_t player,
                           int32_t players, row share) {
  row against = {0}, lead;
  float depth = n->depth, rivals = 0;
  EACH(h) lead[h] = 9;
  for (int32_t q = 0; q < SEATS; q++) {
    if (q == player || !(players >> q & 1)) continue;
    find_odds(m, ranges[q]);
    float edge = (player > q ? m->position : -m->position) +
                 m->initiative * (float)((player == n->aggressor) - (q == n->aggressor)) -
                 mean(m, ranges[q], m->playability);
    const float *odds = ranges[q]->odds;
    EACH(h) {
      float realised = odds[h] + depth * (m->spread * odds[h] + edge + m->playability[h]);
      against[h] += exponential(-realised);
      lead[h] = __builtin_fminf(lead[h], odds[h]);
    }
    rivals++;
  }
  float implied = rivals > 0 ? depth * m->implied / rivals : 0;
  EACH(h) {
    float ahead = __builtin_fmaxf(lead[h] - m->implied_from, 0);
    share[h] = 1 / (1 + against[h]) + implied * ahead * ahead;
  }
}

static void pay(const model *m, const node *n, range **ranges, row *values) {
  for (int32_t pot = 0; pot < n->pots; pot++) {
    int32_t players = n->pot_players[pot];
    row shares[SEATS];
    float total = 0;
    for (int32_t p = 0; p < SEATS; p++) {
      if (!(players >> p & 1)) continue;
      realised_share(m, n, ranges, p, players, shares[p]);
      total += mean(m, ranges[p], shares[p]);
    }
    /* What one hand gains after the flop, the others lose. Plain equity needs no such scaling. */
    float amount = n->pot_amounts[pot] / (n->depth > 0 ? total : 1);
    for (int32_t p = 0; p < SEATS; p++)
      if (players >> p & 1) EACH(h) values[p][h] += amount * shares[p][h];
  }
}

static inline int32_t is_choice(const node *n, int32_t slot) {
  return n->children[slot] && !(slot == CALL && n->is_limp);
}

static void add_logit_response(const node *n, row *worth, float temperature, float weight,
                               row *strategy) {
  row best, total = {0}, odds[SLOTS];
  float inverse_temperature = 1 / (temperature * n->pot);
  EACH(h) best[h] = -1e30f;
  for (int32_t a = 0; a < SLOTS; a++)
    if (is_choice(n, a)) EACH(h) best[h] = __builtin_fmaxf(best[h], worth[a][h]);
  for (int32_t a = 0; a < SLOTS; a++)
    if (is_choice(n, a)) EACH(h) {
      odds[a][h] = exponential((worth[a][h] - best[h]) * inverse_temperature) + 1e-4f * temperature;
      total[h] += odds[a][h];
    }
  for (int32_t a = 0; a < SLOTS; a++)
    if (is_choice(n, a)) EACH(h) strategy[a][h] += weight * odds[a][h] / total[h];
}

/* Writes what each live player's classes go on to win from here, less what they go on to pay. */
static void visit(const model *m, const node *nodes, solved *out, int32_t index, range **ranges,
                  float reach, float step, row *values) {
  const node *n = &nodes[index];
  for (int32_t p = 0; p < SEATS; p++)
    if (n->live >> p & 1) memset(values[p], 0, sizeof(row));
  if (n->actor < 0) {
    pay(m, n, ranges, values);
    return;
  }
  solved *s = &out[n->decision];
  range *own = ranges[n->actor], next;
  row worth[SLOTS], below[SEATS];
  s->reach = reach;
  memcpy(s->range, own->weights, sizeof(row));
  ranges[n->actor] = &next;
  for (int32_t a = 0; a < SLOTS; a++) {
    if (!n->children[a]) continue;
    EACH(h) next.weights[h] = own->weights[h] * s->strategy[a][h];
    float frequency = weigh(m, &next), scale = 1 / frequency;
    row chance;
    EACH(h) {
      chance[h] = next.mass[h] / own->mass[h];
      next.weights[h] *= scale;
      next.mass[h] *= scale;
    }
    visit(m, nodes, out, n->children[a], ranges, reach * frequency, step, below);
    int32_t live = nodes[n->children[a]].live;
    EACH(h) worth[a][h] = live >> n->actor & 1 ? below[n->actor][h] - n->costs[a] : 0;
    EACH(h) values[n->actor][h] += s->strategy[a][h] * worth[a][h];
    for (int32_t p = 0; p < SEATS; p++)
      if (p != n->actor && live >> p & 1) EACH(h) values[p][h] += chance[h] * below[p][h];
  }
  ranges[n->actor] = own;
  if (n->is_limp) EACH(h) s->strategy[CALL][h] = 0;
  row kept = {0};
  for (int32_t a = 0; a < SLOTS; a++) EACH(h) kept[h] += s->strategy[a][h];
  for (int32_t a = 0; a < SLOTS; a++) EACH(h) s->strategy[a][h] *= (1 - step) / kept[h];
  add_logit_response(n, worth, m->temperature, step * (1 - m->slips), s->strategy);
  add_logit_response(n, worth, m->slip_temperature, step * m->slips, s->strategy);
  for (int32_t a = 0; a < SLOTS && n->is_limp; a++)
    EACH(h) s->strategy[a][h] = a == CALL ? m->limps[h] : s->strategy[a][h] * (1 - m->limps[h]);
}

void solve(const model *m, const node *nodes, solved *out, int32_t passes) {
  range any_two, *ranges[SEATS];
  row values[SEATS];
  EACH(h) any_two.weights[h] = 1 / 1326.f;
  weigh(m, &any_two);
  for (int32_t p = 0; p < SEATS; p++) ranges[p] = &any_two;
  for (int32_t pass = 0; pass < passes; pass++)
    visit(m, nodes, out, 0, ranges, 1, 2.5f / (float)(pass + 4), values);
}
