/* What a pot is worth to each class of hand, when the betting before the flop is over. Card removal
 * is counted between each two players. */
#include "maths.h"
#include "preflop.h"

enum { RANKS = 13, BLOCK = 11, HOLDINGS_LEFT = 1225 };

/* A holding with less of a range's weight than this is left out, which makes most ranges sparse. */
#define NEGLIGIBLE 2e-5f
/* That of the best 4% of hands, the tightest range that multiway pots were fitted to. */
#define MOST_STRENGTH 0.25
#define LEAST_REALISED 0.05f

static int32_t holdings_of(int32_t class) {
  int32_t a = class / RANKS, b = class % RANKS;
  return a == b ? 6 : a > b ? 4 : 12;
}

static int32_t cards_of_rank(int32_t class, int32_t rank) {
  return (class / RANKS == rank) + (class % RANKS == rank);
}

/* The holdings of class g that share no card with one of class h. */
static int32_t holdings_left(int32_t g, int32_t h) {
  int32_t shared = cards_of_rank(g, h / RANKS) + cards_of_rank(g, h % RANKS);
  return holdings_of(g) - holdings_of(g) * shared / 4 + (g == h);
}

void fill_class_tables(class_tables *tables, const holdem_preflop_game *game) {
  const double *equity = game->equities;
  EACH(h, CLASSES) {
    tables->holdings.at[h] = (float)holdings_of(h);
    tables->wins[h].at[h] = 0.5f * (float)holdings_left(h, h);
    EACH(g, h) {
      tables->wins[g].at[h] = (float)(*equity * holdings_left(g, h));
      tables->wins[h].at[g] = (float)((1 - *equity++) * holdings_left(h, g));
    }
  }
  EACH(h, CLASSES) {
    float wins = 0;
    EACH(g, CLASSES) wins += tables->wins[g].at[h];
    tables->strength.at[h] = (wins / (float)HOLDINGS_LEFT - 0.5f) * tables->holdings.at[h];
  }
  const double *lift = game->multiway;
  EACH(field, HOLDEM_MULTIWAY_FIELDS) EACH(term, HOLDEM_MULTIWAY_TERMS) {
    EACH(h, CLASSES) tables->multiway[field][term].at[h] = (float)*lift++;
  }
  const double *weight = game->realisation;
  EACH(situation, SITUATIONS) EACH(knot, HOLDEM_DEPTH_KNOTS) EACH(term, HOLDEM_REALISATION_TERMS) {
    class_row *row = &tables->realisation[situation][knot][term];
    EACH(k, game->pattern_count) {
      EACH(h, CLASSES) row->at[h] += (float)(*weight * game->patterns[k * CLASSES + h]);
      weight++;
    }
  }
}

/* The classes are a 13 by 13 square. Each of its lines is taken as four quads, which run a little
 * into the next line. */
float weigh_range(const class_tables *tables, class_range *range) {
  class_row held;
  quad sums = spread(0);
  EACH_QUAD(i) sums += held.quads[i] = range->weights.quads[i] * tables->holdings.quads[i];
  float total = sum_of(sums), scale = 1 / total;

  union {
    quad quads[4];
    float at[16];
  } with_card = {0};
  float by_line[16] = {0};
  EACH(a, RANKS) {
    const quad *line = (const quad *)&held.at[a * RANKS];
    EACH(i, 4) with_card.quads[i] += line[i];
    by_line[a] = sum_of(line[0] + line[1] + line[2]) + line[3][0];
  }
  EACH(i, 4) with_card.quads[i] = (with_card.quads[i] + ((quad *)by_line)[i]) * (scale / 4);
  EACH_QUAD(i) range->weights.quads[i] *= scale;
  EACH(a, RANKS) {
    const quad *own = (const quad *)&range->weights.at[a * RANKS];
    quad *line = (quad *)&range->possible.at[a * RANKS];
    EACH(i, 4) line[i] = (1 - with_card.at[a]) - with_card.quads[i] + own[i];
  }
  for (int32_t h = CLASSES; h < CLASS_QUADS * LANES; h++) range->possible.at[h] = 1;
  range->has_equity = 0;
  return total;
}

static float mean_of(const class_row *row, const class_row *weights) {
  quad sums = spread(0);
  EACH_QUAD(i) sums += row->quads[i] * weights->quads[i];
  return sum_of(sums);
}

static const class_row *equity_against(const class_tables *tables, class_range *range) {
  if (range->has_equity) return &range->equity;
  int32_t kept[CLASSES + 1], count = 0;
  EACH(g, CLASSES) {
    kept[count] = g;
    count += range->weights.at[g] > NEGLIGIBLE;
  }
  float left_out = 1;
  EACH(k, count) left_out -= range->weights.at[kept[k]] * tables->holdings.at[kept[k]];
  for (int32_t first = 0; first < CLASS_QUADS; first += BLOCK) {
    quad wins[BLOCK] = {0};
    EACH(k, count) {
      const quad *line = &tables->wins[kept[k]].quads[first];
      quad weight = spread(range->weights.at[kept[k]]);
#pragma clang loop unroll(full)
      for (int32_t i = 0; i < BLOCK; i++) wins[i] += weight * line[i];
    }
    EACH(i, BLOCK) {
      quad equity = wins[i] / (range->possible.quads[first + i] * (1 - left_out));
      range->equity.quads[first + i] = at_least(equity, spread(0.01f));
    }
  }
  range->strength = (float)clamp(mean_of(&tables->strength, &range->weights), 0, MOST_STRENGTH);
  range->has_equity = 1;
  return &range->equity;
}

/* The odds of losing to each opponent add up (Luce's rule). That is then corrected, by class, along
 * the line from where the opponents would be independent. Strong ranges hold each other's cards, so
 * the correction goes with the mean of their strengths, its square, and their variance. */
