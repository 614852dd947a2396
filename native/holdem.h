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
#define HOLDEM_CLASSES 169
#define HOLDEM_STANDING_ROWS 5
#define HOLDEM_FEATURES 15
#define HOLDEM_PROFILE_FIELDS 11
#define HOLDEM_MAX_HIDDEN 64
#define HOLDEM_KNOTS 4
#define HOLDEM_LINE_FIELDS 12
#define HOLDEM_MAX_CHOICES 12
#define HOLDEM_TERMINAL 2
#define HOLDEM_DEAL 3
#define HOLDEM_MAX_BUCKETS 252
#define HOLDEM_MAX_RIVER_CLASSES 48
#define HOLDEM_MAX_BANDS 64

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

/* Adds each player's mean prize by the independent chip model. Every stack is above 0, and there
 * are no more places than players. */
HOLDEM_API void holdem_prize_equities(const double *stacks, int32_t players, const double *prizes,
                                      int32_t places, double *equities);

/* Ranges facing each other on a board: holdem_matchup_size() bytes, aligned to 8. */
typedef struct holdem_matchup holdem_matchup;
HOLDEM_API int32_t holdem_matchup_size(void);

/* `ranges` holds one range after another. Returns the first player who is left without a holding
 * by the board, the dead cards and the other players' certain cards, or -1 when all is well. */
HOLDEM_API int32_t holdem_matchup_prepare(holdem_matchup *matchup, const double *ranges,
                                          int32_t players, const uint8_t *board,
                                          int32_t board_count, const uint8_t *dead,
                                          int32_t dead_count);

/* About how long holdem_enumerate would take, in evaluations of one hand. */
HOLDEM_API double holdem_enumerate_cost(const holdem_matchup *matchup);

/* Both ways of counting add to a tally of players * players + 1 numbers. Entry
 * player * players + k - 1 is the weight of the showdowns in which that player was one of k
 * winners; the last is the weight of all showdowns. */

/* Counts every deal of holdings and board, and returns how many there were. */
HOLDEM_API double holdem_enumerate(const holdem_matchup *matchup, double *tally);

/* Samples chunks first_chunk to end_chunk - 1 of a budget of `trials`, each from its own stream.
 * Where ranges collide on nearly every deal, a chunk stops short of its trials. */
HOLDEM_API void holdem_sample(const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                              int32_t first_chunk, int32_t end_chunk, double *tally);

/* One action of player 0's, and how each other player answers it. Stakes are chips in the hand. */
typedef struct {
  /* After the action, after calling it, and after raising it (for player 0: after calling that). */
  double stakes[HOLDEM_MAX_PLAYERS], call_stakes[HOLDEM_MAX_PLAYERS];
  double raise_stakes[HOLDEM_MAX_PLAYERS];
  /* Those of the players who have folded, ending with a 0. */
  double folded_stakes[HOLDEM_MAX_PLAYERS];
  double dead_money;
  /* The chips that count as 1 in the tally. */
  double unit;
  /* For each holding, the chance of folding and then of raising: two rows, or null for a player
   * who stays without acting. The second pointer applies once someone has called. */
  const double *answers[HOLDEM_MAX_PLAYERS][2];
  /* Whether a player is all-in once they have called. */
  int32_t is_call_all_in[HOLDEM_MAX_PLAYERS];
} holdem_line;

/* Samples every line on the same deals. Players answer in order. A line's tally is whole numbers:
 * for the trials with no raise and then for those with one, {count, contested, sum of player 0's
 * result, sum of its square, sum of the contested pots, sum of what player 0 won of them};
 * then for each other player {folds, raises}. With a raise, the result is that of calling it. */
HOLDEM_API void holdem_lookahead(const holdem_matchup *matchup, const holdem_line *lines,
                                 int32_t line_count, uint32_t seed, int32_t trials,
                                 int32_t first_chunk, int32_t end_chunk, double *tally);

/* Below, a row is a number for each holding, and a table is several rows one after another. */

/* Every holding ranked on a board and on its runouts: holdem_board_size() bytes, aligned to 8. */
typedef struct holdem_board holdem_board;
HOLDEM_API int32_t holdem_board_size(void);
HOLDEM_API void holdem_board_prepare(holdem_board *board, const uint8_t *cards, int32_t count);

