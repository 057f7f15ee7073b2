// Whole moves: cues, windows, tries, the clock, props and hot reload.

#include "support.h"

static bool near(float a, float b) { return a - b < 0.001f && b - a < 0.001f; }

static bool has_props(Duel it, uint32_t props, const char *json) {
  char text[64];
  size_t count;
  OK(hs_props_json(it.world, props, text, sizeof text, &count));
  return strcmp(text, json) == 0;
}

static void a_cue_throws_a_fireball_again_after_a_rollback(Duel it) {
  HsHitbox flame = hitbox_of(7);
  flame.shape = hs_rect(-1, -1, 1, 1);
  flame.max_hits = 1;
  flame.props = 5;
  HsActorDef fireball;
  OK(hs_actor_def_init(&fireball, sizeof fireball));
  fireball.hitboxes = &flame;
  fireball.hitbox_count = 1;
  fireball.vanish = true;

  HsCue cue;
  OK(hs_cue_init(&cue, sizeof cue));
  cue.frame = 2;
  cue.data = 11;
  cue.props = 12;
  cue.spawn.at = AT(10, 20);
  cue.spawn.velocity = AT(8, 0);
  HsMove cast = move_of(9);
  cast.cues = &cue;
  cast.cue_count = 1;
  cast.props = 13;
  HsMoveId id;
  FAILS(hs_define_move(it.world, &cast, &id), INVALID, "no `actor`");
  OK(hs_define_actor(it.world, &fireball, &cue.spawn.actor));
  OK(hs_define_move(it.world, &cast, &id));

  HsSnapshot *snapshot;
  OK(hs_snapshot_new(&snapshot));
  OK(hs_play(it.world, it.a, id, NULL));
  steps(it, 1);
  OK(hs_save(it.world, snapshot));
  uint64_t sums[2];
  for (int pass = 0; pass < 2; pass++) {
    OK(hs_restore(it.world, snapshot));
    steps(it, 1);
    HsEvent fired = event_of(it, HS_EVENT_KIND_CUE), spawned = event_of(it, HS_EVENT_KIND_SPAWNED);
    EXPECT(fired.actor == it.a && fired.move_id == id && fired.frame == 2 && fired.id != 0);
    EXPECT(fired.cue_data == 11 && fired.cue_props == 12 && fired.move_props == 13);
    EXPECT(spawned.owner == it.a && spawned.definition == cue.spawn.actor);
    EXPECT(actor(it.world, spawned.actor).position.x == 18);

    HsContact contact;
    size_t count;
    OK(hs_detect(it.world));
    OK(hs_contacts(it.world, &contact, sizeof contact, 1, &count));
    steps(it, 1);
    EXPECT(contact.hitbox_props == 5 && event_of(it, HS_EVENT_KIND_HIT).hitbox_props == 5);
    EXPECT(event_of(it, HS_EVENT_KIND_REMOVED).actor == spawned.actor && actor(it.world, it.b).health == 93);
    sums[pass] = checksum(it.world);
  }
  EXPECT(sums[0] == sums[1]);
  hs_snapshot_free(snapshot);
}

