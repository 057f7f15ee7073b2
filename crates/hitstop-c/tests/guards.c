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
  FAILS(hs_drop_through(solid, it.a), INVALID, "2D");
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

// Each struct is on the heap at its older size, so that valgrind sees any access past its end.
static void older_structs(Duel it) {
  const size_t size = offsetof(HsSpawn, velocity);
  void *spawn = malloc(size);
  OK(hs_spawn_init(spawn, size));
  memcpy((char *)spawn + offsetof(HsSpawn, at), &AT(5, 6), sizeof(HsVec));
  HsActorId id;
  OK(hs_spawn_with(it.world, it.fighter, spawn, &id));
  HsActorStatus state = actor(it.world, id);
  EXPECT(state.position.y == 6 && state.scale == 1 && state.team == HS_NONE);
  free(spawn);

  typedef struct OldBox {
    uint32_t struct_size;
    HsRole role;
    HsShape shape;
  } OldBox;
  void *memory = malloc(3 * sizeof(OldBox));
  size_t count;
  OK(hs_boxes(it.world, memory, sizeof(OldBox), 3, &count));
  const OldBox *boxes = memory;
  EXPECT(count == 3 && boxes[2].struct_size == sizeof(OldBox) && boxes[2].shape.a.y == 6);
  free(memory);
}

// As from a later header, in which each struct has one more field.
static void newer_structs(Duel it) {
  struct {
    HsBox known;
    uint64_t later;
  } boxes[2];
  memset(boxes, 0xff, sizeof boxes);
  for (size_t at = 0; at < 2; at++) {
    OK(hs_box_init(&boxes[at].known, sizeof *boxes));
    boxes[at].known.shape = hs_circle(500, 0, 1);
    boxes[at].known.data = at;
  }
  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.boxes = &boxes[0].known;
  definition.box_count = 2;
  HsActorDefId kind;
  HsActorId id;
  OK(hs_define_actor(it.world, &definition, &kind));
  OK(hs_spawn(it.world, kind, AT(0, 0), &id));
  boxes[1].later = 1;
  FAILS(hs_define_actor(it.world, &definition, &kind), INVALID, "newer library");

  struct {
    HsQueryHit known;
    uint64_t later;
  } hits[2];
  memset(hits, 0xff, sizeof hits);
  size_t count;
  OK(hs_overlap(it.world, &boxes[0].known.shape, NULL, &hits[0].known, sizeof *hits, 2, &count));
  EXPECT(count == 2 && hits[1].known.actor == id && hits[1].known.data == 1 && hits[1].later == 0);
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
  stale_ids(it);
  older_structs(it);
  newer_structs(it);
  hs_world_free(it.world);
  return 0;
}
