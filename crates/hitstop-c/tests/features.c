// Each part of the library, used once as a game would use it.

#include "support.h"

static bool near(float a, float b) { return a - b < 0.001f && b - a < 0.001f; }

static void phases(Duel it) {
  OK(hs_play(it.world, it.a, it.punch, NULL));
  HsContact contact;
  HsEvent event;
  size_t count;

  OK(hs_detect(it.world));
  OK(hs_contacts(it.world, &contact, sizeof contact, 1, &count));
  EXPECT(count == 1 && contact.attacker == it.a && contact.victim == it.b);
  FAILS(hs_remove(it.world, it.b), MID_STEP, "");
  FAILS(hs_retain_contacts(it.world, NULL, 0), INVALID, "1 contacts");
  OK(hs_retain_contacts(it.world, &(bool){false}, 1));
  OK(hs_step(it.world));
  EXPECT(actor(it.world, it.b).health == 100);

  OK(hs_resolve(it.world));
  OK(hs_outcomes(it.world, &event, sizeof event, 1, &count));
  EXPECT(count == 1 && event.damage == 10);
  event.damage = 25;
  OK(hs_amend(it.world, 0, &event));
  FAILS(hs_amend(it.world, 1, &event), INVALID, "outcome 1");
  OK(hs_step(it.world));
  OK(hs_events(it.world, &event, sizeof event, 1, &count));
  EXPECT(count == 1 && event.kind == HS_EVENT_KIND_HIT && event.attacker_move == it.punch);
  EXPECT(actor(it.world, it.b).health == 75);
}

static void queries(Duel it) {
  HsQueryHit hits[2];
  size_t count;
  bool found;
  OK(hs_cast_ray(it.world, AT(-100, 16), AT(100, 16), NULL, hits, sizeof *hits, &found));
  EXPECT(found && hits[0].actor == it.a);
  OK(hs_cast_ray(it.world, AT(-100, 99), AT(100, 99), NULL, hits, sizeof *hits, &found));
  EXPECT(!found && hits[0].actor == 0);
  HsShape ball = hs_circle(100, 16, 2);
  OK(hs_cast_shape(it.world, &ball, AT(-200, 0), NULL, hits, sizeof *hits, &found));
  EXPECT(found && near(hits[0].distance, 60));
  OK(hs_cast_shape_all(it.world, &ball, AT(-200, 0), NULL, hits, sizeof *hits, 2, &count));
  EXPECT(count == 2 && near(hits[1].distance, 90));
  OK(hs_cast_ray_all(it.world, AT(100, 16), AT(-100, 16), NULL, hits, sizeof *hits, 2, &count));
  EXPECT(count == 2 && hits[0].actor == it.b && near(hits[0].point.x, 38) && hits[1].actor == it.a);

  HsFilter filter;
  OK(hs_filter_init(&filter, sizeof filter));
  filter.asker = it.a;
  HsShape blast = hs_circle(0, 0, 100);
  OK(hs_overlap(it.world, &blast, &filter, hits, sizeof *hits, 2, &count));
  EXPECT(count == 1 && hits[0].actor == it.b);
  OK(hs_nearest(it.world, AT(0, 16), 50, &filter, hits, sizeof *hits, &found));
  EXPECT(found && near(hits[0].distance, 22));

  HsAttackId attack;
  HsReason reason;
  float gap;
  OK(hs_teleport(it.world, it.b, AT(53, 0)));
  OK(hs_play(it.world, it.a, it.punch, &attack));
  OK(hs_step(it.world));
  OK(hs_why_missed(it.world, attack, it.b, &reason, &gap));
  EXPECT(reason == HS_REASON_SHORT && near(gap, 5));
}