/* A row: 1 where no holding that is left possible is ahead now, and otherwise 0. */
HOLDEM_API void holdem_unbeaten(const holdem_board *board, double *unbeaten);

/* How each holding stands against a range. The rows are its equity; the mean square of its share
 * over the runouts; its chance of ending near the nuts; its share if no card were to come; and how
 * much more of the range's best hands it blocks than of the rest. */
HOLDEM_API void holdem_standing(const holdem_board *board, const double *range, double *standing);

/* Exact equities between two ranges on three to five cards. `equities` is a row for each range,
 * and `by_card` the first range's equity once each card has come. Where there is no deal, 0. */
HOLDEM_API void holdem_range_equities(const uint8_t *cards, int32_t count, const double *ranges,
                                      double *equities, double *by_card);

/* Describes each holding of the range `own` to the postflop network, from its standings against
 * each opponent. `strength` is a row from 0 to 1, and so is `draws`. */
HOLDEM_API void holdem_features(const holdem_board *board, const double *own,
                                const double *const *standings, int32_t opponents, double price,
                                double *features, double *strength, double *draws);

/* How a whole range stands against another: its mean equity, chance of the nuts and swing between
 * runouts, and then the shares of it that are above eight levels of equity. */
HOLDEM_API void holdem_profile(const holdem_board *board, const double *range,
                               const double *standing, double *profile);

/* A layer's weights are a line for each input and then the biases, with a column for each output. */
HOLDEM_API void holdem_layer(const double *weights, const double *in, int32_t inputs,
                             int32_t outputs, int32_t is_rectified, double *out);

/* A network of two hidden layers, run on every holding. It has the weights and the width of each of
 * its three layers, and all their biases in a run. */
HOLDEM_API void holdem_holding_logits(const double *features, const double *const *weights,
                                      const int32_t *widths, const double *biases, double *logits);

/* Rows from weights on patterns over the classes. The class of ranks a and b is a * 13 + b, with
 * a > b if it is suited. */
HOLDEM_API void holdem_class_rows(const double *mix, const double *patterns, int32_t pattern_count,
                                  int32_t rows, double *out);

/* A curve is HOLDEM_KNOTS values at the strengths 0, 0.5, 0.8 and 1, joined by straight lines. */

/* The softmax of logit + the action's curve, over the actions in the mask. */
HOLDEM_API void holdem_choices(const double *logits, int32_t actions, uint32_t offered,
                               const double *curves, const double *strength, double *choices);

/* In place: a holding's other choices take up the share of those that are rarer than this. */
HOLDEM_API void holdem_drop_rare_choices(double *choices, int32_t actions, double least_chance);

/* out = the sum of the table's rows, each times its weight. */
HOLDEM_API void holdem_mix_rows(const double *table, const double *weights, int32_t rows,
                                double *out);

/* Bayes: out is range * (likelihood + a floor), scaled so that its largest weight is 1. The floor
 * is that share of the mean likelihood. */
HOLDEM_API void holdem_narrow(const double *range, const double *likelihood, double floor,
                              double *out);

/* The solver for the betting before the flop. Its rows have a number for each class of hand, and
 * its sets of players are bit masks. */

#define HOLDEM_PREFLOP_CHOICES 6
#define HOLDEM_POT_TYPES 4
#define HOLDEM_DEPTH_KNOTS 6
#define HOLDEM_REALISATION_TERMS 4
#define HOLDEM_MULTIWAY_FIELDS 4
#define HOLDEM_MULTIWAY_TERMS 4

/* `player` gets `amount` times the share that `winner` takes of a pot among `contenders`. */
typedef struct {
  int32_t contenders, winner, player;
  float amount;
} holdem_claim;

typedef struct {
  /* The player to act, or -1 at a terminal node. */
  int32_t actor;
  /* A run of later nodes, or at a terminal node a run of claims, with each pot's together. */
  int32_t first, count;
  float pot;
  /* Whether the choices after the first, which folds, are side lines. */
  int32_t is_side;
  /* A terminal node's pot type, and its last raiser or -1. */
  int32_t pot_type, aggressor;
  /* This share of the time the player follows `lock`, a row for each choice. */
  float lock_probability;
  const double *lock;
} holdem_preflop_node;

