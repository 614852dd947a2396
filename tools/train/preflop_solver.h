#include <stdint.h>

#define PADDED 176
#define SEATS 10
#define SLOTS 4

/* A number for each class. Class a * 13 + b is suited if a > b and offsuit if a < b. */
typedef float row[PADDED];

typedef struct {
  row combinations, playability;
  /* How often each class limps first in, outside the blinds. */
  row limps;
  /* wins[g][h]: h's equity against g, times the holdings of g that h leaves possible. */
  row wins[PADDED];
  float position, initiative, spread, implied, implied_from;
  float temperature, slips, slip_temperature;
} model;

/* Sets of players are bit masks. */
typedef struct {
  /* -1 where the betting is over. */
  int32_t actor;
  int32_t live;
  int32_t decision;
  /* Fold, call, raise, all-in; 0 where the action is not on offer. */
  int32_t children[SLOTS];
  float costs[SLOTS];
  float pot;
  /* Whether calling would be such a limp. */
  int32_t is_limp;
  int32_t pots;
  int32_t pot_players[SEATS];
  float pot_amounts[SEATS];
  /* How much play is left after the flop: 0 all-in, about 1 with deep stacks. */
  float depth;
  int32_t aggressor;
} node;

typedef struct {
  row strategy[SLOTS], range;
  float reach;
} solved;

void solve(const model *m, const node *nodes, solved *out, int32_t passes);