static void movers(Duel it) {
  const HsTile tiles[] = {HS_TILE_EMPTY, HS_TILE_SOLID, HS_TILE_SOLID, HS_TILE_SOLID};
  HsTileMapId map;
  OK(hs_add_tile_map(it.world, tiles, 2, 2, AT(-16, -42), 32, 7, &map));
  HsMover mover;
  OK(hs_mover_init(&mover, sizeof mover));
  mover.min = AT(-8, 0);
  mover.max = AT(8, 32);
  mover.gravity = 1;
  EXPECT(mover.inherit && mover.step == -1 && mover.nudge == -1);
  mover.nudge = -2;
  EXPECT(hs_set_mover(it.world, it.a, &mover) != HS_STATUS_OK);
  mover.nudge = 2;
  OK(hs_set_mover(it.world, it.a, &mover));
  for (int tick = 0; tick < 10; tick++) {
    OK(hs_step(it.world));
  }
  EXPECT(actor(it.world, it.a).grounded && near(actor(it.world, it.a).position.y, -10));

  HsSurfaces met;
  OK(hs_surfaces(it.world, it.a, &met, sizeof met));
  EXPECT(met.ground.wall.tile_map == map && met.ground.wall.row == 1 && met.ground.wall.data == 7);
  OK(hs_move_by(it.world, it.a, AT(100, 0), &met, sizeof met));
  EXPECT(met.right.touching && near(met.travel.x, 8));
}

static void snapshots(Duel it) {
  HsSnapshot *snapshot;
  OK(hs_snapshot_new(&snapshot));
  OK(hs_play(it.world, it.a, it.punch, NULL));
  OK(hs_save(it.world, snapshot));
  uint64_t before = checksum(it.world);
  OK(hs_step(it.world));
  uint64_t after = checksum(it.world);
  EXPECT(after != before);

  char text[256];
  size_t count;
  OK(hs_diff(it.world, snapshot, text, sizeof text, &count));
  EXPECT(count > 1);
  OK(hs_restore(it.world, snapshot));
  OK(hs_diff(it.world, snapshot, text, sizeof text, &count));
  EXPECT(count == 1 && checksum(it.world) == before);

  FAILS(hs_snapshot_to_bytes(snapshot, NULL, 0, &count), SHORT_BUFFER, "");
  uint8_t *bytes = malloc(count);
  OK(hs_snapshot_to_bytes(snapshot, bytes, count, &count));
  Duel peer = duel();
  OK(hs_restore_bytes(peer.world, bytes, count));
  OK(hs_step(peer.world));
  EXPECT(checksum(peer.world) == after);
  free(bytes);
  hs_world_free(peer.world);
  hs_snapshot_free(snapshot);
}

static void recordings(Duel it) {
  size_t count;
  FAILS(hs_record(it.world, UINT32_MAX), INVALID, "48 MiB");
  OK(hs_record(it.world, 1 << 20));
  FAILS(hs_recording(it.world, NULL, 0, &count), INVALID, "no step has been recorded");
  OK(hs_step(it.world));
  FAILS(hs_recording(it.world, NULL, 0, &count), SHORT_BUFFER, "");
  uint8_t *bytes = malloc(count);
  OK(hs_recording(it.world, bytes, count, &count));
  EXPECT(count > 8 && memcmp(bytes, "HITSTOPR", 8) == 0);
  free(bytes);
}

static void drawing(Duel it) {
  HsPlacedBox boxes[2];
  HsVec corners[4];
  size_t count;
  OK(hs_boxes(it.world, boxes, sizeof *boxes, 2, &count));
  EXPECT(count == 2 && boxes[1].role == HS_ROLE_HURT && boxes[1].shape.a.x == 22 && boxes[1].shape.b.x == 38);
  OK(hs_outline(&boxes[1].shape, 16, corners, 4, &count));
  EXPECT(count == 4 && corners[0].x + corners[1].x + corners[2].x + corners[3].x == 120);

  OK(hs_load_level(it.world, "format = 1\nterrain = [{ polygon = [[0, 0], [9, 0], [0, 9]] }]", "level.toml"));
  OK(hs_level_shapes(it.world, boxes, sizeof *boxes, 2, &count));
  EXPECT(count == 1 && boxes[0].role == HS_ROLE_SOLID && boxes[0].shape.vertex_count == 3);
}