static void two_moves_cancel_into_each_other(Duel it) {
  HsMoveId left, right;
  OK(hs_reserve_move(it.world, &right));
  HsWindow window;
  OK(hs_window_init(&window, sizeof window));
  window.first_frame = 3;
  window.data = 4;
  window.props = 6;
  window.cancels = &right;
  window.cancel_count = 1;
  HsMove move = move_of(9);
  move.windows = &window;
  move.window_count = 1;
  OK(hs_define_move(it.world, &move, &left));
  window.cancels = &left;
  OK(hs_redefine_move(it.world, right, &move));

  HsReason refusal;
  HsAttackId attack;
  OK(hs_try_play(it.world, it.a, left, &refusal, &attack));
  EXPECT(refusal == HS_REASON_NONE && attack != 0);
  OK(hs_try_play(it.world, it.a, right, &refusal, &attack));
  EXPECT(refusal == HS_REASON_BUSY && attack == 0);
  steps(it, 1);
  HsEvent refused = event_of(it, HS_EVENT_KIND_REFUSED);
  EXPECT(refused.actor == it.a && refused.move_id == right && refused.reason == HS_REASON_BUSY);

  OK(hs_try_play_buffered(it.world, it.a, right, 4, NULL, NULL));
  EXPECT(actor(it.world, it.a).buffered == right);
  steps(it, 3);
  EXPECT(actor(it.world, it.a).shown == right && actor(it.world, it.a).shown_frame == 2);

  bool is_open;
  HsOpenWindow open;
  size_t count;
  OK(hs_is_open(it.world, it.a, 4, &is_open));
  OK(hs_open_windows(it.world, it.a, &open, sizeof open, 1, &count));
  EXPECT(is_open && count == 1 && open.props == 6 && open.first_frame == 3 && open.last_frame == 9);
  OK(hs_can_play(it.world, it.a, left, &refusal));
  EXPECT(refusal == HS_REASON_NONE);
  OK(hs_can_play(it.world, it.a, it.punch, &refusal));
  EXPECT(refusal == HS_REASON_BUSY);

  OK(hs_remove(it.world, it.a));
  FAILS(hs_try_play(it.world, it.a, left, NULL, NULL), STALE, "");
  FAILS(hs_is_open(it.world, it.a, 4, &is_open), STALE, "");
}

static void a_roll_travels_dodges_and_leads_on(Duel it) {
  HsBox body;
  OK(hs_box_init(&body, sizeof body));
  body.shape = hs_rect(-8, 0, 8, 32);
  HsActorDef fighter;
  OK(hs_actor_def_init(&fighter, sizeof fighter));
  fighter.health = 100;
  fighter.boxes = &body;
  fighter.box_count = 1;
  fighter.reports_finished = fighter.reports_dodged = true;
  OK(hs_redefine_actor(it.world, it.fighter, &fighter));

  HsWindow safe;
  OK(hs_window_init(&safe, sizeof safe));
  safe.invulnerable = true;
  HsMove roll = move_of(3);
  roll.windows = &safe;
  roll.window_count = 1;
  roll.motion = &(HsMotionKey){3, AT(12, 0)};
  roll.motion_count = 1;
  roll.next = it.punch;
  HsMoveId id;
  OK(hs_define_move(it.world, &roll, &id));
  OK(hs_play(it.world, it.b, id, NULL));
  OK(hs_play(it.world, it.a, it.punch, NULL));
  steps(it, 1);
  HsEvent dodged = event_of(it, HS_EVENT_KIND_DODGED);
  EXPECT(dodged.actor == it.b && dodged.attacker == it.a);
  OK(hs_stop(it.world, it.a));
  steps(it, 2);
  HsEvent finished = event_of(it, HS_EVENT_KIND_FINISHED);
  EXPECT(finished.actor == it.b && finished.move_id == id && finished.frame == 3);
  HsActorStatus after = actor(it.world, it.b);
  EXPECT(after.health == 100 && after.position.x == 42 && after.playing == it.punch);
}

static void takes_multiply_hits_and_strikes(Duel it) {
  HsBox body;
  OK(hs_box_init(&body, sizeof body));
  body.shape = hs_rect(-8, 0, 8, 32);
  body.takes = &(HsTake){1, 3};
  body.take_count = 1;
  body.role = HS_ROLE_SHIELD;
  HsActorDef troll;
  OK(hs_actor_def_init(&troll, sizeof troll));
  troll.boxes = &body;
  troll.box_count = 1;
  troll.takes = &(HsTake){1, 2};
  troll.take_count = 1;
  FAILS(hs_redefine_actor(it.world, it.fighter, &troll), INVALID, "no `takes`");
  body.role = HS_ROLE_HURT;
  OK(hs_redefine_actor(it.world, it.fighter, &troll));

  HsHitbox fire = hitbox_of(5);
  fire.tags = 1;
  OK(hs_strike(it.world, it.a, it.b, &fire, NULL));
  steps(it, 1);
  EXPECT(event_of(it, HS_EVENT_KIND_HIT).damage == 10);
  fire.shape = hs_rect(8, 20, 40, 28);
  OK(hs_start_attack(it.world, it.a, 1, &fire, NULL));
  steps(it, 1);
  EXPECT(event_of(it, HS_EVENT_KIND_HIT).damage == 30);
}

