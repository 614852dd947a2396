/* Builds the abstraction of the turn and river.
 *
 * 1. Turns of one rank are played alike, unless one puts a third card of its suit on the board.
 * 2. On each river the types of holding go into bands, by how much of the two ranges they beat.
 * 3. Rivers that treat the types alike become one class.
 * 4. Each player's types that fare alike on every class become one bucket. */
#include "buckets.h"

enum { NO_DRAW, FLOP_SUIT, TURN_SUIT, DRAWS, CARD_KEYS = RANKS * DRAWS };

static int32_t on_the_flop(const holdem_game *game, int32_t suit) {
  int32_t count = 0;
  EACH(i, 3) count += game->board[i] % SUITS == suit;
  return count;
}

static int32_t type_key(const holdem_game *game, int32_t turn, column c) {
  int32_t keys[2], is_suited = c.low % SUITS == c.high % SUITS;
  EACH(i, 2) {
    const int32_t card = i ? c.high : c.low, early = on_the_flop(game, card % SUITS);
    const int32_t is_drawing = early + (turn % SUITS == card % SUITS) + 1 + is_suited >= 4;
    keys[i] = card / SUITS * DRAWS + (!is_drawing ? NO_DRAW : early > 1 ? FLOP_SUIT : TURN_SUIT);
  }
  return keys[0] < keys[1] ? keys[1] * CARD_KEYS + keys[0] : keys[0] * CARD_KEYS + keys[1];
}

static int32_t new_type(survey *v) {
  EACH(r, v->rivers) v->left[0][v->types][r] = v->left[1][v->types][r] = v->ranks[v->types][r] = 0;
  return ++v->types;
}

static void find_types(const holdem_solver *s, const bucketing *b, survey *v) {
  const holdem_game *game = &s->game;
  uint16_t numbers[CARD_KEYS * CARD_KEYS] = {0};
  v->types = 0, v->rivers = b->turn_count * RIVERS;
  EACH(m, b->turn_count) {
    const int32_t turn = b->turns[m], first = m * RIVERS;
    const uint64_t board = board_mask(game) | card_sets[turn].mask;
    int32_t count = 0, runouts[RIVERS];
    EACH(card, HOLDEM_CARDS)
      if (!(card_sets[card].mask & board))
        v->cards[first + count] = (uint8_t)card, runouts[count++] = runout_of(game, turn, card);
    EACH(p, 2)
      EACH(i, s->first.ladder.counts[p]) {
        const column c = s->first.ladder.columns[p][i];
        v->type_of[m][p][i] = NO_TYPE;
        if (c.low == turn || c.high == turn) continue;
        uint16_t *number = &numbers[type_key(game, turn, c)];
        if (!*number) *number = (uint16_t)new_type(v);
        const int32_t type = v->type_of[m][p][i] = *number - 1;
        const float weight = ((const float *)s->ranges[p])[i];
        const uint8_t *ranks = s->ranks + c.source * s->runout_stride;
        uint8_t found[RIVERS];
        EACH(r, RIVERS) found[r] = ranks[runouts[r]];
        EACH(r, RIVERS) v->left[p][type][first + r] += found[r] ? weight : 0;
        EACH(r, RIVERS) v->ranks[type][first + r] |= found[r];
      }
  }
  EACH(p, 2)
    EACH(type, v->types) {
      v->totals[p][type] = 0;
      EACH(r, v->rivers) v->totals[p][type] += v->left[p][type][r];
    }
}

/* Bands are narrower near the nuts, where the large pots are played. */
static void find_strengths(survey *v) {
  EACH(r, v->rivers) {
    float weights[MOST_RANKS] = {0}, strengths[MOST_RANKS], total = 1e-30f, above = 0;
    int32_t top = 0;
    EACH(type, v->types) {
      const float weight = v->left[0][type][r] + v->left[1][type][r];
      weights[v->ranks[type][r]] += weight, total += weight;
      if (v->ranks[type][r] > top) top = v->ranks[type][r];
    }
    for (int32_t rank = top; rank >= 0; above += weights[rank--]) {
      const float share = (float)clamp((above + weights[rank] / 2) / total, 0, 1);
      strengths[rank] = (float)most(1 - 0.6f * __builtin_sqrtf(share) - 0.4f * share, 0);
    }
    EACH(type, v->types) v->strengths[type][r] = strengths[v->ranks[type][r]];
  }
  /* On a river that leaves none of a type, its mean stands in. */
  EACH(type, v->types) {
    float total = 0, count = 0;
    EACH(r, v->rivers)
      if (v->ranks[type][r]) total += v->strengths[type][r], count++;
    EACH(r, v->rivers)
      if (!v->ranks[type][r]) v->strengths[type][r] = total / count;
  }
}

static void find_river_classes(survey *v, int32_t classes) {
  const int32_t quads = quads_for(v->types);
  float *points = (float *)v->points, weights[MOST_RIVERS], sizes[HOLDEM_MAX_RIVER_CLASSES] = {0};
  EACH(type, quads * LANES) {
    const float scale =
        type < v->types ? __builtin_sqrtf(v->totals[0][type] + v->totals[1][type]) : 0;
    EACH(r, v->rivers)
      points[r * quads * LANES + type] = scale > 0 ? scale * v->strengths[type][r] : 0;
  }
  EACH(r, v->rivers) weights[r] = 1;
  cluster(v->points, weights, v->rivers, quads, classes, v->centres, v->class_of);
  EACH(r, v->rivers) sizes[v->class_of[r]]++;
  EACH(c, classes)
    v->class_scales[c] = sizes[c] > 0 ? __builtin_sqrtf((float)v->rivers / sizes[c]) : 0;
}