static void pins(Duel it) {
  OK(hs_set_facing(it.world, it.b, HS_FACING_LEFT));
  OK(hs_pin(it.world, it.a, it.b, false));
  HsActorStatus arm = actor(it.world, it.a);
  EXPECT(arm.life == it.b && arm.position.x == 30 && arm.facing == HS_FACING_LEFT);
  EXPECT(arm.world_position.x == 0 && arm.world_facing == HS_FACING_RIGHT);
}

static void prefixes(Duel it) {
  HsMoveId other;
  OK(hs_load_as(it.world, "format = 1\nmoves.punch.frames = 9", "ogre.toml", "ogre"));
  OK(hs_find(it.world, HS_NAME_MOVE, "ogre.punch", &other));
  EXPECT(other != it.punch);
}

static void a_head_follows_its_bone_in_3d(void) {
  HsWorld *world = world_3d();
  HsBox head;
  OK(hs_box_init(&head, sizeof head));
  head.shape = hs_sphere((HsVec){0, 0, 0}, 1);
  head.bone = 0;
  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.boxes = &head;
  definition.box_count = 1;
  HsActorDefId kind;
  HsActorId shooter, target;
  OK(hs_define_actor(world, &definition, &kind));
  OK(hs_spawn(world, kind, (HsVec){0, 0, 0}, &shooter));
  OK(hs_spawn(world, kind, (HsVec){0, 0, 20}, &target));
  OK(hs_set_bone(world, target, 0, (HsPose){.at = {0, 5, 0}}));

  HsHitbox shot;
  OK(hs_hitbox_init(&shot, sizeof shot));
  shot.shape = hs_ray((HsVec){0, 5, 0}, (HsVec){0, 5, 50});
  shot.damage = 4;
  HsAttackId attack;
  OK(hs_start_attack(world, shooter, 1, &shot, &attack));
  HsOverrides charged;
  OK(hs_overrides_init(&charged, sizeof charged));
  charged.power = 2;
  OK(hs_set_overrides(world, attack, &charged));
  OK(hs_step(world));

  HsEvent event;
  size_t count;
  OK(hs_events(world, &event, sizeof event, 1, &count));
  EXPECT(count == 1 && event.victim == target && event.damage == 8 && near(event.point.z, 19));
  hs_world_free(world);
}

static void frames_from_code(Duel it) {
  HsHitbox fist;
  OK(hs_hitbox_init(&fist, sizeof fist));
  fist.shape = hs_rect(8, 20, 40, 28);
  fist.damage = 10;
  fist.first_frame = 4;
  fist.last_frame = 5;
  HsAttackId attack;
  FAILS(hs_start_attack(it.world, it.a, 4, &fist, NULL), INVALID, "frames");
  FAILS(hs_add_hitbox(it.world, actor(it.world, it.a).own_attack, &fist), INVALID, "frames");
  OK(hs_start_attack(it.world, it.a, 9, &fist, &attack));
  fist.group = 1;
  fist.first_frame = 7;
  fist.last_frame = 0;
  OK(hs_add_hitbox(it.world, attack, &fist));
  for (int tick = 1; tick <= 9; tick++) {
    OK(hs_step(it.world));
    EXPECT(actor(it.world, it.b).health == (tick < 4 ? 100 : tick < 7 ? 90 : 80));
  }

  HsActorDef kind;
  HsActorDefId id;
  OK(hs_actor_def_init(&kind, sizeof kind));
  kind.hitboxes = &fist;
  kind.hitbox_count = 1;
  FAILS(hs_define_actor(it.world, &kind, &id), INVALID, "first_frame");
}

