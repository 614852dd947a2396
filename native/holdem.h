/* The kernel's whole surface. Freestanding: the caller owns every buffer and checks every
 * argument.
 *
 * A card is rank * 4 + suit, from the deuce of clubs (0) to the ace of spades (51). The holding
 * of cards a < b has the index b * (b - 1) / 2 + a. A range is one weight for each holding. */
#ifndef HOLDEM_H
#define HOLDEM_H

#include <stdint.h>

#ifdef _WIN32
#define HOLDEM_API __declspec(dllexport)
#else
#define HOLDEM_API __attribute__((visibility("default")))
#endif

#define HOLDEM_CARDS 52
#define HOLDEM_HOLDINGS 1326
#define HOLDEM_MAX_PLAYERS 10
#define HOLDEM_CATEGORY_SHIFT 12
#define HOLDEM_VALUE_LIMIT 36864
#define HOLDEM_CHUNK_TRIALS 2048

/* Fills the evaluator's tables. Call once, before anything else. */
HOLDEM_API void holdem_init(void);

/* The value of the best hand among up to seven distinct cards. Higher wins. The bits from
 * HOLDEM_CATEGORY_SHIFT up hold the category, from high card (0) to straight flush (8). */
HOLDEM_API int32_t holdem_evaluate(const uint8_t *cards, int32_t count);

/* Adds every seven-card hand to counts[value], which has HOLDEM_VALUE_LIMIT entries. */
HOLDEM_API void holdem_census(uint32_t *counts);

/* Writes a uniform shuffle of all the cards. */
HOLDEM_API void holdem_shuffle(uint32_t seed, uint32_t stream, uint8_t *deck);

/* Writes the first numbers of a random stream. */
HOLDEM_API void holdem_random(uint32_t seed, uint32_t stream, uint32_t *numbers, int32_t count);

/* Ranges facing each other on a board: holdem_matchup_size() bytes, aligned to 8. */
typedef struct holdem_matchup holdem_matchup;
HOLDEM_API int32_t holdem_matchup_size(void);

/* `ranges` holds one range after another. Returns the first player who is left without a holding
 * by the board, the dead cards and the other players' certain cards, or -1 when all is well. */
HOLDEM_API int32_t holdem_matchup_prepare(holdem_matchup *matchup, const double *ranges,
                                          int32_t players, const uint8_t *board,
                                          int32_t board_count, const uint8_t *dead,
                                          int32_t dead_count);

/* An upper bound on the showdowns that holdem_enumerate would visit. */
HOLDEM_API double holdem_matchup_showdowns(const holdem_matchup *matchup);

/* Both ways of counting add to a tally of players * players + 1 numbers. Entry
 * player * players + k - 1 is the weight of the showdowns in which that player was one of k
 * winners; the last is the weight of all showdowns. */

/* Visits every deal, and returns how many there were. */
HOLDEM_API double holdem_enumerate(const holdem_matchup *matchup, double *tally);

/* Samples chunks first_chunk to end_chunk - 1 of a budget of `trials`, each from its own stream.
 * Where ranges collide on nearly every deal, a chunk stops short of its trials. */
HOLDEM_API void holdem_sample(const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                              int32_t first_chunk, int32_t end_chunk, double *tally);

#endif