static void plain_share(const class_tables *tables, class_range *const *ranges, int32_t rivals,
                        class_row *share) {
  int32_t count = __builtin_popcount((uint32_t)rivals);
  *share = *equity_against(tables, ranges[__builtin_ctz((uint32_t)rivals)]);
  if (count == 1) return;
  class_row independent = *share;
  EACH_PLAYER(q, rivals & (rivals - 1)) {
    const class_row *equity = equity_against(tables, ranges[q]);
    EACH_QUAD(i) {
      quad u = share->quads[i], v = equity->quads[i];
      share->quads[i] = u * v / (u + v - u * v);
      independent.quads[i] *= v;
    }
  }
  float mean = 0, square = 0;
  EACH_PLAYER(q, rivals) {
    mean += ranges[q]->strength / (float)count;
    square += ranges[q]->strength * ranges[q]->strength / (float)count;
  }
  int32_t field = count - 2 < HOLDEM_MULTIWAY_FIELDS ? count - 2 : HOLDEM_MULTIWAY_FIELDS - 1;
  const class_row *terms = tables->multiway[field];
  EACH_QUAD(i) {
    quad lift = terms[0].quads[i] + mean * (terms[1].quads[i] + mean * terms[2].quads[i]) +
                (square - mean * mean) * terms[3].quads[i];
    share->quads[i] += at_least(lift, spread(-1)) * (share->quads[i] - independent.quads[i]);
  }
}

/* Adds how much of its equity against one opponent each class realises. Knot k
 * is at a stack-to-pot ratio of 2 ^ (k + 1) - 1. All-in, every hand realises just its equity. */
static void realise(const class_tables *tables, int32_t situation, float stack_to_pot,
                    const class_row *equity, float range_equity, class_row *sum) {
  float depth = (float)least(logarithm(1 + stack_to_pot) / LN_2, HOLDEM_DEPTH_KNOTS);
  int32_t knot = depth < HOLDEM_DEPTH_KNOTS ? (int32_t)depth : HOLDEM_DEPTH_KNOTS - 1;
  float upper = depth - (float)knot, lower = knot ? 1 - upper : 0;
  float lead = (float)clamp(range_equity - 0.5f, -0.15, 0.15);
  const class_row *high = tables->realisation[situation][knot];
  const class_row *low = tables->realisation[situation][knot ? knot - 1 : 0];
  EACH_QUAD(i) {
    quad x = equity->quads[i] - 0.5f;
#define AT(t) (t[0].quads[i] + x * (t[1].quads[i] + x * t[2].quads[i]) + lead * t[3].quads[i])
    sum->quads[i] += at_least(1 + lower * AT(low) + upper * AT(high), spread(LEAST_REALISED));
#undef AT
  }
}

/* Each contender's share of a pot by class, and its mean. The means add up to 1. */
static void share_pot(const class_tables *tables, const holdem_preflop_game *game, int32_t node,
                      class_range *const *ranges, int32_t contenders, class_row *shares,
                      float *means) {
  const holdem_preflop_node *n = &game->nodes[node];
  const float *stacks = game->stacks_to_pot + node * game->players;
  float total = 0;
  EACH_PLAYER(p, contenders) {
    int32_t rivals = contenders & ~(1 << p);
    class_row dealt;
    EACH_QUAD(i) dealt.quads[i] = ranges[p]->weights.quads[i] * tables->holdings.quads[i];
    EACH_PLAYER(q, rivals) EACH_QUAD(i) dealt.quads[i] *= ranges[q]->possible.quads[i];
    quad sums = spread(0);
    EACH_QUAD(i) sums += dealt.quads[i];
    float scale = 1 / sum_of(sums);

    plain_share(tables, ranges, rivals, &shares[p]);
    class_row ratios = {0};
    float all_in = 0;
    EACH_PLAYER(q, rivals) {
      float stack = stacks[p] < stacks[q] ? stacks[p] : stacks[q];
      int32_t situation = n->pot_type * 4 + (p == n->aggressor) * 2 + (p > q);
      const class_row *equity = &ranges[q]->equity;
      if (stack > 0)
        realise(tables, situation, stack, equity, scale * mean_of(equity, &dealt), &ratios);
      else all_in++;
    }
    float each = 1 / (float)__builtin_popcount((uint32_t)rivals);
    EACH_QUAD(i) shares[p].quads[i] *= (ratios.quads[i] + all_in) * each;
    total += means[p] = scale * mean_of(&shares[p], &dealt);
  }
  EACH_PLAYER(p, contenders) {
    means[p] /= total;
    EACH_QUAD(i) shares[p].quads[i] *= 1 / total;
  }
}

void pay_terminal(const class_tables *tables, const holdem_preflop_game *game, int32_t node,
                  class_range *const *ranges, class_values *values) {
  const holdem_preflop_node *n = &game->nodes[node];
  EACH(p, game->players) values->flat[p] = game->payoffs[node * game->players + p];
  class_row shares[SEATS];
  float means[SEATS];
  int32_t contenders = 0, paid = 0;
  EACH(k, n->count) {
    holdem_claim claim = game->claims[n->first + k];
    if (claim.contenders != contenders)
      share_pot(tables, game, node, ranges, contenders = claim.contenders, shares, means);
    int32_t p = claim.player;
    class_row *row = &values->rows[p];
    if (p != claim.winner) {
      values->flat[p] += claim.amount * means[claim.winner];
      continue;
    }
    if (!(paid >> p & 1)) EACH_QUAD(i) row->quads[i] = spread(values->flat[p]);
    paid |= 1 << p;
    EACH_QUAD(i) row->quads[i] += claim.amount * shares[p].quads[i];
  }
}
