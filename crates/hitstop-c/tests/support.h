// What the tests of the C library share. A failed check ends the program.

#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hitstop.h"

static inline const char *last_error(void) {
  static char message[2048];
  hs_last_error(message, sizeof message);
  return message;
}

static inline void expect(bool holds, const char *text, const char *file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: %s\nthe last error: %s\n", file, line, text, last_error());
    exit(1);
  }
}

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == HS_STATUS_OK)
#define FAILS(call, status, words) EXPECT((call) == HS_STATUS_##status && strstr(last_error(), words))
#define AT(x, y) ((HsVec){x, y, 0})

// Two fighters within reach of each other, and a punch of 10 that is live on its first frame.
typedef struct Duel {
  HsWorld *world;
  HsActorDefId fighter;
  HsMoveId punch;
  HsActorId a, b;
} Duel;

static inline Duel duel(void) {
  const char *text = "format = 1\n"
                     "moves.punch = { frames = 3, hit = [{ rect = [8, 20, 40, 28], damage = 10 }] }\n"
                     "actors = [{ name = 'fighter', health = 100, hurt = [{ rect = [-8, 0, 8, 32] }] }]\n";
  Duel it;
  OK(hs_world_new(NULL, &it.world));
  OK(hs_load(it.world, text, "duel.toml"));
  OK(hs_find(it.world, HS_NAME_ACTOR, "fighter", &it.fighter));
  OK(hs_find(it.world, HS_NAME_MOVE, "punch", &it.punch));
  OK(hs_spawn(it.world, it.fighter, AT(0, 0), &it.a));
  OK(hs_spawn(it.world, it.fighter, AT(30, 0), &it.b));
  return it;
}

static inline HsWorld *world_3d(void) {
  HsSettings settings;
  OK(hs_settings_init(&settings, sizeof settings));
  settings.dimensions = 3;
  HsWorld *world;
  OK(hs_world_new(&settings, &world));
  return world;
}

static inline HsActorStatus actor(const HsWorld *world, HsActorId id) {
  HsActorStatus state;
  OK(hs_actor_status(world, id, &state, sizeof state));
  return state;
}

static inline uint64_t checksum(const HsWorld *world) {
  uint64_t sum;
  OK(hs_checksum(world, &sum));
  return sum;
}

// The last step's first event of a kind, or one whose kind is none.
static inline HsEvent event_of(Duel it, HsEventKind kind) {
  HsEvent events[16], none = {0};
  size_t count;
  OK(hs_events(it.world, events, sizeof *events, 16, &count));
  for (size_t at = 0; at < count; at++) {
    if (events[at].kind == kind) return events[at];
  }
  return none;
}

static inline void steps(Duel it, int count) {
  while (count-- > 0) OK(hs_step(it.world));
}

static inline HsMove move_of(uint32_t frames) {
  HsMove move;
  OK(hs_move_init(&move, sizeof move));
  move.frames = frames;
  return move;
}

static inline HsHitbox hitbox_of(float damage) {
  HsHitbox hitbox;
  OK(hs_hitbox_init(&hitbox, sizeof hitbox));
  hitbox.damage = damage;
  return hitbox;
}

static inline bool is_named(Duel it, HsName kind, uint64_t value, const char *name) {
  char text[32];
  size_t count;
  uint64_t found;
  OK(hs_name_of(it.world, kind, value, text, sizeof text, &count));
  OK(hs_find(it.world, kind, name, &found));
  return strcmp(text, name) == 0 && found == value;
}

#endif
