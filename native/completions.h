/* Counts who wins over every way to complete the board, without dealing the boards.
 *
 * Were there no flushes, only ranks would matter, and the 1.7 million boards of a heads-up deal
 * would be 6,175 sets of ranks, each with a number of ways to be dealt. A board has three cards of
 * at most one suit, so each suit's flushes can then be put right with no regard to the others. */
#ifndef HOLDEM_COMPLETIONS_H
#define HOLDEM_COMPLETIONS_H

#include "evaluator.h"

enum { FLUSH_CARDS = 5 };

/* A deal with its suits forgotten. */
typedef struct {
  int32_t players, to_come;
  /* The rank counts of each player's holding and the board together. */
  uint32_t keys[HOLDEM_MAX_PLAYERS];
  /* How many cards of each rank may still come. */
  int32_t supply[RANKS];
} rank_deal;

/* Where one suit's cards lie in that deal, one bit for each rank. `held` includes the board. */
typedef struct {
  uint32_t held[HOLDEM_MAX_PLAYERS];
  uint32_t to_be_had;
} suit_deal;

/* In both, `boards` has an entry for each set of winners, one bit for each player. */

/* Adds every board to those who would win if flushes did not count. */
void count_without_flushes(const rank_deal *deal, int32_t *boards);

/* Moves each board that gives someone a flush in this suit to those who really win it. */
void correct_for_flushes(const rank_deal *deal, const suit_deal *suit, int32_t *boards);

#endif