static void a_hit_amended_to_a_block_does_its_chip(Duel it) {
  HsHitbox fist;
  OK(hs_hitbox_init(&fist, sizeof fist));
  fist.shape = hs_rect(8, 20, 40, 28);
  fist.damage = 20;
  fist.chip = 2;
  OK(hs_start_attack(it.world, it.a, 1, &fist, NULL));
  HsEvent event;
  size_t count;
  OK(hs_resolve(it.world));
  OK(hs_outcomes(it.world, &event, sizeof event, 1, &count));
  event.kind = HS_EVENT_KIND_BLOCK;
  OK(hs_amend(it.world, 0, &event));
  OK(hs_step(it.world));
  EXPECT(actor(it.world, it.b).health == 98);
}

static void levels_come_and_go(Duel it) {
  const char *room = "format = 1\nterrain = [{ circle = [0, 99, 1] }]\ntilemaps = [{ tile = 8, rows = ['#'] }]";
  HsLevelId first, second, again;
  HsSnapshot *snapshot;
  HsTileMapId map;
  size_t count;
  OK(hs_snapshot_new(&snapshot));
  OK(hs_add_level(it.world, room, "room.toml", &first));
  OK(hs_save(it.world, snapshot));
  OK(hs_remove_level(it.world, first));
  OK(hs_add_level(it.world, room, "room.toml", &second));
  OK(hs_remove_level(it.world, first));
  OK(hs_level_tile_maps(it.world, 0, &map, 1, &count));
  EXPECT(count == 1 && second != first);
  OK(hs_level_tile_maps(it.world, second, &map, 1, &count));
  OK(hs_set_tile(it.world, map, 0, 0, HS_TILE_EMPTY));

  OK(hs_restore(it.world, snapshot));
  OK(hs_remove_level(it.world, first));
  OK(hs_level_terrain(it.world, 0, NULL, 0, &count));
  OK(hs_add_level(it.world, room, "room.toml", &again));
  EXPECT(count == 0 && again == second);
  FAILS(hs_remove_level(it.world, 7), STALE, "level");
  hs_snapshot_free(snapshot);
}

static void a_level_brings_its_spikes(Duel it) {
  const char *room = "format = 1\ntilemaps = [{ at = [26, 0], tile = 8, rows = ['^'] }]\n"
                     "actors = [{ name = 'spikes', in_level = true, hazard = 0, hit = [{ circle = [0, 0, 4], damage = 3 }] }]";
  HsLevelId level;
  HsActorId spikes;
  uint64_t before = checksum(it.world);
  FAILS(hs_add_level(it.world, room, "room.toml", &level), FILE, "spikes");
  EXPECT(checksum(it.world) == before);
  OK(hs_load(it.world, room, "room.toml"));
  OK(hs_add_level(it.world, room, "room.toml", &level));
  OK(hs_step(it.world));
  EXPECT(actor(it.world, it.b).health == 97);
  FAILS(hs_level_actor(it.world, level, "lava", &spikes), INVALID, "lava");
  OK(hs_level_actor(it.world, level, "spikes", &spikes));
  OK(hs_remove_level(it.world, level));
  FAILS(hs_remove(it.world, spikes), STALE, "");
}

// Fires a shot down through `b`, fast enough to tunnel, and gives where it ends.
static float shoot(Duel it, const HsHitbox *slug) {
  HsActorDef definition;
  HsActorDefId kind;
  HsActorId shot;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.hitboxes = slug;
  definition.hitbox_count = 1;
  OK(hs_define_actor(it.world, &definition, &kind));
  OK(hs_spawn(it.world, kind, AT(30, 100), &shot));
  OK(hs_set_velocity(it.world, shot, AT(0, -200)));
  OK(hs_step(it.world));
  return actor(it.world, shot).position.y;
}