/* A type's point is its mean strength on each class, and the mean of that strength's cube. */
static void find_buckets(survey *v, const holdem_game *game, int32_t player) {
  const int32_t classes = game->river_classes, quads = classes / 2;
  float weights[MOST_TYPES];
  EACH(type, v->types) {
    float *point = (float *)(v->points + type * quads), total = v->totals[player][type];
    EACH(i, 2 * classes) point[i] = 0;
    EACH(r, total > 0 ? v->rivers : 0) {
      const int32_t c = v->class_of[r];
      const float x = v->strengths[type][r],
                  chance = v->left[player][type][r] / total * v->class_scales[c];
      point[c] += chance * x, point[classes + c] += chance * 1.5f * x * x * x;
    }
    /* A rare type needs a fitting bucket too: it may be the one that is asked about. */
    weights[type] = __builtin_sqrtf(total);
  }
  cluster(v->points, weights, v->types, quads, game->buckets, v->centres, v->bucket_of[player]);
  v->bucket_of[player][NO_TYPE] = (uint8_t)game->buckets;
}

/* Both players' chances hold the class's own, so each is divided by its square root. */
static void find_transitions(const survey *v, const holdem_game *game, int32_t player,
                             transitions *out) {
  const int32_t bands = game->bands, quads = game->river_classes / LANES * bands;
  float totals[HOLDEM_MAX_BUCKETS] = {0};
  EACH(type, v->types) totals[v->bucket_of[player][type]] += v->totals[player][type];
  EACH(type, v->types)
    EACH(r, v->totals[player][type] > 0 ? v->rivers : 0) {
      const int32_t bucket = v->bucket_of[player][type], c = v->class_of[r];
      out->chances[bucket * quads + c / LANES * bands + band_of(v, type, r, bands)][c % LANES] +=
          v->left[player][type][r] / totals[bucket] * v->class_scales[c];
    }
  uint16_t kept = 0;
  EACH(bucket, game->buckets) {
    EACH(place, quads) {
      const quad chances = out->chances[bucket * quads + place];
      if (sum_of(chances) > 0) out->chances[kept] = chances, out->places[kept++] = (uint16_t)place;
    }
    out->ends[bucket] = kept;
  }
}

static void fill_buckets(const holdem_solver *s, survey *v, bucketing *b) {
  find_types(s, b, v);
  find_strengths(v);
  find_river_classes(v, s->game.river_classes);
  EACH(p, 2) {
    find_buckets(v, &s->game, p);
    find_transitions(v, &s->game, p, &b->rivers[p]);
    EACH(m, b->turn_count)
      EACH(i, s->first.ladder.counts[p])
        b->bucket_of[m][p][i] = v->bucket_of[p][v->type_of[m][p][i]];
  }
  meet_buckets(s, v, b);
  meet_bands(s, v, b);
}

static void lay_out_turns(holdem_solver *s, bucketing b, survey *v, arena *memory) {
  const holdem_game *game = &s->game;
  const int32_t is_flop = game->board_count == 3;
  const int32_t quads = game->buckets / LANES,
                river_quads = game->river_classes / LANES * game->bands;
  stage turn = {.kind = BUCKETS, .street = &s->streets[1], .quads = {quads, quads}};
  stage river = {
      .kind = BANDS, .street = &s->streets[1 + is_flop], .quads = {river_quads, river_quads}};
  turn.next = TAKE(memory, stage, 1), turn.bucketing = river.bucketing = TAKE(memory, bucketing, 1);
  EACH(p, 2) {
    EACH(m, b.turn_count) b.bucket_of[m][p] = TAKE(memory, uint8_t, s->first.ladder.counts[p]);
    b.rivers[p].chances = TAKE(memory, quad, game->buckets * river_quads);
    b.rivers[p].places = TAKE(memory, uint16_t, game->buckets *river_quads);
    b.buckets[p].masses = TAKE(memory, quad, game->buckets * quads);
    b.buckets[p].edges = TAKE(memory, quad, game->buckets * quads);
    b.bands[p].masses = TAKE(memory, quad, game->bands * river_quads);
    b.bands[p].edges = TAKE(memory, quad, game->bands * river_quads);
  }
  /* When the turn is out already, its buckets lead straight to the river. */
  if (is_flop) take_storage(&turn, memory);
  take_storage(&river, memory);
  if (!memory->base) return;
  fill_buckets(s, v, &b);
  *turn.bucketing = b, *turn.next = river, s->first.next[s->first.next_count++] = turn;
}

void lay_out_buckets(holdem_solver *s, arena *memory) {
  const holdem_game *game = &s->game;
  survey *v = TAKE(memory, survey, 1);
  s->first.next = TAKE(memory, stage, 2 * RANKS);
  if (game->board_count == 4) {
    lay_out_turns(s, (bucketing){.turns = {game->board[3]}, .turn_count = 1}, v, memory);
    return;
  }
  EACH(rank, RANKS)
    EACH(is_third, 2) {
      bucketing b = {0};
      for (int32_t card = rank * SUITS; card < (rank + 1) * SUITS; card++)
        if (!(card_sets[card].mask & board_mask(game)) &&
            (on_the_flop(game, card % SUITS) > 1) == is_third)
          b.turns[b.turn_count++] = card;
      if (b.turn_count) lay_out_turns(s, b, v, memory);
    }
}
