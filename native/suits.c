/* Where renaming the suits changes nothing, one card is solved for all that it could be renamed to.
 */
#include "solver.h"

enum { WAYS = 24 };
/* Two bits for each suit's new name. The first leaves them as they are. */
static const uint8_t NAMES[WAYS] = {0xE4, 0xB4, 0xD8, 0x78, 0x9C, 0x6C, 0xE1, 0xB1,
                                    0xC9, 0x39, 0x8D, 0x2D, 0xD2, 0x72, 0xC6, 0x36,
                                    0x4E, 0x1E, 0x93, 0x63, 0x87, 0x27, 0x4B, 0x1B};

#define EACH_WAY(way, all)                                                                         \
  EACH(way, WAYS)                                                                                  \
    if ((all) >> way & 1)

int32_t renamed(int32_t way, int32_t card) {
  return (card & ~3) | (NAMES[way] >> 2 * (card & 3) & 3);
}

static int32_t is_row_kept(int32_t way, uint64_t board, const double *row) {
  EACH_HOLDING(h) {
    int32_t image =
        holding_of(renamed(way, holding_cards[h][0]), renamed(way, holding_cards[h][1]));
    if (!(holding_set(h).mask & board) && row[h] != row[image]) return 0;
  }
  return 1;
}

static int32_t is_game_kept(int32_t way, const holdem_game *game) {
  const uint64_t board = board_mask(game);
  EACH(i, game->board_count)
    if (!(card_sets[renamed(way, game->board[i])].mask & board)) return 0;
  EACH(player, 2)
    if (!is_row_kept(way, board, game->ranges[player])) return 0;
  EACH(n, game->street_count) {
    const holdem_node *node = game->nodes + n;
    EACH(a, node->lock ? node->children : 0)
      if (!is_row_kept(way, board, node->lock + a * HOLDEM_HOLDINGS)) return 0;
  }
  return 1;
}

symmetries symmetries_of(const holdem_game *game) {
  symmetries found = 1;
  for (int32_t way = 1; way < WAYS; way++) found |= (symmetries)is_game_kept(way, game) << way;
  return found;
}

symmetries keeping(symmetries all, int32_t card) {
  symmetries kept = 0;
  EACH_WAY(way, all) kept |= (symmetries)(renamed(way, card) == card) << way;
  return kept;
}

int32_t copies_of(symmetries all, int32_t card) {
  uint32_t suits = 0;
  EACH_WAY(way, all) suits |= 1u << (renamed(way, card) & 3);
  return __builtin_ctz(suits) == (card & 3) ? __builtin_popcount(suits) : 0;
}

void find_orbits(const ladder *rungs, symmetries all) {
  EACH(player, 2) {
    const column *columns = rungs->columns[player];
    uint16_t place_of[HOLDEM_HOLDINGS];
    EACH(i, rungs->counts[player])
      place_of[holding_of(columns[i].low, columns[i].high)] = (uint16_t)i;
    EACH(i, rungs->counts[player]) {
      uint16_t first = (uint16_t)i;
      EACH_WAY(way, all) {
        int32_t image = holding_of(renamed(way, columns[i].low), renamed(way, columns[i].high));
        if (place_of[image] < first) first = place_of[image];
      }
      rungs->orbits[player][i] = first;
    }
  }
}

/* A holding's value over the cards that one stands for is the mean of its renamings' on that one.
 */
void average_orbits(const ladder *rungs, int32_t player, quad *row) {
  const uint16_t *orbits = rungs->orbits[player];
  if (!orbits) return;
  float *values = (float *)row, totals[MOST_COLUMNS], sizes[MOST_COLUMNS];
  const int32_t count = rungs->counts[player];
  EACH(i, count) totals[i] = sizes[i] = 0;
  EACH(i, count) totals[orbits[i]] += values[i], sizes[orbits[i]] += 1;
  EACH(i, count) values[i] = totals[orbits[i]] / sizes[orbits[i]];
}
