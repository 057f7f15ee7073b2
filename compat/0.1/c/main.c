// A program written for release 0.1. It is run from that release's folder.

#include <stdio.h>
#include <stdlib.h>

#include "hitstop.h"

static void expect(bool holds, const char *text, int line) {
  if (!holds) {
    char message[1024];
    hs_last_error(message, sizeof message);
    fprintf(stderr, "main.c:%d: %s\nthe last error: %s\n", line, text, message);
    exit(1);
  }
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == HS_STATUS_OK)
#define AT(x, y) ((HsVec){x, y, 0})

static bool near(float a, float b) { return a - b < 0.001f && b - a < 0.001f; }

static HsEvent events[64];

// Steps, and gives how many events there were.
static size_t step(HsWorld *world) {
  size_t count;
  OK(hs_step(world));
  OK(hs_events(world, events, sizeof *events, 64, &count));
  return count;
}

static HsActorStatus status_of(const HsWorld *world, HsActorId actor) {
  HsActorStatus status;
  OK(hs_actor_status(world, actor, &status, sizeof status));
  return status;
}

typedef struct Duel {
  HsWorld *world;
  HsActorId a, b;
  HsMoveId jab;
} Duel;

// Two fighters face to face, and a jab that is live on frames 2 and 3 and strikes a head.
static Duel duel(void) {
  Duel it;
  OK(hs_world_new(NULL, &it.world));
  HsBox boxes[2];
  OK(hs_box_init(&boxes[0], sizeof *boxes));
  OK(hs_box_init(&boxes[1], sizeof *boxes));
  boxes[0].shape = hs_rect(-8, 0, 8, 18);
  boxes[1].shape = hs_circle(0, 26, 6);
  boxes[1].multiplier = 2;
  boxes[1].armor = 3;
  boxes[1].data = 5;
  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.health = 100;
  definition.boxes = boxes;
  definition.box_count = 2;
  HsActorDefId fighter;
  OK(hs_define_actor(it.world, &definition, &fighter));

  HsHitbox fist;
  OK(hs_hitbox_init(&fist, sizeof fist));
  fist.shape = hs_rect(8, 20, 40, 28);
  fist.first_frame = 2;
  fist.last_frame = 3;
  fist.damage = 13;
  fist.knockback = AT(3, 1);
  fist.victim_hitstop = 2;
  fist.tags = UINT64_C(1) << 63;
  HsMove jab;
  OK(hs_move_init(&jab, sizeof jab));
  jab.frames = 6;
  jab.hitboxes = &fist;
  jab.hitbox_count = 1;
  OK(hs_define_move(it.world, &jab, &it.jab));

  HsSpawn spawn;
  OK(hs_spawn_init(&spawn, sizeof spawn));
  spawn.at = AT(30, 0);
  spawn.facing = HS_FACING_LEFT;
  spawn.data = UINT64_MAX;
  OK(hs_spawn(it.world, fighter, AT(0, 0), &it.a));
  OK(hs_spawn_with(it.world, fighter, &spawn, &it.b));
  return it;
}

static void a_jab_lands_once(Duel it) {
  HsAttackId attack;
  OK(hs_play(it.world, it.b, it.jab, &attack));
  EXPECT(step(it.world) == 0 && step(it.world) == 1);
  HsEvent hit = events[0];
  EXPECT(hit.kind == HS_EVENT_KIND_HIT && hit.attack == attack && hit.attacker == it.b && hit.victim == it.a);
  EXPECT(hit.damage == 23 && hit.knockback.x == -3 && hit.attacker_move == it.jab && hit.attacker_frame == 2);
  EXPECT(hit.attacker_data == UINT64_MAX && hit.box_data == 5 && hit.tags == UINT64_C(1) << 63);
  HsActorStatus victim = status_of(it.world, it.a);
  EXPECT(victim.has_health && victim.health == 77 && victim.frozen_ticks == 2 && victim.team == HS_NONE);
  EXPECT(step(it.world) == 0);
}

static void the_game_vetoes_and_amends(Duel it) {
  HsContact contact;
  size_t count;
  OK(hs_play(it.world, it.a, it.jab, NULL));
  OK(hs_set_frame(it.world, it.a, 2));
  OK(hs_detect(it.world));
  OK(hs_contacts(it.world, &contact, sizeof contact, 1, &count));
  EXPECT(count == 1 && contact.victim == it.b && hs_remove(it.world, it.b) == HS_STATUS_MID_STEP);
  OK(hs_retain_contacts(it.world, &(bool){false}, 1));
  EXPECT(step(it.world) == 0);

  OK(hs_resolve(it.world));
  OK(hs_outcomes(it.world, events, sizeof *events, 1, &count));
  events[0].damage = 100;
  OK(hs_amend(it.world, 0, events));
  EXPECT(step(it.world) == 2 && events[1].kind == HS_EVENT_KIND_DIED && status_of(it.world, it.b).dead);
}

