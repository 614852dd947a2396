/* One-response lookahead: each opponent answers player 0's action from their own sampled holding,
 * and the hand is then valued against those who continue. */
#include "maths.h"
#include "sampler.h"

enum { COUNT, CONTESTED, RESULT, RESULT_SQUARED, POT, WON, BRANCH_FIELDS };

typedef struct {
  int32_t players;
  int32_t holdings[HOLDEM_MAX_PLAYERS], values[HOLDEM_MAX_PLAYERS];
  /* Shared by all the lines, so that their differences are measured with less noise. */
  double luck[HOLDEM_MAX_PLAYERS];
} deal;

/* Every chip between two levels of stake. */
static inline double layer(const holdem_line *line, const double *stakes, int32_t players,
                           double from, double to) {
  double chips = from == 0 ? line->dead_money : 0;
  for (int32_t p = 0; p < players; p++) chips += clamp(stakes[p], from, to) - from;
  for (const double *folded = line->folded_stakes; *folded > 0; folded++)
    chips += clamp(*folded, from, to) - from;
  return chips;
}

/* What player 0 takes from the main pot and each side pot, unmatched chips included. */
static inline double payoffs(const holdem_line *line, const deal *d, const double *stakes,
                             uint32_t rivals) {
  double level = 0, taken = 0;
  uint32_t tied = 0;
  for (; rivals; rivals &= rivals - 1) {
    int32_t p = __builtin_ctz(rivals);
    level = most(level, d->values[p] > d->values[0] ? stakes[p] : 0);
    tied |= (uint32_t)(d->values[p] == d->values[0]) << p;
  }
  while (level < stakes[0]) {
    double next = stakes[0], ways = 1;
    for (uint32_t rest = tied; rest; rest &= rest - 1) {
      double stake = stakes[__builtin_ctz(rest)];
      if (stake > level) next = least(next, stake), ways++;
    }
    taken += layer(line, stakes, d->players, level, next) / ways;
    level = next;
  }
  return taken;
}

static inline double whole(double x) { return __builtin_floor(x + 0.5); }

/* After a raise, only those who would have raised themselves go on, and those already all-in. */
static void play_line(const holdem_line *line, const deal *d, double *tally) {
  double stakes[HOLDEM_MAX_PLAYERS], raised_to = 0, *answers = tally + 2 * BRANCH_FIELDS - 2;
  uint32_t rivals = 0, callers = 0;
  int32_t is_called = 0;
  for (int32_t p = 1; p < d->players; p++) {
    const double *rows = line->answers[p][is_called];
    double folds = rows ? rows[d->holdings[p]] : 0;
    double raises = rows ? rows[HOLDEM_HOLDINGS + d->holdings[p]] : 0;
    stakes[p] = line->stakes[p];
    if (d->luck[p] >= 1 - raises) {
      answers[2 * p + 1]++;
      if (raised_to == 0) raised_to = line->raise_stakes[p];
      stakes[p] = least(raised_to, line->raise_stakes[p]);
      rivals |= 1u << p;
    } else if (d->luck[p] < folds) {
      answers[2 * p]++;
    } else if (line->is_call_all_in[p] || raised_to == 0) {
      stakes[p] = line->call_stakes[p];
      is_called |= stakes[p] > line->stakes[p];
      if (line->is_call_all_in[p]) rivals |= 1u << p;
      else callers |= 1u << p;
    }
  }
  stakes[0] = raised_to > 0 ? least(raised_to, line->raise_stakes[0]) : line->stakes[0];
  if (raised_to > 0) tally += BRANCH_FIELDS;
  else rivals |= callers;

  double result = whole((payoffs(line, d, stakes, rivals) - stakes[0]) / line->unit);
  tally[COUNT]++;
  tally[RESULT] += result;
  tally[RESULT_SQUARED] += result * result;
  if (!rivals) return;
  double matched = 0;
  for (; rivals; rivals &= rivals - 1) matched = most(matched, stakes[__builtin_ctz(rivals)]);
  tally[CONTESTED]++;
  tally[POT] += whole(layer(line, stakes, d->players, 0, least(matched, stakes[0])) / line->unit);
  tally[WON] += result + whole(least(matched, stakes[0]) / line->unit);
}

static int32_t holding_dealt(const sampler *s, int32_t player, int32_t trial) {
  const holdem_matchup *matchup = s->matchup;
  if (matchup->ranges[player].kind == CERTAIN) return matchup->ranges[player].holdings[0];
  const column *cards = s->cards + s->first_column[player];
  return holding_of(matchup->cards[cards[0].of[trial]], matchup->cards[cards[1].of[trial]]);
}

void holdem_lookahead(const holdem_matchup *matchup, const holdem_line *lines, int32_t line_count,
                      uint32_t seed, int32_t trials, int32_t first_chunk, int32_t end_chunk,
                      double *tally) {
  deal d = {.players = matchup->players};
  int32_t width = HOLDEM_LINE_FIELDS + 2 * (d.players - 1);
  sampler s = {0};
  start_sampler(&s, matchup, seed, trials, first_chunk, end_chunk);
  for (int32_t batch; (batch = next_batch(&s));)
    for (int32_t t = 0; t < batch; t++) {
      d.values[0] = s.values[0].of[t];
      for (int32_t p = 1; p < d.players; p++) {
        d.values[p] = s.values[p].of[t];
        d.holdings[p] = holding_dealt(&s, p, t);
        d.luck[p] = next_random(&s.g) * (1 / 4294967296.0);
      }
      for (int32_t l = 0; l < line_count; l++) play_line(&lines[l], &d, tally + l * width);
    }
}
