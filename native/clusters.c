/* Weighted k-means with no chance in it: each first centre is the point that the others serve
 * worst. */
#include "solver.h"

enum { MOST_POINTS = 512, ROUNDS = 2 };

INLINE float distance(const quad *a, const quad *b, int32_t quads) {
  quad total = spread(0);
  EACH(i, quads) total += (a[i] - b[i]) * (a[i] - b[i]);
  return sum_of(total);
}

static void move_centres(const quad *points, const float *weights, int32_t count, int32_t quads,
                         int32_t clusters, quad *centres, const uint8_t *cluster_of) {
  float totals[MOST_RANKS] = {0};
  EACH(point, count) totals[cluster_of[point]] += weights[point];
  EACH(c, clusters)
    EACH(i, totals[c] > 0 ? quads : 0) centres[c * quads + i] = spread(0);
  EACH(point, count) {
    int32_t c = cluster_of[point];
    if (weights[point] > 0)
      EACH(i, quads)
        centres[c * quads + i] += weights[point] / totals[c] * points[point * quads + i];
  }
}

void cluster(const quad *points, const float *weights, int32_t count, int32_t quads,
             int32_t clusters, quad *centres, uint8_t *cluster_of) {
  float nearest[MOST_POINTS];
  int32_t used = 0;
  EACH(point, count) nearest[point] = 1e9f, cluster_of[point] = 0;
  for (; used < clusters; used++) {
    int32_t worst = 0;
    EACH(point, count)
      if (weights[point] * nearest[point] > weights[worst] * nearest[worst]) worst = point;
    if (!count || !(weights[worst] * nearest[worst] > 0)) return;
    EACH(i, quads) centres[used * quads + i] = points[worst * quads + i];
    EACH(point, count) {
      float gap = distance(points + point * quads, centres + used * quads, quads);
      if (gap < nearest[point]) nearest[point] = gap, cluster_of[point] = (uint8_t)used;
    }
  }
  EACH(round, ROUNDS) {
    move_centres(points, weights, count, quads, used, centres, cluster_of);
    EACH(point, count) {
      float least_gap = 1e30f;
      EACH(c, weights[point] > 0 ? used : 0) {
        float gap = distance(points + point * quads, centres + c * quads, quads);
        if (gap < least_gap) least_gap = gap, cluster_of[point] = (uint8_t)c;
      }
    }
  }
}
