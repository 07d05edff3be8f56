/* The world as bytes, as in snapshot.ts. Each function returns the end of what it wrote. */
#include "bytes.h"
#include "rules.h"

static uint8_t *put_ints(uint8_t *out, const int32_t *values, int count) {
  for (int i = 0; i < count; i++) out = put_uint(out, (uint32_t)values[i], 4);
  return out;
}

static uint8_t *put_body(uint8_t *out, const Body *body) {
  sb_vec2_to_bytes(body->position, out);
  sb_vec2_to_bytes(body->velocity, out + SB_VEC2_BYTES);
  int32_t ints[] = {body->kind, body->id, body->radius, body->life, body->tag};
  return put_ints(out + 2 * SB_VEC2_BYTES, ints, sizeof ints / sizeof *ints);
}

static uint8_t *put_ship(uint8_t *out, const Ship *ship) {
  out = put_body(out, &ship->body);
  sb_fix128_to_bytes(ship->heading, out);
  int32_t ints[] = {ship->input, ship->gun,   ship->reload, ship->shield, ship->respawn,
                    ship->score, ship->shots, ship->hits,   ship->loot};
  return put_ints(out + SB_FIX128_BYTES, ints, sizeof ints / sizeof *ints);
}

size_t save(const World *world, uint8_t out[MAX_SNAPSHOT]) {
  sb_rng_to_bytes(&world->rng, out);
  uint8_t *end = put_uint(out + SB_RNG_BYTES, world->tick, 4);
  for (int32_t seat = 0; seat < SEATS; seat++) end = put_ship(end, &world->ships[seat]);
  for (int32_t i = 0; i < world->body_count; i++) end = put_body(end, &world->bodies[i]);
  return (size_t)(end - out);
}

/* Hashing the snapshot leaves no second list of fields to keep complete. */
uint64_t checksum(const World *world) {
  uint8_t snapshot[MAX_SNAPSHOT];
  sb_hasher hasher = sb_hasher_new();
  sb_hasher_add_bytes(&hasher, snapshot, save(world, snapshot));
  return sb_hasher_finish(hasher);
}