static void queries_and_drawing_see_the_boxes(Duel it) {
  HsQueryHit hits[2];
  bool found;
  size_t count;
  OK(hs_cast_ray(it.world, AT(100, 9), AT(-100, 9), NULL, hits, sizeof *hits, &found));
  EXPECT(found && hits[0].actor == it.b && hits[0].role == HS_ROLE_HURT && near(hits[0].point.x, 38));
  HsFilter filter;
  OK(hs_filter_init(&filter, sizeof filter));
  filter.asker = it.b;
  HsShape blast = hs_circle(0, 0, 99);
  OK(hs_overlap(it.world, &blast, &filter, hits, sizeof *hits, 2, &count));
  EXPECT(count == 2 && hits[1].actor == it.a && hits[1].data == 5);

  HsPlacedBox boxes[4];
  EXPECT(hs_boxes(it.world, NULL, sizeof *boxes, 0, &count) == HS_STATUS_SHORT_BUFFER && count == 4);
  OK(hs_boxes(it.world, boxes, sizeof *boxes, 4, &count));
  EXPECT(boxes[3].actor == it.b && boxes[3].shape.kind == HS_SHAPE_KIND_CIRCLE && boxes[3].shape.a.x == 30);
}

static void a_mover_lands_and_walks_into_a_tile(Duel it) {
  const HsTile tiles[] = {HS_TILE_EMPTY, HS_TILE_SOLID, HS_TILE_SOLID, HS_TILE_SOLID};
  HsTileMapId map;
  OK(hs_add_tile_map(it.world, tiles, 2, 2, AT(-16, -42), 32, 7, &map));
  HsMover mover;
  OK(hs_mover_init(&mover, sizeof mover));
  mover.min = AT(-8, 0);
  mover.max = AT(8, 32);
  mover.gravity = 20;
  OK(hs_set_mover(it.world, it.a, &mover));
  EXPECT(step(it.world) == 1 && events[0].kind == HS_EVENT_KIND_LANDED && events[0].wall.tile_map == map);
  HsSurfaces met;
  OK(hs_move_by(it.world, it.a, AT(100, 0), &met, sizeof met));
  EXPECT(near(met.travel.x, 8) && met.right.touching && met.right.wall.column == 1 && met.right.wall.data == 7);
}

static void a_world_rolls_back(Duel it) {
  HsSnapshot *snapshot;
  uint64_t before, after;
  OK(hs_snapshot_new(&snapshot));
  OK(hs_save(it.world, snapshot));
  OK(hs_checksum(it.world, &before));
  OK(hs_remove(it.world, it.b));
  EXPECT(hs_play(it.world, it.b, it.jab, NULL) == HS_STATUS_STALE);
  OK(hs_restore(it.world, snapshot));
  OK(hs_checksum(it.world, &after));
  EXPECT(before == after && status_of(it.world, it.b).position.x == 30);
  hs_snapshot_free(snapshot);
}

static char contents[1 << 16];

// Reads a file into `contents`, with a closing zero, and gives its length.
static size_t read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  EXPECT(file != NULL);
  size_t length = fread(contents, 1, sizeof contents - 1, file);
  EXPECT(feof(file) && fclose(file) == 0);
  contents[length] = 0;
  return length;
}

static void a_stored_fight_goes_on_in_3d(void) {
  HsSettings settings;
  OK(hs_settings_init(&settings, sizeof settings));
  settings.dimensions = 3;
  settings.history = 4;
  HsWorld *world;
  OK(hs_world_new(&settings, &world));
  read_file("files/arena-3d.toml");
  OK(hs_load(world, contents, "files/arena-3d.toml"));
  size_t length = read_file("snapshots/arena-3d.bin");
  OK(hs_restore_bytes(world, (const uint8_t *)contents, length));

  uint64_t head;
  OK(hs_find(world, HS_NAME_BOX, "head", &head));
  float on_heads = 0, on_others = 0;
  for (int tick = 7; tick <= 16; tick++) {
    for (size_t count = step(world), at = 0; at < count; at++) {
      if (events[at].kind == HS_EVENT_KIND_HIT) *(events[at].box_data == head ? &on_heads : &on_others) += events[at].damage;
    }
  }
  EXPECT(on_heads == 30 && on_others == 12);
  hs_world_free(world);
}

int main(void) {
  void (*const duels[])(Duel) = {a_jab_lands_once, the_game_vetoes_and_amends, queries_and_drawing_see_the_boxes,
                                 a_mover_lands_and_walks_into_a_tile, a_world_rolls_back};
  for (size_t at = 0; at < sizeof duels / sizeof *duels; at++) {
    Duel it = duel();
    duels[at](it);
    hs_world_free(it.world);
  }
  a_stored_fight_goes_on_in_3d();
  return 0;
}
