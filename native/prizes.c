/* The independent chip model (Malmuth and Harville): each place goes to one of the players who are
 * not yet placed, with chances in proportion to their stacks. */
#include "holdem.h"

void holdem_prize_equities(const double *stacks, int32_t players, const double *prizes,
                           int32_t places, double *equities) {
  /* For each set of players, the chance that they take the first places. */
  double chances[1 << HOLDEM_MAX_PLAYERS];
  for (int32_t placed = 0; placed < 1 << players; placed++) chances[placed] = !placed;
  for (int32_t placed = 0; placed < 1 << players; placed++) {
    const int32_t place = __builtin_popcount((uint32_t)placed);
    if (place >= places) continue;
    double rest = 0;
    for (int32_t p = 0; p < players; p++) rest += placed >> p & 1 ? 0 : stacks[p];
    for (int32_t p = 0; p < players; p++) {
      if (placed >> p & 1) continue;
      const double chance = chances[placed] * stacks[p] / rest;
      chances[placed | 1 << p] += chance;
      equities[p] += chance * prizes[place];
    }
  }
}
