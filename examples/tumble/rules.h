// Balls in a turning box. The page and the native program both go through these calls.
#ifndef TUMBLE_RULES_H
#define TUMBLE_RULES_H

#include <samebits.h>

enum { BALLS = 500 };

// Thirteen Fix128s and no padding, so that JS can read the balls as one Fix128Array.
typedef struct {
  sb_vec3 position, velocity, spin;
  sb_quat rotation;
} tumble_ball;

// All the state. It holds no pointer, so a copy of its bytes is a snapshot.
typedef struct {
  tumble_ball balls[BALLS];
  sb_quat box;
  int32_t tick;
  int32_t knocked; // the ball that the last click hit, or -1
} tumble_world;

// Sets up tick 0, and returns the address of the one world.
tumble_world *tumble_start(void);

// Knocks the first ball on a ray. Its origin and direction are in thousandths.
void tumble_click(int32_t x, int32_t y, int32_t z, int32_t dx, int32_t dy, int32_t dz);

// Advances a sixtieth of a second, and returns how many contacts there were.
int32_t tumble_tick(void);

uint64_t tumble_checksum(void);

#endif
