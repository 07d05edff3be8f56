// All the rules, for the browser and for the native program alike.
#include "rules.h"

static const sb_fix128 TICK = SB_FIX128_RATIO(1, 60);
static const sb_fix128 RADIUS = SB_FIX128_RATIO(1, 2); // so the diameter is 1, as is a ball's mass
static const sb_fix128 REACH = SB_FIX128_RATIO(5, 1);  // of a ball's centre, along the box's axes
static const sb_fix128 FALL = SB_FIX128_RATIO(1, 6);   // the speed that gravity adds in a tick
static const sb_fix128 BOUNCE =
    SB_FIX128_RATIO(-8, 5);                          // stops a ball, and returns 60% of its speed
static const sb_fix128 GRIP = SB_FIX128_RATIO(2, 7); // the impulse that stops a unit of slip
static const sb_fix128 FRICTION = SB_FIX128_RATIO(2, 5);
static const sb_fix128 LEVERAGE = SB_FIX128_RATIO(5, 1); // a ball's radius over its inertia
static const sb_fix128 HALF = SB_FIX128_RATIO(1, 2);
static const sb_fix128 KNOCK = SB_FIX128_RATIO(12, 1);
static const sb_vec3 BOX_SPIN = {SB_FIX128_RATIO(1, 10), SB_FIX128_RATIO(1, 20),
                                 SB_FIX128_RATIO(3, 5)};

static tumble_world world;

static sb_vec3 thousandths(int32_t x, int32_t y, int32_t z) {
  return (sb_vec3){sb_fix128_from_ratio(x, 1000), sb_fix128_from_ratio(y, 1000),
                   sb_fix128_from_ratio(z, 1000)};
}

tumble_world *tumble_start(void) {
  sb_rng rng = sb_rng_new(1);
  for (int i = 0; i < BALLS; i++) {
    tumble_ball *ball = &world.balls[i];
    ball->position =
        thousandths(i % 8 * 1200 - 4200, i / 64 * 1200 - 4200, i / 8 % 8 * 1200 - 4200);
    ball->rotation = sb_rng_next_rotation(&rng);
    ball->velocity = ball->spin = sb_quat_rotate(ball->rotation, thousandths(0, 0, 3000));
  }
  world.box = SB_QUAT_IDENTITY;
  world.tick = 0;
  world.knocked = -1;
  return &world;
}

void tumble_click(int32_t x, int32_t y, int32_t z, int32_t dx, int32_t dy, int32_t dz) {
  sb_vec3 origin = thousandths(x, y, z), direction = sb_vec3_normalize(thousandths(dx, dy, dz));
  sb_fix128 nearest = SB_FIX128_MAX, distance;
  world.knocked = -1;
  for (int i = 0; i < BALLS; i++) {
    if (sb_ray_sphere(origin, direction, world.balls[i].position, RADIUS, &distance) &&
        sb_fix128_lt(distance, nearest)) {
      nearest = distance;
      world.knocked = i;
    }
  }
  if (world.knocked < 0) return;

  // Upwards too, or the ball would only be pressed into the heap.
  tumble_ball *ball = &world.balls[world.knocked];
  sb_vec3 impulse = sb_vec3_scale(sb_vec3_add(sb_vec3_scale(direction, HALF), SB_VEC3_Y), KNOCK);
  sb_vec3 arm = sb_vec3_sub(sb_vec3_add_scaled(origin, direction, nearest), ball->position);
  ball->velocity = sb_vec3_add(ball->velocity, impulse);
  ball->spin = sb_vec3_add_scaled(ball->spin, sb_vec3_cross(arm, impulse), LEVERAGE);
}

// Parts two overlapping balls, and bounces them if they are closing. The normal points from a to b.
// Each takes `share` of the response.
static void collide(tumble_ball *a, tumble_ball *b, sb_vec3 normal, sb_fix128 depth,
                    sb_fix128 share) {
  sb_vec3 apart = sb_vec3_scale(normal, sb_fix128_mul(depth, share));
  a->position = sb_vec3_sub(a->position, apart);
  b->position = sb_vec3_add(b->position, apart);

  sb_vec3 relative = sb_vec3_sub(b->velocity, a->velocity);
  sb_fix128 parting = sb_vec3_dot(relative, normal);
  if (sb_fix128_gte(parting, SB_FIX128_ZERO)) return;

  sb_vec3 slip = sb_vec3_add_scaled(relative, normal, sb_fix128_neg(parting));
  slip = sb_vec3_add_scaled(slip, sb_vec3_cross(normal, sb_vec3_add(a->spin, b->spin)), RADIUS);
  sb_fix128 push = sb_fix128_mul(sb_fix128_mul(parting, BOUNCE), share);
  sb_vec3 drag = sb_vec3_clamp_length(sb_vec3_scale(slip, sb_fix128_mul(GRIP, share)),
                                      sb_fix128_mul(push, FRICTION));
  sb_vec3 impulse = sb_vec3_add_scaled(drag, normal, sb_fix128_neg(push));
  sb_vec3 turn = sb_vec3_scale(sb_vec3_cross(normal, drag), LEVERAGE);
  a->velocity = sb_vec3_add(a->velocity, impulse);
  b->velocity = sb_vec3_sub(b->velocity, impulse);
  a->spin = sb_vec3_add(a->spin, turn);
  b->spin = sb_vec3_add(b->spin, turn);
}

