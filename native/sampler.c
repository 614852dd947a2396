#include "sampler.h"

enum {
  /* A chunk gives up after this many collisions for each trial it was asked for. */
  COLLISIONS_PER_TRIAL = 256,
  /* A number of this many bits times a count of cards fits in 32. It gives two cards, and then no
   * outcome's chance is off by more than 1 part in 25,000. */
  DRAW_BITS = 26,
};

static void assign_columns(sampler *s) {
  const holdem_matchup *matchup = s->matchup;
  int32_t next = 0;
  for (range_kind kind = WEIGHTED; kind <= ANY_TWO; kind++) {
    s->weighted_columns = next;
    for (int32_t player = 0; player < matchup->players; player++)
      if (matchup->ranges[player].kind == kind) {
        s->first_column[player] = next;
        next += 2;
      }
  }
  s->hole_columns = next;
}

static void start_chunk(sampler *s) {
  int32_t left = s->trials - s->chunk * HOLDEM_CHUNK_TRIALS;
  s->trials_left = left < HOLDEM_CHUNK_TRIALS ? left : HOLDEM_CHUNK_TRIALS;
  s->collisions_left = s->trials_left * COLLISIONS_PER_TRIAL;
  s->g = open_stream(s->seed, (uint32_t)s->chunk++);
  for (int32_t lane = 0; lane < 4; lane++) {
    s->lanes.a[lane] = next_random(&s->g);
    s->lanes.b[lane] = next_random(&s->g);
    s->lanes.c[lane] = next_random(&s->g);
    s->lanes.counter[lane] = 1;
  }
}

/* Draws every weighted range afresh, and fails if any two collide. Redrawing only the later of
 * the two would favour the earlier player's holdings. */
static inline int32_t draw_ranges_once(sampler *s, generator *g, int32_t trial) {
  const holdem_matchup *matchup = s->matchup;
  uint64_t used = 0;
  for (int32_t player = 0; player < matchup->players; player++) {
    if (matchup->ranges[player].kind != WEIGHTED) continue;
    const uint8_t *cards = holding_cards[draw_holding(&matchup->ranges[player], g)];
    uint64_t mask = UINT64_C(1) << cards[0] | UINT64_C(1) << cards[1];
    if (mask & used) return 0;
    used |= mask;
    s->cards[s->first_column[player]].of[trial] = matchup->places[cards[0]];
    s->cards[s->first_column[player] + 1].of[trial] = matchup->places[cards[1]];
  }
  return 1;
}

/* Returns how many trials could be dealt. */
static int32_t draw_ranges(sampler *s, int32_t trials) {
  generator g = s->g;
  int32_t trial = 0;
  while (trial < trials && s->collisions_left) {
    if (draw_ranges_once(s, &g, trial)) trial++;
    else s->collisions_left--;
  }
  s->g = g;
  return trial;
}

/* Fills two columns with places among the cards that earlier columns leave. */
static void draw_places(sampler *s, int32_t first) {
  uint32_t left = (uint32_t)(s->matchup->deck_count - first);
  u32x4 a = s->lanes.a, b = s->lanes.b, c = s->lanes.c, counter = s->lanes.counter;
  for (int32_t group = 0; group < GROUPS; group++) {
    u32x4 one = {0}, two = {0};
#pragma clang loop unroll(full)
    for (uint32_t byte = 0; byte < 4; byte++) {
      u32x4 bits;
      SFC32_STEP(bits, a, b, c, counter);
      bits = (bits >> (32 - DRAW_BITS)) * left;
      one |= bits >> DRAW_BITS << 8 * byte;
      bits = (bits & ((1u << DRAW_BITS) - 1)) * (left - 1);
      two |= bits >> DRAW_BITS << 8 * byte;
    }
    s->cards[first].groups[group] = (i8x16)one;
    if (first + 1 < MOST_COLUMNS) s->cards[first + 1].groups[group] = (i8x16)two;
  }
  s->lanes.a = a, s->lanes.b = b, s->lanes.c = c, s->lanes.counter = counter;
}

/* A Lehmer code names each card by its place among those not yet dealt, so any code is a deal with
 * no card repeated. The ranges' cards are encoded, the rest are drawn as code, and all are decoded.
 * A true comparison is -1 in each lane. */
static void deal_rest(sampler *s) {
  int32_t columns = s->hole_columns + s->matchup->to_come;
  column *cards = s->cards;
  for (int32_t j = 0; j < s->weighted_columns; j++)
    for (int32_t i = j + 1; i < s->weighted_columns; i++)
      for (int32_t g = 0; g < GROUPS; g++)
        cards[i].groups[g] += cards[i].groups[g] > cards[j].groups[g];
  for (int32_t i = s->weighted_columns; i < columns; i += 2) draw_places(s, i);
  for (int32_t i = columns - 1; i > 0; i--) {
    column decoded = cards[i];
    for (int32_t j = i - 1; j >= 0; j--)
      for (int32_t g = 0; g < GROUPS; g++)
        decoded.groups[g] -= decoded.groups[g] >= cards[j].groups[g];
    cards[i] = decoded;
  }
}

static inline void sum_boards_of(sampler *s, int32_t trials, int32_t to_come) {
  const cardset *deck = s->matchup->deck;
  const column *cards = s->cards + s->hole_columns;
  u64x2 known = {s->matchup->board.key, s->matchup->board.mask};
  for (int32_t t = 0; t < trials; t++) {
    u64x2 board = known;
    for (int32_t i = 0; i < to_come; i++) {
      u64x2 card;
      __builtin_memcpy(&card, &deck[cards[i].of[t]], sizeof card);
      board += card;
    }
    s->boards[t].vector = board;
  }
}

/* Each constant count gets its own unrolled loop. */
static void sum_boards(sampler *s, int32_t trials) {
  switch (s->matchup->to_come) {
    case 5: sum_boards_of(s, trials, 5); break;
    case 2: sum_boards_of(s, trials, 2); break;
    case 1: sum_boards_of(s, trials, 1); break;
    default: sum_boards_of(s, trials, s->matchup->to_come);
  }
}

static void score_player(sampler *s, int32_t player, int32_t trials) {
  const live_range *range = &s->matchup->ranges[player];
  uint16_t *values = s->values[player].of;
  if (range->kind == CERTAIN) {
    cardset hole = holding_set(range->holdings[0]);
    for (int32_t t = 0; t < trials; t++) values[t] = value_of(join(s->boards[t].set, hole));
    return;
  }
  const cardset *deck = s->matchup->deck;
  const column *cards = s->cards + s->first_column[player];
  for (int32_t t = 0; t < trials; t++)
    values[t] = value_of(join(s->boards[t].set, join(deck[cards[0].of[t]], deck[cards[1].of[t]])));
}

void start_sampler(sampler *s, const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                   int32_t first_chunk, int32_t end_chunk) {
  s->matchup = matchup;
  s->seed = seed;
  s->trials = trials;
  s->chunk = first_chunk;
  s->end_chunk = end_chunk;
  assign_columns(s);
}

int32_t next_batch(sampler *s) {
  int32_t batch = 0;
  while (!batch) {
    if (!s->trials_left || !s->collisions_left) {
      if (s->chunk >= s->end_chunk) return 0;
      start_chunk(s);
    }
    batch = s->trials_left < BATCH ? s->trials_left : BATCH;
    if (s->weighted_columns) batch = draw_ranges(s, batch);
  }
  s->trials_left -= batch;
  deal_rest(s);
  sum_boards(s, batch);
  for (int32_t player = 0; player < s->matchup->players; player++) score_player(s, player, batch);
  return batch;
}
