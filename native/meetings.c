/* Card removal between buckets, and between bands. A set is seldom paid by the top pair that it
 * blocks. The weights are those of the root's ranges. */
#include "buckets.h"

enum { CARD_QUADS = HOLDEM_CARDS / LANES, BUCKET_QUADS = HOLDEM_MAX_BUCKETS / LANES };

/* Some holdings' total weight, and the part of it that holds each card. */
typedef struct {
  quad by_card[CARD_QUADS];
  float total;
} group;

INLINE void add_to_group(group *g, column c, float weight) {
  g->total += weight, ((float *)g->by_card)[c.low] += weight,
      ((float *)g->by_card)[c.high] += weight;
}

/* The weight of the pairs that share no card, but that a pair of equal holdings is taken off twice.
 */
INLINE float pairs_of(const group *a, const group *b) {
  if (!(a->total > 0 && b->total > 0)) return 0;
  quad shared = spread(0);
  EACH(i, CARD_QUADS) shared += a->by_card[i] * b->by_card[i];
  return a->total * b->total - sum_of(shared);
}

INLINE float weight_of(const holdem_solver *s, int32_t player, int32_t place) {
  return place < MOST_COLUMNS ? ((const float *)s->ranges[player])[place] : 0;
}

/* The types that a river leaves, weakest first. */
static int32_t sort_types(const survey *v, int32_t r, uint16_t *order) {
  uint16_t starts[MOST_RANKS + 1] = {0};
  EACH(type, v->types)
    if (v->ranks[type][r]) starts[v->ranks[type][r] + 1]++;
  EACH(rank, MOST_RANKS) starts[rank + 1] += starts[rank];
  EACH(type, v->types)
    if (v->ranks[type][r]) order[starts[v->ranks[type][r]]++] = (uint16_t)type;
  return starts[MOST_RANKS];
}

/* Adds to a row for each of player 0's buckets: the weight that it meets of each of player 1's, and
 * what it wins of that less what it loses. The two holdings' blocking of each other is left out. */
static void add_showdowns(const survey *v, int32_t r, int32_t quads, quad *met, quad *won) {
  uint16_t order[MOST_TYPES];
  quad all[BUCKET_QUADS], lead[BUCKET_QUADS];
  const int32_t count = sort_types(v, r, order);
  EACH(i, quads) all[i] = spread(0);
  EACH(type, v->types) ((float *)all)[v->bucket_of[1][type]] += v->left[1][type][r];
  EACH(i, quads) lead[i] = -all[i];
  for (const uint16_t *start = order, *end = order; start < order + count; start = end) {
    while (end < order + count && v->ranks[*end][r] == v->ranks[*start][r]) end++;
#define EACH_TIED(type) for (const uint16_t *type = start; type < end; type++)
    EACH_TIED(type) ((float *)lead)[v->bucket_of[1][*type]] += v->left[1][*type][r];
    EACH_TIED(type) {
      const int32_t row = v->bucket_of[0][*type] * quads;
      const float weight = v->left[0][*type][r];
      EACH(i, weight > 0 ? quads : 0)
        met[row + i] += weight * all[i], won[row + i] += weight * lead[i];
    }
    EACH_TIED(type) ((float *)lead)[v->bucket_of[1][*type]] += v->left[1][*type][r];
  }
}

/* Adds to a row for each of player 1's buckets the weight of its pairs with each of player 0's. */
static void add_pairs(const holdem_solver *s, const uint8_t *const *bucket_of, float *pairs,
                      float (*totals)[HOLDEM_MAX_BUCKETS]) {
  const ladder *rungs = &s->first.ladder;
  const int32_t buckets = s->game.buckets;
  group groups[2][HOLDEM_MAX_BUCKETS];
  EACH(p, 2)
    EACH(k, buckets) groups[p][k] = (group){0};
  EACH(p, 2)
    EACH(i, rungs->counts[p]) {
      const column c = rungs->columns[p][i];
      const int32_t k = bucket_of[p][i];
      if (k == buckets) continue;
      add_to_group(&groups[p][k], c, weight_of(s, p, i));
      if (p && c.twin < MOST_COLUMNS)
        pairs[k * buckets + bucket_of[0][c.twin]] += weight_of(s, 1, i) * weight_of(s, 0, c.twin);
    }
  EACH(k1, buckets)
    EACH(k0, buckets) pairs[k1 * buckets + k0] += pairs_of(&groups[0][k0], &groups[1][k1]);
  EACH(p, 2)
    EACH(k, buckets) totals[p][k] += groups[p][k].total;
}

