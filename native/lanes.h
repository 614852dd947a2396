/* Floats, taken four at a time. */
#ifndef HOLDEM_LANES_H
#define HOLDEM_LANES_H

#include <stdint.h>

enum { LANES = 4 };

typedef float quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t quad_bits __attribute__((vector_size(16), aligned(4), may_alias));

#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) for (int32_t i = 0, i##_end = (count); i < i##_end; i++)

INLINE int32_t quads_for(int32_t numbers) { return (numbers + LANES - 1) / LANES; }
INLINE quad spread(float x) { return (quad){x, x, x, x}; }
INLINE quad where(quad_bits is_true, quad x) { return (quad)(is_true & (quad_bits)x); }
INLINE quad larger(quad a, quad b) { return where(a > b, a) + where(a <= b, b); }
INLINE float sum_of(quad x) { return (x[0] + x[2]) + (x[1] + x[3]); }

INLINE void transpose(quad w, quad x, quad y, quad z, quad *out) {
  quad a = __builtin_shufflevector(w, x, 0, 4, 1, 5), b = __builtin_shufflevector(w, x, 2, 6, 3, 7);
  quad c = __builtin_shufflevector(y, z, 0, 4, 1, 5), d = __builtin_shufflevector(y, z, 2, 6, 3, 7);
  out[0] = __builtin_shufflevector(a, c, 0, 1, 4, 5);
  out[1] = __builtin_shufflevector(a, c, 2, 3, 6, 7);
  out[2] = __builtin_shufflevector(b, d, 0, 1, 4, 5);
  out[3] = __builtin_shufflevector(b, d, 2, 3, 6, 7);
}

/* From four rows to one quad for each column, with a lane for each row. */
INLINE void interleave(const quad *const *rows, int32_t quads, quad *columns) {
  const quad *a = rows[0], *b = rows[1], *c = rows[2], *d = rows[3];
  EACH(i, quads) transpose(a[i], b[i], c[i], d[i], columns + i * LANES);
}

INLINE void deinterleave(const quad *columns, int32_t quads, quad *const *rows) {
  quad *a = rows[0], *b = rows[1], *c = rows[2], *d = rows[3], out[LANES];
  EACH(i, quads) {
    const quad *in = columns + i * LANES;
    transpose(in[0], in[1], in[2], in[3], out);
    d[i] = out[3], c[i] = out[2], b[i] = out[1], a[i] = out[0];
  }
}

#endif