static void pushboxes_heed_their_masks(Duel it) {
  HsBox body;
  OK(hs_box_init(&body, sizeof body));
  body.role = HS_ROLE_PUSH;
  body.shape = hs_rect(-20, 0, 20, 32);
  body.layers = 1;
  body.mask = 2;
  HsActorDef ghost;
  OK(hs_actor_def_init(&ghost, sizeof ghost));
  ghost.boxes = &body;
  ghost.box_count = 1;
  OK(hs_redefine_actor(it.world, it.fighter, &ghost));
  steps(it, 1);
  EXPECT(actor(it.world, it.b).position.x == 30);
  body.mask = 1;
  OK(hs_redefine_actor(it.world, it.fighter, &ghost));
  steps(it, 1);
  EXPECT(near(actor(it.world, it.b).position.x, 35));
}

static void a_mover_reports_a_bump(Duel it) {
  const char *text = "format = 1\nterrain = [{ rect = [-30, -9, -20, 50] }]\n"
                     "actors = [{ name = 'fighter', reports = ['bumped'], mover = { rect = [-8, 0, 8, 32] } }]";
  OK(hs_reload(it.world, text, "duel.toml"));
  OK(hs_load_level(it.world, text, "duel.toml"));
  OK(hs_set_velocity(it.world, it.a, AT(-15, 0)));
  steps(it, 1);
  HsEvent bumped = event_of(it, HS_EVENT_KIND_BUMPED);
  EXPECT(bumped.actor == it.a && bumped.normal.x == 1);
}

static void the_clock_and_poses_between_steps(Duel it) {
  float number;
  HsWorldPose pose;
  OK(hs_move_time(it.world, it.b, 1, &number));
  EXPECT(number == 0);
  OK(hs_set_speed(it.world, it.b, 4));
  OK(hs_set_time_scale(it.world, it.b, 0.5f));
  OK(hs_set_world_time_scale(it.world, 0.25f));
  FAILS(hs_set_speed(it.world, it.b, 65), INVALID, "speed");
  OK(hs_world_time_scale(it.world, &number));
  EXPECT(number == 0.25f && actor(it.world, it.b).speed == 4 && actor(it.world, it.b).time_scale == 0.5f);

  OK(hs_set_velocity(it.world, it.b, AT(16, 0)));
  OK(hs_set_bone(it.world, it.b, 0, (HsPose){.at = AT(0, 9)}));
  OK(hs_play(it.world, it.b, it.punch, NULL));
  steps(it, 2);
  OK(hs_move_time(it.world, it.b, 0.5f, &number));
  OK(hs_interpolate(it.world, it.b, 0.5f, &pose));
  EXPECT(number == 1.25f && pose.position.x == 33 && pose.scale == 1);
  OK(hs_interpolate_bone(it.world, it.b, 0, 0.5f, &pose));
  EXPECT(pose.position.x == 33 && pose.position.y == 9);
  OK(hs_world_bone(it.world, it.b, 0, &pose));
  EXPECT(pose.position.x == 34 && pose.position.y == 9);
}

static void actors_ride_on_bones(Duel it) {
  HsPin pin;
  OK(hs_pin_init(&pin, sizeof pin));
  pin.bone = 0;
  pin.pose.at = AT(2, 0);
  pin.has_pose = true;
  OK(hs_pin_with(it.world, it.b, it.a, &pin));
  HsSpawn spawn;
  OK(hs_spawn_init(&spawn, sizeof spawn));
  spawn.parent = it.a;
  spawn.bone = 0;
  HsActorId rider;
  OK(hs_spawn_with(it.world, it.fighter, &spawn, &rider));
  OK(hs_set_bone(it.world, it.a, 0, (HsPose){.at = AT(10, 20)}));
  steps(it, 1);
  EXPECT(actor(it.world, it.b).world_position.x == 12 && actor(it.world, rider).world_position.y == 20);
}