void meet_buckets(const holdem_solver *s, const survey *v, bucketing *out) {
  const int32_t buckets = s->game.buckets;
  float *masses[2], *edges[2], totals[2][HOLDEM_MAX_BUCKETS] = {0};
  EACH(p, 2) masses[p] = (float *)out->buckets[p].masses, edges[p] = (float *)out->buckets[p].edges;
  /* The matrices themselves hold the sums that they are made from. */
  EACH(r, v->rivers) add_showdowns(v, r, buckets / LANES, (quad *)masses[1], (quad *)edges[1]);
  EACH(m, out->turn_count)
    add_pairs(s, (const uint8_t *const *)out->bucket_of[m], masses[0], totals);
  EACH(k0, buckets)
    EACH(k1, buckets) {
      const int32_t at = k0 * buckets + k1, turned = k1 * buckets + k0;
      const float unblocked = totals[0][k0] * totals[1][k1] / (float)out->turn_count;
      const float mass = (float)most(masses[0][turned], 0) / (unblocked + 1e-30f);
      const float edge = mass * (float)clamp(edges[1][at] / (masses[1][at] + 1e-30f), -1, 1);
      masses[0][turned] = masses[1][at] = mass, edges[0][turned] = edge, edges[1][at] = -edge;
    }
}

/* Where a pair of bands is in the player's matrices. Four rows are interleaved. */
INLINE int32_t band_pair(int32_t class, int32_t own, int32_t other, int32_t bands) {
  const int32_t rows = (class / LANES * bands + own) / LANES;
  return ((rows * bands + other) * LANES + own % LANES) * LANES + class % LANES;
}

/* Within each band: the weight of the pairs that player 0 wins, less those lost. */
static void find_leads(const survey *v, int32_t r, int32_t bands, float *leads) {
  float by_rank[2][MOST_RANKS] = {0}, below[2][HOLDEM_MAX_BANDS] = {0};
  uint8_t band_of_rank[MOST_RANKS] = {0};
  int32_t top = 0;
  EACH(type, v->types) {
    const int32_t rank = v->ranks[type][r];
    band_of_rank[rank] = (uint8_t)band_of(v, type, r, bands);
    EACH(p, 2) by_rank[p][rank] += v->left[p][type][r];
    if (rank > top) top = rank;
  }
  for (int32_t rank = 1; rank <= top; rank++) {
    const int32_t j = band_of_rank[rank];
    leads[j] += by_rank[0][rank] * below[1][j] - by_rank[1][rank] * below[0][j];
    EACH(p, 2) below[p][j] += by_rank[p][rank];
  }
}

static void add_river(const holdem_solver *s, const survey *v, int32_t r, const meetings *out,
                      float (*totals)[HOLDEM_MAX_BANDS]) {
  const ladder *rungs = &s->first.ladder;
  const int32_t bands = s->game.bands;
  group groups[2][HOLDEM_MAX_BANDS];
  float twins[HOLDEM_MAX_BANDS] = {0}, leads[HOLDEM_MAX_BANDS] = {0};
  uint8_t band_of_type[MOST_TYPES];
  EACH(type, v->types) band_of_type[type] = (uint8_t)band_of(v, type, r, bands);
  EACH(p, 2)
    EACH(j, bands) groups[p][j] = (group){0};
  EACH(p, 2)
    EACH(i, rungs->counts[p]) {
      const column c = rungs->columns[p][i];
      const int32_t type = v->type_of[r / RIVERS][p][i];
      if (type == NO_TYPE || c.low == v->cards[r] || c.high == v->cards[r]) continue;
      add_to_group(&groups[p][band_of_type[type]], c, weight_of(s, p, i));
      if (p) twins[band_of_type[type]] += weight_of(s, 1, i) * weight_of(s, 0, c.twin);
    }
  find_leads(v, r, bands, leads);
  EACH(j0, bands)
    EACH(j1, groups[0][j0].total > 0 ? bands : 0) {
      const group *a = &groups[0][j0], *b = &groups[1][j1];
      const int32_t at = band_pair(v->class_of[r], j0, j1, bands);
      const float pairs = (float)most(pairs_of(a, b) + (j0 == j1 ? twins[j0] : 0), 0);
      const float lead = j0 == j1 ? leads[j0] / (a->total * b->total + 1e-30f) : (float)(j0 - j1);
      ((float *)out->masses)[at] += pairs,
          ((float *)out->edges)[at] += pairs * (float)clamp(lead, -1, 1);
    }
  EACH(p, 2)
    EACH(j, bands) totals[p][j] += groups[p][j].total;
}

void meet_bands(const holdem_solver *s, const survey *v, bucketing *out) {
  const int32_t bands = s->game.bands;
  float *masses[2], *edges[2];
  EACH(p, 2) masses[p] = (float *)out->bands[p].masses, edges[p] = (float *)out->bands[p].edges;
  EACH(class, s->game.river_classes) {
    float totals[2][HOLDEM_MAX_BANDS] = {0}, rivers = 0;
    EACH(r, v->rivers)
      if (v->class_of[r] == class) add_river(s, v, r, &out->bands[0], totals), rivers++;
    /* Transitions count a river as 1 of 46 for each player, and 1 of 48 for both. It is 1 of 44. */
    rivers *= 46.0f * 46 / 48 / 44;
    EACH(j0, bands)
      EACH(j1, bands) {
        const int32_t at = band_pair(class, j0, j1, bands),
                      turned = band_pair(class, j1, j0, bands);
        const float scale = rivers / (totals[0][j0] * totals[1][j1] + 1e-30f);
        masses[1][turned] = masses[0][at] *= scale, edges[1][turned] = -(edges[0][at] *= scale);
      }
  }
}