// The two walls across one of the box's axes. A wall acts as a ball whose response is thrown away.
static bool meet_walls(tumble_ball *ball, sb_vec3 axis) {
  sb_fix128 along = sb_vec3_dot(ball->position, axis);
  sb_fix128 depth = sb_fix128_sub(sb_fix128_abs(along), REACH);
  if (sb_fix128_lte(depth, SB_FIX128_ZERO)) return false;
  sb_vec3 normal = sb_fix128_lt(along, SB_FIX128_ZERO) ? sb_vec3_neg(axis) : axis;
  tumble_ball wall = {.velocity = sb_vec3_cross(BOX_SPIN, ball->position)};
  collide(ball, &wall, normal, depth, SB_FIX128_ONE);
  return true;
}

static bool meet_ball(tumble_ball *a, tumble_ball *b) {
  if (sb_fix128_gte(sb_vec3_distance_squared(a->position, b->position), SB_FIX128_ONE))
    return false;
  sb_vec3 offset = sb_vec3_sub(b->position, a->position);
  sb_vec3 normal = sb_vec3_normalize(offset);
  collide(a, b, normal, sb_fix128_sub(SB_FIX128_ONE, sb_vec3_dot(offset, normal)), HALF);
  return true;
}

// Space is cut into cubes a ball wide, and repeats after SIDE of them. Each ball meets those that
// are already listed in the 27 cubes around it, and then joins the list of its own.
static int32_t meet_neighbours(void) {
  enum { SIDE = 16, CELLS = SIDE * SIDE * SIDE };
  int16_t first[CELLS], next[BALLS];
  for (int i = 0; i < CELLS; i++) first[i] = -1;
  int32_t contacts = 0;
  for (int i = 0; i < BALLS; i++) {
    sb_vec3 at = world.balls[i].position;
    int cell = (int)(sb_fix128_to_int(at.x) +
                     SIDE * (sb_fix128_to_int(at.y) + SIDE * sb_fix128_to_int(at.z)));
    for (int near = 0; near < 27; near++) {
      int step = near % 3 - 1 + SIDE * (near / 3 % 3 - 1 + SIDE * (near / 9 - 1));
      for (int j = first[(cell + step) & (CELLS - 1)]; j >= 0; j = next[j])
        contacts += meet_ball(&world.balls[i], &world.balls[j]);
    }
    next[i] = first[cell & (CELLS - 1)];
    first[cell & (CELLS - 1)] = (int16_t)i;
  }
  return contacts;
}

int32_t tumble_tick(void) {
  world.tick++;
  world.box = sb_quat_integrate(world.box, BOX_SPIN, TICK);
  for (tumble_ball *ball = world.balls; ball < world.balls + BALLS; ball++) {
    ball->velocity.y = sb_fix128_sub(ball->velocity.y, FALL);
    ball->position = sb_vec3_add_scaled(ball->position, ball->velocity, TICK);
    ball->rotation = sb_quat_integrate(ball->rotation, ball->spin, TICK);
  }
  int32_t contacts = meet_neighbours();
  const sb_vec3 axes[] = {SB_VEC3_X, SB_VEC3_Y, SB_VEC3_Z};
  for (int k = 0; k < 3; k++) {
    sb_vec3 axis = sb_quat_rotate(world.box, axes[k]);
    for (int i = 0; i < BALLS; i++) contacts += meet_walls(&world.balls[i], axis);
  }
  return contacts;
}

uint64_t tumble_checksum(void) {
  sb_hasher hasher = sb_hasher_new();
  for (const tumble_ball *ball = world.balls; ball < world.balls + BALLS; ball++) {
    sb_hasher_add_vec3(&hasher, ball->position);
    sb_hasher_add_vec3(&hasher, ball->velocity);
    sb_hasher_add_vec3(&hasher, ball->spin);
    sb_hasher_add_quat(&hasher, ball->rotation);
  }
  sb_hasher_add_quat(&hasher, world.box);
  return sb_hasher_finish(hasher);
}

#ifdef __EMSCRIPTEN__
// A module without libc has to bring this entry point itself. Nothing here needs setting up.
void _initialize(void) {} // NOLINT(bugprone-reserved-identifier)
#endif
