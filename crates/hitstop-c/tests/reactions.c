// Meters, hit reactions and grabs.

#include <math.h>

#include "support.h"

enum { POISE, SUPER, SCALING = 63 };

static HsMeter meter_of(uint32_t number, float max) {
  HsMeter meter;
  OK(hs_meter_init(&meter, sizeof meter));
  meter.number = number;
  meter.max = max;
  return meter;
}

static HsReaction any_reaction(void) {
  HsReaction reaction;
  OK(hs_reaction_init(&reaction, sizeof reaction));
  return reaction;
}

// The duel's kind of fighter, for a test to add to.
static HsActorDef fighter(void) {
  static HsBox body;
  OK(hs_box_init(&body, sizeof body));
  body.shape = hs_rect(-8, 0, 8, 32);
  HsActorDef definition;
  OK(hs_actor_def_init(&definition, sizeof definition));
  definition.health = 100;
  definition.boxes = &body;
  definition.box_count = 1;
  return definition;
}

static void give_reactions(Duel it, const HsReaction *reactions, size_t count) {
  HsActorDef definition = fighter();
  definition.reactions = reactions;
  definition.reaction_count = count;
  OK(hs_redefine_actor(it.world, it.fighter, &definition));
}

static HsMoveId define(Duel it, HsMove move) {
  HsMoveId id;
  OK(hs_define_move(it.world, &move, &id));
  return id;
}

static void strike(Duel it, HsHitbox hitbox) {
  OK(hs_strike(it.world, it.a, it.b, &hitbox, NULL));
  steps(it, 1);
}

// -1 if the life has no such meter.
static float meter(Duel it, HsActorId id, uint32_t number) {
  float value;
  bool found;
  OK(hs_meter(it.world, id, number, &value, &found));
  return found ? value : -1;
}

// -1 if the stun waits for something else.
static int stunned_ticks(Duel it, HsActorId id) {
  uint32_t ticks;
  bool found;
  OK(hs_stunned_ticks(it.world, id, &ticks, &found));
  return found ? (int)ticks : -1;
}

static HsReason refusal(Duel it, HsActorId id, HsMoveId move) {
  HsReason reason;
  OK(hs_can_play(it.world, id, move, &reason));
  return reason;
}

static void blows_and_tries_change_meters(Duel it) {
  HsMeter meters[] = {meter_of(SCALING, 1), meter_of(POISE, 30), meter_of(SUPER, 100)};
  meters[0].scales = true;
  meters[1].refill = HS_REFILL_EMPTIED;
  meters[2].has_start = true;
  HsActorDef definition = fighter();
  definition.meters = meters;
  definition.meter_count = 3;
  OK(hs_redefine_actor(it.world, it.fighter, &definition));
  EXPECT(meter(it, it.a, POISE) == 30 && meter(it, it.a, SUPER) == 0 && meter(it, it.a, 5) == -1);

  HsHitbox club = hitbox_of(10);
  club.tags = 1;
  club.drain = (HsMeterAmounts){1, {POISE}, {20}};
  club.gain = (HsMeterAmounts){2, {SUPER, POISE}, {8, -1}};
  club.prorate = (HsMeterAmounts){1, {SCALING}, {0.5f}};
  club.block_drain = (HsMeterAmounts){1, {POISE}, {3}};
  club.block_gain = (HsMeterAmounts){1, {SUPER}, {2}};
  strike(it, club);
  EXPECT(meter(it, it.b, POISE) == 10 && meter(it, it.a, SUPER) == 8 && meter(it, it.a, POISE) == 29);
  strike(it, club);
  HsEvent emptied = event_of(it, HS_EVENT_KIND_EMPTIED);
  EXPECT(emptied.life == it.b && emptied.meter == POISE && event_of(it, HS_EVENT_KIND_HIT).damage == 5);
  OK(hs_set_guards(it.world, it.b, 1));
  strike(it, club);

  HsMeterValue values[3];
  size_t count;
  FAILS(hs_meters(it.world, it.b, values, sizeof *values, 2, &count), SHORT_BUFFER, "3 are needed");
  OK(hs_meters(it.world, it.b, values, sizeof *values, 3, &count));
  EXPECT(values[0].value == 27 && values[2].meter == SCALING && values[2].value == 0.25f);

  HsMove super = move_of(9);
  super.cost = (HsMeterAmounts){1, {SUPER}, {60}};
  HsMoveId id = define(it, super);
  EXPECT(meter(it, it.a, SUPER) == 18 && refusal(it, it.a, id) == HS_REASON_COST);
  OK(hs_set_meter(it.world, it.a, SUPER, 999));
  OK(hs_try_play(it.world, it.a, id, NULL, NULL));
  EXPECT(meter(it, it.a, SUPER) == 40);
}

