/* Sampled equity. */
#include "sampler.h"

static void count_winners(const sampler *s, int32_t trials, uint32_t *by_winners) {
  int32_t players = s->matchup->players;
  scores winners;
  for (int32_t g = 0; g < BATCH / 8; g++) {
    u16x8 best = s->values[0].groups[g], bits = {0};
    for (int32_t p = 1; p < players; p++)
      best = __builtin_elementwise_max(best, s->values[p].groups[g]);
    for (int32_t p = players - 1; p >= 0; p--)
      bits += bits - (u16x8)(s->values[p].groups[g] == best);
    winners.groups[g] = bits;
  }
  for (int32_t t = 0; t < trials; t++) by_winners[winners.of[t]]++;
}

void holdem_sample(const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                   int32_t first_chunk, int32_t end_chunk, double *tally) {
  uint32_t by_winners[1 << HOLDEM_MAX_PLAYERS] = {0};
  sampler s = {0};
  start_sampler(&s, matchup, seed, trials, first_chunk, end_chunk);
  for (int32_t batch; (batch = next_batch(&s));) count_winners(&s, batch, by_winners);
  for (uint32_t winners = 1; winners < 1u << matchup->players; winners++)
    credit(tally, matchup->players, winners, by_winners[winners]);
}
