// A fight from a file, with a sweep, a turn and a projectile: `fight bindings/fight.toml`.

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

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: fight FILE\n", stderr);
    return 2;
  }
  HsWorld *world;
  check(hs_world_new(NULL, &world));
  load(world, argv[1]);

  HsActorId left, right, windmill, bolt;
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "knight"), (HsVec){0, 0, 0}, &left));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "knight"), (HsVec){50, 0, 0}, &right));
  check(hs_spawn(world, find(world, HS_NAME_ACTOR, "windmill"), (HsVec){0, 80, 0}, &windmill));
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
    check(hs_step(world));

    HsEvent events[16];
    size_t count;
    check(hs_events(world, events, sizeof *events, 16, &count));
    for (const HsEvent *event = events; event < events + count; event++) {
      if (event->kind == HS_EVENT_KIND_HIT) {
        char name[32];
        size_t length;
        check(hs_name_of(world, HS_NAME_BOX, event->hitbox_data, name, sizeof name, &length));
        printf("%d %s %g\n", tick, name, event->damage);
      }
    }
  }

  uint64_t checksum;
  check(hs_checksum(world, &checksum));
  printf("checksum %016" PRIx64 "\n", checksum);
  hs_world_free(world);
  return 0;
}
