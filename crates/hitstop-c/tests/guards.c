// A caller's mistakes give a status and a message, and change nothing.

#include <math.h>

#include "support.h"

static HsStatus overlap(HsWorld *world, const HsShape *shape) {
  size_t count;
  return hs_overlap(world, shape, NULL, NULL, sizeof(HsQueryHit), 0, &count);
}

static void null_pointers(Duel it) {
  HsActorId id;
  size_t count;
  FAILS(hs_step(NULL), NULL, "world");
  FAILS(hs_world_new(NULL, NULL), NULL, "world");
  FAILS(hs_spawn(it.world, it.fighter, AT(0, 0), NULL), NULL, "actor");
  FAILS(hs_spawn_with(it.world, it.fighter, NULL, &id), NULL, "HsSpawn");
  FAILS(hs_load(it.world, NULL, "a.toml"), NULL, "text");
  FAILS(hs_boxes(it.world, NULL, sizeof(HsPlacedBox), 4, &count), NULL, "HsPlacedBox");
  FAILS(hs_events(it.world, NULL, sizeof(HsEvent), 0, NULL), NULL, "count");
  FAILS(hs_set_bones(it.world, it.a, NULL, 2), NULL, "poses");
  HsActorId pair[] = {it.a, 0};
  HsVec places[] = {{7, 7, 0}, {8, 8, 0}};
  FAILS(hs_set_positions(it.world, pair, NULL, 2), NULL, "positions");
  FAILS(hs_set_velocities(it.world, pair, places, 2), STALE, "actors[1]");
  FAILS(hs_restore(it.world, NULL), NULL, "snapshot");
  FAILS(hs_hitbox_init(NULL, sizeof(HsHitbox)), NULL, "HsHitbox");

  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.box_count = 1;
  FAILS(hs_define_actor(it.world, &definition, &id), NULL, "HsBox");
  hs_world_free(NULL);
  hs_snapshot_free(NULL);
}

static void bad_values(Duel it) {
  HsActorId id;
  FAILS(hs_set_position(it.world, it.a, AT(NAN, 0)), INVALID, "position");
  FAILS(hs_set_facing(it.world, it.a, 7), INVALID, "facing");
  FAILS(hs_load(it.world, "\xff", "a.toml"), INVALID, "utf-8");
  FAILS(hs_restore_bytes(it.world, (const uint8_t *)"nonsense", 8), SNAPSHOT, "");

  HsSpawn spawn = {0};
  FAILS(hs_spawn_with(it.world, it.fighter, &spawn, &id), INVALID, "initialised");
  spawn.struct_size = 0xdeadbeef;
  FAILS(hs_spawn_with(it.world, it.fighter, &spawn, &id), INVALID, "initialised");

  HsShape polygon = {.kind = HS_SHAPE_KIND_POLYGON, .vertex_count = 33};
  FAILS(overlap(it.world, &polygon), INVALID, "vertex_count");
}

static void mistakes_in_files(Duel it) {
  uint64_t id;
  FAILS(hs_load(it.world, "format = 1\n[moves.jab]\nframs = 3\n", "jab.toml"), FILE, "jab.toml:3");
  EXPECT(strstr(last_error(), "frames") && !strchr(last_error(), '\x1b'));
  FAILS(hs_find(it.world, HS_NAME_MOVE, "pnch", &id), FILE, "punch");
}

static void short_buffers(Duel it) {
  size_t count = 0;
  HsPlacedBox *one = malloc(sizeof *one);
  FAILS(hs_boxes(it.world, NULL, sizeof *one, 0, &count), SHORT_BUFFER, "2 are needed");
  FAILS(hs_boxes(it.world, one, sizeof *one, 1, &count), SHORT_BUFFER, "holds 1");
  EXPECT(count == 2 && one->actor == it.a);
  free(one);

  char text[4];
  FAILS(hs_name_of(it.world, HS_NAME_MOVE, it.punch, text, sizeof text, &count), SHORT_BUFFER, "6");
  EXPECT(count == 6 && strcmp(text, "pun") == 0);
  EXPECT(hs_last_error(text, sizeof text) == strlen(last_error()) + 1 && strlen(text) == 3);
}