static void a_shot_is_swept_unless_told_and_can_stop_at_a_wall(Duel it) {
  HsHitbox slug;
  OK(hs_hitbox_init(&slug, sizeof slug));
  slug.shape = hs_circle(0, 0, 1);
  slug.damage = 10;
  EXPECT(slug.sweep == HS_TOGGLE_AUTO && shoot(it, &slug) == -100 && actor(it.world, it.b).health == 90);
  slug.sweep = false;
  EXPECT(shoot(it, &slug) == -100 && actor(it.world, it.b).health == 90);

  HsShape roof = hs_rect(20, 60, 40, 61);
  HsTerrainId terrain;
  OK(hs_add_terrain(it.world, &roof, false, 0, &terrain));
  slug.sweep = HS_TOGGLE_AUTO;
  slug.walls = HS_WALLS_STOP;
  float height = shoot(it, &slug);
  EXPECT(height > 61.9f && height < 62.1f && actor(it.world, it.b).health == 90);
}

static void a_mover_lands_on_a_mesh_among_the_shapes_of_3d(void) {
  HsWorld *world = world_3d();
  const HsVec points[] = {{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}, {0, 5, 0}};
  const uint32_t indices[] = {0, 1, 2};
  HsTriMesh mesh;
  HsTerrainId floor, other;
  OK(hs_tri_mesh_init(&mesh, sizeof mesh));
  mesh.points = points, mesh.point_count = 2, mesh.indices = indices, mesh.index_count = 3;
  FAILS(hs_add_mesh(world, &mesh, &floor), INVALID, "point");
  mesh.point_count = 3;
  OK(hs_add_mesh(world, &mesh, &floor));

  HsMover mover;
  OK(hs_mover_init(&mover, sizeof mover));
  mover.min = (HsVec){-1, 0, -1}, mover.max = (HsVec){1, 4, 1}, mover.is_capsule = true, mover.gravity = 9;
  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.mover = &mover;
  HsActorDefId kind;
  HsActorId hero;
  OK(hs_define_actor(world, &definition, &kind));
  OK(hs_spawn(world, kind, (HsVec){0, 3, 0}, &hero));
  OK(hs_step(world));
  EXPECT(near(actor(world, hero).position.y, 0));
  OK(hs_remove_terrain(world, floor));

  HsShape shapes[3] = {hs_cone(points[3], (HsVec){0, 0, 0}, 2), hs_prism(hs_rect(-1, 0, 1, 5), -1, 1)};
  HsVec lines[24];
  HsQueryHit hit;
  size_t count;
  bool found;
  HsFilter filter;
  OK(hs_filter_init(&filter, sizeof filter));
  filter.walls = true;
  OK(hs_hull_parts(points, 4, &shapes[2], 1, &count));
  for (size_t at = 0; at < 3; at++) {
    OK(hs_add_terrain(world, &shapes[at], false, 0, &other));
    OK(hs_cast_ray(world, (HsVec){0, 9, 0}, (HsVec){0, 1, 0}, &filter, &hit, sizeof hit, &found));
    EXPECT(found && near(hit.point.y, 5));
    OK(hs_remove_terrain(world, other));
  }
  OK(hs_wireframe(&shapes[2], 16, lines, 24, &count));
  EXPECT(count == 12);
  hs_world_free(world);
}

int main(void) {
  void (*const tests[])(Duel) = {phases, queries, movers, snapshots, recordings, drawing, pins, prefixes, frames_from_code,
                                 a_hit_amended_to_a_block_does_its_chip, levels_come_and_go,
                                 a_level_brings_its_spikes, a_shot_is_swept_unless_told_and_can_stop_at_a_wall};
  for (size_t at = 0; at < sizeof tests / sizeof *tests; at++) {
    Duel it = duel();
    tests[at](it);
    hs_world_free(it.world);
  }
  a_head_follows_its_bone_in_3d();
  a_mover_lands_on_a_mesh_among_the_shapes_of_3d();
  return 0;
}
