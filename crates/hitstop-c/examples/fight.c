// A fight from a file, with a sweep, a turn, a shot, a stagger and a throw: `fight bindings/fight.toml`.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "hitstop.h"

static void check(HsStatus status) {
  if (status != HS_STATUS_OK) {
    char message[1024];
    hs_last_error(message, sizeof message);
    fprintf(stderr, "%s\n", message);
    exit(1);
  }
}

static uint64_t find(const HsWorld *world, HsName kind, const char *name) {
  uint64_t value;
  check(hs_find(world, kind, name, &value));
  return value;
}

static void load(HsWorld *world, const char *path) {
  static char text[1 << 16];
  FILE *file = fopen(path, "rb");
  if (!file || fread(text, 1, sizeof text, file) == sizeof text || ferror(file)) {
    fprintf(stderr, "%s cannot be read, or is 64 KiB or more\n", path);
    exit(1);
  }
  fclose(file);
  check(hs_load(world, text, path));
}

static void report(const HsWorld *world, int tick, const HsEvent *event) {
  char name[32];
  size_t length;
  switch (event->kind) {
  case HS_EVENT_KIND_HIT:
    check(hs_name_of(world, HS_NAME_BOX, event->hitbox_data, name, sizeof name, &length));
    printf("%d %s %g combo %" PRIu32 "\n", tick, name, event->damage, event->combo);
    break;
  case HS_EVENT_KIND_EMPTIED:
    check(hs_name_of(world, HS_NAME_METER, event->meter, name, sizeof name, &length));
    printf("%d emptied %s\n", tick, name);
    break;
  case HS_EVENT_KIND_GRABBED: printf("%d grabbed\n", tick); break;
  case HS_EVENT_KIND_RELEASED: printf("%d released\n", tick); break;
  case HS_EVENT_KIND_RECOVERED: printf("%d recovered\n", tick); break;
  }
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: fight FILE\n", stderr);
    return 2;
  }
  HsWorld *world;
  check(hs_world_new(NULL, &world));
  load(world, argv[1]);

  HsActorId left, right, windmill, bolt, wrestler, goblin;
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "knight"), (HsVec){0, 0, 0}, &left));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "knight"), (HsVec){50, 0, 0}, &right));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "windmill"), (HsVec){0, 80, 0}, &windmill));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "wrestler"), (HsVec){300, 0, 0}, &wrestler));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "goblin"), (HsVec){324, 0, 0}, &goblin));
  check(hs_play(world, left, find(world, HS_NAME_MOVE, "slash"), NULL));

  for (int tick = 1; tick <= 40; tick++) {
    check(hs_set_rotation(world, windmill, (HsRotation){.degrees = (float)tick * 25}));
    if (tick == 20) {
      HsSpawn shot;
      check(hs_spawn_init(&shot, sizeof shot));
      shot.at = (HsVec){200, 20, 0};
      shot.velocity = (HsVec){-45, -0.5f, 0};
      shot.owner = right;
      check(hs_spawn_with(world, find(world, HS_NAME_ACTOR, "bolt"), &shot, &bolt));
    }
    if (tick % 5 == 1 && tick <= 21) {
      check(hs_try_play(world, wrestler, find(world, HS_NAME_MOVE, tick < 21 ? "chop" : "reach"), NULL, NULL));
    }
    check(hs_step(world));

    HsEvent events[16];
    size_t count;
    check(hs_events(world, events, sizeof *events, 16, &count));
    for (const HsEvent *event = events; event < events + count; event++) report(world, tick, event);
  }

  float stamina;
  bool found;
  check(hs_meter(world, wrestler, (uint32_t)find(world, HS_NAME_METER, "stamina"), &stamina, &found));
  printf("stamina %g\n", stamina);

  uint64_t checksum;
  check(hs_checksum(world, &checksum));
  printf("checksum %016" PRIx64 "\n", checksum);
  hs_world_free(world);
  return 0;
}