static void wrong_dimension(Duel it) {
  HsWorld *solid = world_3d();
  HsShape sector = {.kind = HS_SHAPE_KIND_SECTOR, .radius = 1, .to = 90};
  HsShape cuboid = {.kind = HS_SHAPE_KIND_TURNED_CUBOID, .b = {1, 1, 1}};
  FAILS(overlap(solid, &sector), INVALID, "3D");
  FAILS(overlap(it.world, &cuboid), INVALID, "2D");
  HsShape flat = hs_rect(0, 0, 1, 1);
  FAILS(overlap(solid, &flat), INVALID, "3D");
  FAILS(hs_remove_tile_map(solid, 1), INVALID, "2D");
  FAILS(hs_load(it.world, "format = 1\ndimensions = 3\n", "a.toml"), FILE, "3");

  HsSnapshot *snapshot;
  OK(hs_snapshot_new(&snapshot));
  FAILS(hs_restore(it.world, snapshot), SNAPSHOT, "");
  OK(hs_save(solid, snapshot));
  FAILS(hs_restore(it.world, snapshot), SNAPSHOT, "");
  hs_snapshot_free(snapshot);
  hs_world_free(solid);
}

static void stale_ids(Duel it) {
  HsActorId heir;
  OK(hs_remove(it.world, it.b));
  OK(hs_spawn(it.world, it.fighter, AT(0, 0), &heir));
  EXPECT(heir != it.b);
  const uint64_t ids[] = {it.b, 0, UINT64_MAX};
  for (size_t at = 0; at < 3; at++) {
    HsActorStatus state;
    FAILS(hs_play(it.world, ids[at], it.punch, NULL), STALE, "");
    FAILS(hs_actor_status(it.world, ids[at], &state, sizeof state), STALE, "");
  }
  for (size_t at = 1; at < 3; at++) {
    FAILS(hs_play(it.world, it.a, ids[at], NULL), STALE, "");
    FAILS(hs_spawn(it.world, ids[at], AT(0, 0), &heir), STALE, "");
    FAILS(hs_end_attack(it.world, ids[at]), STALE, "");
    FAILS(hs_remove_terrain(it.world, ids[at]), STALE, "");
    FAILS(hs_remove_tile_map(it.world, ids[at]), STALE, "");
  }
}

// As from the header of another release. The short struct is on the heap, so that valgrind sees any access past its end.
static void other_layouts(Duel it) {
  EXPECT(hs_version() == HS_VERSION);
  const size_t size = offsetof(HsSpawn, velocity);
  uint32_t *spawn = malloc(size);
  FAILS(hs_spawn_init((HsSpawn *)spawn, size), INVALID, "another release");
  *spawn = (uint32_t)size;
  HsActorId id;
  FAILS(hs_spawn_with(it.world, it.fighter, (HsSpawn *)spawn, &id), INVALID, "another release");
  free(spawn);

  HsPlacedBox boxes[4];
  size_t count;
  FAILS(hs_boxes(it.world, boxes, sizeof *boxes + 8, 2, &count), INVALID, "another release");
}

// A mask of 0 matches no layer, as in Rust and in files.
static void masks(Duel it) {
  HsFilter filter;
  OK(hs_filter_init(&filter, sizeof filter));
  HsShape all = hs_circle(0, 0, 1000);
  HsQueryHit hits[8];
  size_t count;
  OK(hs_overlap(it.world, &all, &filter, hits, sizeof *hits, 8, &count));
  EXPECT(filter.mask == HS_ANY_LAYER && count == 2);
  filter.mask = 0;
  OK(hs_overlap(it.world, &all, &filter, hits, sizeof *hits, 8, &count));
  EXPECT(count == 0);

  HsHitbox blast;
  OK(hs_hitbox_init(&blast, sizeof blast));
  blast.shape = all;
  const uint64_t masks[] = {0, blast.mask};
  for (size_t hits = 0; hits < 2; hits++) {
    blast.mask = masks[hits];
    OK(hs_start_attack(it.world, it.a, 1, &blast, NULL));
    OK(hs_step(it.world));
    HsEvent events[4];
    OK(hs_events(it.world, events, sizeof *events, 4, &count));
    EXPECT(count == hits);
  }
}

int main(void) {
  Duel it = duel();
  uint64_t before = checksum(it.world);
  null_pointers(it);
  bad_values(it);
  mistakes_in_files(it);
  short_buffers(it);
  wrong_dimension(it);
  EXPECT(checksum(it.world) == before);
  other_layouts(it);
  masks(it);
  stale_ids(it);
  hs_world_free(it.world);
  return 0;
}