static void a_file_gives_names_and_props_and_reloads_in_play(Duel it) {
  const char *form = "format = 1\nactors = [{ name = 'ogre', props = { loot = 3 } }]\n"
                     "[moves.smash]\nframes = 9\nkinds = ['heavy']\nprops.cost = 2\n"
                     "windows = [{ name = 'armour' }]\ncues = [{ frame = 1, name = 'grunt' }]\n"
                     "hit = [{ frames = [2, 2], rect = [8, 20, 40, 28], damage = %d, props.spark = 'big' }]";
  char text[512];
  sprintf(text, form, 10);
  OK(hs_load_as(it.world, text, "ogre.toml", "cave"));
  uint64_t smash, ogre, value;
  uint32_t props;
  OK(hs_find(it.world, HS_NAME_MOVE, "cave.smash", &smash));
  OK(hs_find(it.world, HS_NAME_ACTOR, "cave.ogre", &ogre));
  OK(hs_actor_def_props(it.world, ogre, &props));
  EXPECT(is_named(it, HS_NAME_ACTOR, ogre, "cave.ogre") && has_props(it, props, "{\"loot\":3}"));
  OK(hs_move_props(it.world, smash, &props));
  EXPECT(has_props(it, props, "{\"cost\":2}") && has_props(it, 0, ""));
  OK(hs_find(it.world, HS_NAME_KIND, "heavy", &value));
  EXPECT(is_named(it, HS_NAME_KIND, value, "heavy"));
  OK(hs_find(it.world, HS_NAME_WINDOW, "armour", &value));
  EXPECT(is_named(it, HS_NAME_WINDOW, value, "armour"));

  OK(hs_play(it.world, it.a, smash, NULL));
  steps(it, 1);
  EXPECT(is_named(it, HS_NAME_CUE, event_of(it, HS_EVENT_KIND_CUE).cue_data, "grunt"));
  sprintf(text, form, 25);
  OK(hs_reload_as(it.world, text, "ogre.toml", "cave"));
  steps(it, 1);
  HsEvent hit = event_of(it, HS_EVENT_KIND_HIT);
  EXPECT(hit.damage == 25 && hit.attacker_move_props == props && has_props(it, hit.hitbox_props, "{\"spark\":\"big\"}"));
}

static void a_world_for_a_file_has_its_dimensions_and_time_scale(void) {
  HsWorld *world;
  float time_scale;
  const char *text = "format = 1\ndimensions = 3\ntime_scale = 0.5";
  OK(hs_world_for(text, "slow.toml", &world));
  OK(hs_load(world, text, "slow.toml"));
  OK(hs_world_time_scale(world, &time_scale));
  EXPECT(time_scale == 0.5f);
  hs_world_free(world);
  FAILS(hs_world_for("format = 1\ntime_scale = 99", "fast.toml", &world), FILE, "fast.toml:2");
}

int main(void) {
  void (*const tests[])(Duel) = {a_cue_throws_a_fireball_again_after_a_rollback, two_moves_cancel_into_each_other,
                                 a_roll_travels_dodges_and_leads_on, takes_multiply_hits_and_strikes,
                                 pushboxes_heed_their_masks, a_mover_reports_a_bump, the_clock_and_poses_between_steps,
                                 actors_ride_on_bones, a_file_gives_names_and_props_and_reloads_in_play};
  for (size_t at = 0; at < sizeof tests / sizeof *tests; at++) {
    Duel it = duel();
    tests[at](it);
    hs_world_free(it.world);
  }
  a_world_for_a_file_has_its_dimensions_and_time_scale();
  return 0;
}