static void a_life_takes_the_first_reaction_that_fits(Duel it) {
  HsWindow windup;
  OK(hs_window_init(&windup, sizeof windup));
  windup.extra_stun = 4;
  HsMove swing = move_of(30);
  swing.windows = &windup;
  swing.window_count = 1;

  // The window's `data` is 0, which is a condition like any other.
  HsReaction reactions[] = {any_reaction(), any_reaction(), any_reaction(), any_reaction()};
  reactions[0].dead = HS_TOGGLE_ON;
  reactions[0].ignore = true;
  reactions[1].has_window = true;
  reactions[1].face = true;
  reactions[2].tags = 2;
  reactions[2].air = HS_TOGGLE_OFF;
  reactions[2].play = define(it, move_of(20));
  reactions[2].stun.kind = HS_STUN_KIND_MOVE;
  reactions[3].stun = (HsStun){HS_STUN_KIND_TICKS, 2};
  reactions[3].knockback = 0.5f;
  give_reactions(it, reactions, 4);

  HsHitbox jab = hitbox_of(1);
  jab.shape = hs_rect(8, 20, 40, 28);
  jab.hitstun = 6;
  OK(hs_play(it.world, it.b, define(it, swing), NULL));
  OK(hs_start_attack(it.world, it.a, 1, &jab, NULL));
  steps(it, 1);
  EXPECT(stunned_ticks(it, it.b) == 10 && actor(it.world, it.b).facing == HS_FACING_LEFT);
  EXPECT(refusal(it, it.b, it.punch) == HS_REASON_STUNNED);

  jab.tags = 2;
  strike(it, jab);
  EXPECT(stunned_ticks(it, it.b) == -1 && actor(it.world, it.b).playing == reactions[2].play);

  jab.tags = 0;
  jab.knockback = AT(4, 0);
  strike(it, jab);
  HsActorStatus victim = actor(it.world, it.b);
  uint32_t combo;
  OK(hs_combo(it.world, it.b, &combo));
  EXPECT(combo == 3 && victim.combo == 3 && event_of(it, HS_EVENT_KIND_HIT).combo == 3);
  EXPECT(victim.stunned && victim.velocity.x == 2);
  steps(it, 2);
  EXPECT(event_of(it, HS_EVENT_KIND_RECOVERED).life == it.b && !actor(it.world, it.b).stunned);
}

static void blockstun_is_not_hitstun_and_the_game_sets_stuns(Duel it) {
  HsReaction guard = any_reaction();
  guard.on = HS_REACTS_TO_BLOCK;
  give_reactions(it, &guard, 1);
  HsHitbox jab = hitbox_of(1);
  jab.tags = 1;
  jab.blockstun = 5;
  OK(hs_set_guards(it.world, it.b, 1));
  strike(it, jab);

  bool stunned, in_hitstun;
  OK(hs_is_stunned(it.world, it.b, &stunned));
  OK(hs_is_in_hitstun(it.world, it.b, &in_hitstun));
  EXPECT(stunned && !in_hitstun && stunned_ticks(it, it.b) == 5);
  OK(hs_set_stunned(it.world, it.b, 9));
  OK(hs_is_in_hitstun(it.world, it.b, &in_hitstun));
  EXPECT(in_hitstun && stunned_ticks(it, it.b) == 9);
  OK(hs_set_stunned(it.world, it.b, 0));
  OK(hs_is_stunned(it.world, it.b, &stunned));
  EXPECT(!stunned && stunned_ticks(it, it.b) == 0);
}

