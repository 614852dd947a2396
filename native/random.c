#include "random.h"

#include "holdem.h"

/* Exactly uniform: the few numbers that would favour some results are drawn again. */
static uint32_t uniform_below(generator *g, uint32_t bound) {
  for (;;) {
    uint32_t bits = next_random(g);
    uint32_t result = take_below(&bits, bound);
    if (bits >= (0u - bound) % bound) return result;
  }
}

void holdem_shuffle(uint32_t seed, uint32_t stream, uint8_t *deck) {
  generator g = open_stream(seed, stream);
  for (uint8_t card = 0; card < HOLDEM_CARDS; card++) {
    uint32_t place = uniform_below(&g, card + 1u);
    deck[card] = deck[place];
    deck[place] = card;
  }
}

void holdem_random(uint32_t seed, uint32_t stream, uint32_t *numbers, int32_t count) {
  generator g = open_stream(seed, stream);
  for (int32_t i = 0; i < count; i++) numbers[i] = next_random(&g);
}
