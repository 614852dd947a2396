/* Chris Doty-Humphrey's sfc32: 32-bit arithmetic only, so JavaScript runs it exactly. */
#ifndef HOLDEM_RANDOM_H
#define HOLDEM_RANDOM_H

#include <stdint.h>

typedef struct {
  uint32_t a, b, c, counter;
} generator;

/* A macro, so that it serves both single numbers and SIMD lanes. */
#define SFC32_STEP(result, a, b, c, counter)                                      \
  ((result) = (a) + (b) + (counter), (counter) += 1, (a) = (b) ^ (b) >> 9,        \
   (b) = (c) + ((c) << 3), (c) = ((c) << 21 | (c) >> 11) + (result))

static inline uint32_t next_random(generator *g) {
  uint32_t result;
  SFC32_STEP(result, g->a, g->b, g->c, g->counter);
  return result;
}

static inline generator open_stream(uint32_t seed, uint32_t stream) {
  enum { WARM_UP = 15 };
  generator g = {0x9e3779b9, seed, stream, 1};
  for (int32_t i = 0; i < WARM_UP; i++) next_random(&g);
  return g;
}

/* Takes a number below `bound` from the top of `*bits`, and leaves the rest there for
 * another use. */
static inline uint32_t take_below(uint32_t *bits, uint32_t bound) {
  uint64_t scaled = (uint64_t)*bits * bound;
  *bits = (uint32_t)scaled;
  return (uint32_t)(scaled >> 32);
}

#endif