static void a_repeated_move_goes_stale(Duel it) {
  const float staling[] = {0.5f, 0.25f};
  HsActorDef definition = fighter();
  definition.staling = staling;
  definition.staling_count = 2;
  OK(hs_redefine_actor(it.world, it.fighter, &definition));
  for (int playing = 0; playing < 3; playing++) {
    OK(hs_play(it.world, it.a, it.punch, NULL));
    steps(it, 3);
  }
  EXPECT(actor(it.world, it.b).health == 100 - 10 - 5 - 2.5f);
}

static HsHitbox grab_into(HsMoveId toss) {
  HsHitbox hand = hitbox_of(0);
  hand.shape = hs_rect(12, 20, 40, 28);
  hand.grab.play = toss;
  hand.grab.at = AT(-20, 0);
  return hand;
}

static void a_thrown_body_hits_for_its_thrower(Duel it) {
  HsCue let_go;
  OK(hs_cue_init(&let_go, sizeof let_go));
  let_go.frame = 2;
  let_go.release = AT(-30, 0);
  let_go.has_release = true;
  HsHitbox body = hitbox_of(7);
  body.shape = hs_rect(-8, 0, 8, 32);
  body.first_frame = 2;
  body.proxy = true;
  HsMove toss = move_of(9), thrown = move_of(9);
  toss.cues = &let_go;
  toss.cue_count = 1;
  thrown.hitboxes = &body;
  thrown.hitbox_count = 1;
  HsHitbox hand = grab_into(define(it, toss));
  hand.grab.victim = define(it, thrown);
  hand.grab.stun = (HsStun){HS_STUN_KIND_TICKS, 8};

  HsActorId bystander, holder, held;
  OK(hs_spawn(it.world, it.fighter, AT(-60, 0), &bystander));
  OK(hs_start_attack(it.world, it.a, 1, &hand, NULL));
  steps(it, 1);
  HsEvent grabbed = event_of(it, HS_EVENT_KIND_GRABBED);
  OK(hs_holder(it.world, it.b, &holder));
  OK(hs_holding(it.world, it.a, &held));
  EXPECT(grabbed.actor == it.a && grabbed.victim == it.b && holder == it.a && held == it.b);
  EXPECT(refusal(it, it.b, it.punch) == HS_REASON_HELD);
  steps(it, 2);
  HsEvent released = event_of(it, HS_EVENT_KIND_RELEASED), hit = event_of(it, HS_EVENT_KIND_HIT);
  OK(hs_holder(it.world, it.b, &holder));
  EXPECT(released.actor == it.a && released.victim == it.b && holder == 0 && stunned_ticks(it, it.b) == 8);
  EXPECT(hit.attacker == it.b && hit.owner == it.a && hit.victim == bystander);
}

static void the_game_releases_a_hold_and_the_stunned_are_not_grabbed(Duel it) {
  HsHitbox hand = grab_into(define(it, move_of(99)));
  hand.grab.stun = (HsStun){HS_STUN_KIND_TICKS, 8};
  strike(it, hand);
  steps(it, 1);
  FAILS(hs_release(it.world, it.a, AT(NAN, 0)), INVALID, "velocity");
  OK(hs_release(it.world, it.a, AT(40, 0)));
  steps(it, 1);
  EXPECT(event_of(it, HS_EVENT_KIND_RELEASED).victim == it.b && actor(it.world, it.b).position.x == 20);

  OK(hs_set_velocity(it.world, it.b, AT(0, 0)));
  OK(hs_set_explain(it.world, true));
  OK(hs_start_attack(it.world, it.a, 1, &hand, NULL));
  steps(it, 1);
  EXPECT(event_of(it, HS_EVENT_KIND_MISS).reason == HS_REASON_STUNNED);
}

