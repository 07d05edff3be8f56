// The native program: replays clicks, and prints the checksum that the page shows.
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules.h"

enum { LAST_TICK = 60 * 60 * 60 };

static _Noreturn void refuse(const char *argument, const char *reason) {
  fprintf(stderr, "\"%s\" %s\n", argument, reason);
  fputs("usage: replay TICKS [TICK,X,Y,Z,DX,DY,DZ]...\n", stderr);
  exit(2);
}

// Reads exactly `count` integers with commas between them.
static bool read_integers(const char *text, int32_t *out, int count) {
  for (int i = 0; i < count; i++) {
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || value != (int32_t)value || *end != (i + 1 < count ? ',' : 0))
      return false;
    out[i] = (int32_t)value;
    text = end + 1;
  }
  return true;
}

int main(int count, char **arguments) {
  sb_status status = sb_self_test();
  if (status != SB_OK) {
    fprintf(stderr, "%s\n", sb_status_message(status));
    return 1;
  }

  const char *length = count > 1 ? arguments[1] : "";
  int32_t ticks;
  if (!read_integers(length, &ticks, 1) || ticks < 0 || ticks > LAST_TICK)
    refuse(length, "is not a number of ticks from 0 to 216000, which is an hour");

  const tumble_world *world = tumble_start();
  for (int i = 2; i < count; i++) {
    int32_t click[7];
    if (!read_integers(arguments[i], click, 7))
      refuse(arguments[i], "is not seven 32-bit integers with commas between them");
    if (click[0] < world->tick || click[0] >= ticks)
      refuse(arguments[i], "is out of order, or not before the last tick");
    while (world->tick < click[0]) tumble_tick();
    tumble_click(click[1], click[2], click[3], click[4], click[5], click[6]);
  }
  while (world->tick < ticks) tumble_tick();
  printf("%016" PRIx64 "\n", tumble_checksum());
  return 0;
}