typedef struct {
  const holdem_preflop_node *nodes;
  const holdem_claim *claims;
  int32_t count, players;
  /* Side lines are visited once in this many iterations. */
  int32_t side_period;
  /* For each node and player, read at terminal nodes: what they get apart from claims, and their
   * stack-to-pot ratio. */
  const float *payoffs, *stacks_to_pot;
  /* A row for each player. */
  const double *ranges;
  /* Each class's equity against each class before it. */
  const double *equities;
  /* For two opponents, three, four and more, a row for each term. See `plain_share`. */
  const double *multiway;
  /* Realisation: for each pot type, being the aggressor or not, position, depth knot and term, a
   * weight on each pattern. A pattern is a row. */
  const double *realisation, *patterns;
  int32_t pattern_count;
} holdem_preflop_game;

/* holdem_preflop_size() bytes, zeroed and aligned to 8. The game must outlive it. */
typedef struct holdem_preflop holdem_preflop;
HOLDEM_API double holdem_preflop_size(const holdem_preflop_game *game);
HOLDEM_API void holdem_preflop_prepare(holdem_preflop *solver, const holdem_preflop_game *game);
HOLDEM_API void holdem_preflop_iterate(holdem_preflop *solver, int32_t iterations);

/* Writes a row for each choice of every node that has several, in the nodes' order: how often it
 * is taken, and what it is worth to a player who plays on as well as possible. `gains` is what
 * each player would gain by a best response. */
HOLDEM_API void holdem_preflop_results(holdem_preflop *solver, float *strategy, float *values,
                                       double *gains);

/* A point in the betting between two players, 0 and 1. Chips are counted in first pots. */
typedef struct {
  /* The player to act, HOLDEM_TERMINAL, or HOLDEM_DEAL where a card is to come. */
  int32_t kind;
  /* A player's choices, or all the nodes of the next street's betting: a run of later nodes. */
  int32_t first_child, children;
  /* What each player gets by losing, tying and winning the showdown. After a fold the three are
   * equal. Before a card, they are what checking to the end would give. */
  float payoffs[2][3];
  /* This share of the time the player follows `lock`, a row for each choice. */
  float lock_probability;
  const double *lock;
} holdem_node;

typedef struct {
  uint8_t board[5];
  int32_t board_count;
  /* The first `street_count` of the nodes are on the board's own street, and the root is first. */
  const holdem_node *nodes;
  int32_t count, street_count;
  const double *ranges[2];
  /* The abstraction of later streets, or zeros for none. For each turn, holdings go into `buckets`
   * and rivers into `river_classes`, both multiples of 4. On a river, holdings go into `bands`. */
  int32_t buckets, river_classes, bands;
} holdem_game;

/* Discounted CFR: holdem_solver_size() bytes, zeroed and aligned to 8. The nodes must outlive it,
 * and their payoffs may change between calls. */
typedef struct holdem_solver holdem_solver;
HOLDEM_API double holdem_solver_size(const holdem_game *game);

/* Returns 0 if no two holdings of the ranges can be dealt together. */
HOLDEM_API int32_t holdem_solver_prepare(holdem_solver *solver, const holdem_game *game);
HOLDEM_API void holdem_solver_iterate(holdem_solver *solver, int32_t iterations);

/* A row for each choice at a decision: how often it is taken. `dealt` are the cards that have come
 * since the root, which must be none with an abstraction. A holding that is not there has zeros. */
HOLDEM_API void holdem_solver_strategy(const holdem_solver *solver, int32_t node,
                                       const uint8_t *dealt, int32_t dealt_count, double *strategy);

/* The player's mean payoff against the other's strategy, following their own or answering as well
 * as possible. Writes a row for each node of the first street: each holding's payoff from there. */
HOLDEM_API double holdem_solver_values(holdem_solver *solver, int32_t player,
                                       int32_t is_best_response, double *values);

#endif