static void a_file_names_its_meters(Duel it) {
  OK(hs_load(it.world, "format = 1\nactors = [{ name = 'ogre', meters = { poise.max = 5, rage.max = 9 } }]", "o.toml"));
  uint64_t rage;
  OK(hs_find(it.world, HS_NAME_METER, "rage", &rage));
  EXPECT(rage == 1 && is_named(it, HS_NAME_METER, rage, "rage"));
  FAILS(hs_find(it.world, HS_NAME_METER, "mana", &rage), FILE, "mana");
}

static void bad_hitboxes_are_refused(Duel it) {
  const uint64_t before = checksum(it.world);
  HsHitbox bad = hitbox_of(1);
#define REFUSED(status, words) FAILS(hs_strike(it.world, it.a, it.b, &bad, NULL), status, words)
  bad.drain.count = 9;
  REFUSED(INVALID, "`drain` holds at most 8 meters, not 9");
  bad.drain = (HsMeterAmounts){2, {3, 3}, {1, 2}};
  REFUSED(INVALID, "`drain` has meter 3 twice");
  bad.drain = (HsMeterAmounts){1, {64}, {1}};
  REFUSED(INVALID, "below 64");
  bad.drain = (HsMeterAmounts){1, {0}, {NAN}};
  REFUSED(INVALID, "drain");
  bad.drain.count = 0;
  bad.grab.stunned = true;
  REFUSED(INVALID, "`grab` has no `play`");
  bad.grab.play = 12345;
  REFUSED(STALE, "move");
  bad.grab.play = it.punch;
  bad.grab.stun.ticks = 5;
  REFUSED(INVALID, "HS_STUN_KIND_TICKS");
  bad.grab.stun.kind = 9;
  REFUSED(INVALID, "`stun.kind` cannot be 9");
  bad.grab.struct_size = 0;
  REFUSED(INVALID, "HsGrab");
  OK(hs_grab_init(&bad.grab, sizeof bad.grab));
  EXPECT(checksum(it.world) == before);
  strike(it, bad);
#undef REFUSED
}

static void bad_actors_and_calls_are_refused(Duel it) {
  HsMeter meters[] = {meter_of(4, 1), meter_of(4, 1)};
  HsReaction reaction = any_reaction();
  const float staling = 2;
  HsActorDef bad = fighter();
#define REFUSED(words) FAILS(hs_redefine_actor(it.world, it.fighter, &bad), INVALID, words)
  bad.meter_count = 2;
  FAILS(hs_redefine_actor(it.world, it.fighter, &bad), NULL, "HsMeter");
  bad.meters = meters;
  REFUSED("`meters` has meter 4 twice");
  meters[1] = meter_of(5, 0);
  REFUSED("max");
  bad.meter_count = 0;
  bad.reactions = &reaction;
  bad.reaction_count = 1;
  reaction.air = 7;
  REFUSED("`air` cannot be 7");
  bad.reaction_count = 0;
  bad.staling = &staling;
  bad.staling_count = 1;
  REFUSED("staling");
#undef REFUSED

  float value;
  bool flag;
  HsActorId holder;
  FAILS(hs_set_meter(it.world, it.a, POISE, 1), INVALID, "one that the life has");
  FAILS(hs_meter(it.world, it.a, POISE, &value, NULL), NULL, "found");
  OK(hs_remove(it.world, it.b));
  FAILS(hs_meter(it.world, it.b, POISE, &value, &flag), STALE, "actor");
  FAILS(hs_is_stunned(it.world, it.b, &flag), STALE, "actor");
  FAILS(hs_holder(it.world, it.b, &holder), STALE, "actor");
}

int main(void) {
  void (*const tests[])(Duel) = {blows_and_tries_change_meters, a_life_takes_the_first_reaction_that_fits,
                                 blockstun_is_not_hitstun_and_the_game_sets_stuns, a_repeated_move_goes_stale,
                                 a_thrown_body_hits_for_its_thrower,
                                 the_game_releases_a_hold_and_the_stunned_are_not_grabbed, a_file_names_its_meters,
                                 bad_hitboxes_are_refused, bad_actors_and_calls_are_refused};
  for (size_t at = 0; at < sizeof tests / sizeof *tests; at++) {
    Duel it = duel();
    tests[at](it);
    hs_world_free(it.world);
  }
  return 0;
}
