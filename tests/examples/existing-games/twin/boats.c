// The twin of boats.js. It keeps step only if it is compiled with -ffp-contract=off.
#include <inttypes.h>
#include <samebits.h>
#include <stdio.h>

enum { BOATS = 16, TICKS = 3000 };
#define STEP 0.05

typedef struct {
  double x, y, heading, speed;
} boat_state;

static void steer(boat_state *boat, const boat_state *target) {
  double dx = target->x - boat->x, dy = target->y - boat->y;
  double turn = sb_math_sin(sb_math_atan2(dy, dx) - boat->heading);
  double thrust = 1 + sb_math_log(1 + sb_math_hypot(dx, dy));
  double drag = 0.2 * sb_math_pow(boat->speed, 1.8);
  boat->heading += STEP * sb_math_tanh(3 * turn);
  boat->speed = boat->speed * sb_math_exp(-0.1 * STEP) + STEP * (thrust - drag);
  boat->x += STEP * boat->speed * sb_math_cos(boat->heading);
  boat->y += STEP * boat->speed * sb_math_sin(boat->heading);
}

int main(void) {
  sb_rng rng = sb_rng_new(7);
  boat_state boats[BOATS] = {{0}};
  for (int i = 0; i < BOATS; i++) {
    boats[i].x = 100 * sb_rng_next_float(&rng);
    boats[i].y = 100 * sb_rng_next_float(&rng);
    boats[i].heading = 6 * sb_rng_next_float(&rng);
  }
  sb_hasher checksum = sb_hasher_new();
  for (int tick = 1; tick <= TICKS; tick++) {
    for (int i = 0; i < BOATS; i++) {
      boat_state *boat = &boats[i];
      steer(boat, &boats[(i + 1) % BOATS]);
      double values[] = {boat->x, boat->y, boat->heading, boat->speed};
      if (sb_hasher_add_f64_array(&checksum, values, 4) != SB_OK) return 1;
    }
    if (tick % 500 == 0) printf("%d %016" PRIx64 "\n", tick, sb_hasher_finish(checksum));
  }
  return 0;
}
