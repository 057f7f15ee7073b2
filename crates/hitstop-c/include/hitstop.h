// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

// Hitstop: the game says where things are, and each step says who hit whom. Every call keeps this contract.
//
// Handles. `HsWorld`, `HsSnapshot` and `HsFile` are opaque. Make one with `hs_*_new` or `hs_file_open`, and free it
// once with `hs_*_free`.
//
// Statuses. A call that can fail gives an `HsStatus`, and `hs_last_error` then has a message. A null pointer, a
// stale id or a bad value is such a failure, and leaves the world as it was. No panic leaves the library.
//
// Versions. Layouts and constants may change in each minor release, so build the game again with the header of
// the library that it ships with. `hs_version()` is `HS_VERSION` when the two match.
//
// Structs. Give one that starts with `struct_size` its size and defaults with `hs_*_init(&x, sizeof x)`, and then
// set the fields that you need. A call that fills such structs takes `sizeof` one of them. Any size but the
// library's own is refused.
//
// Constants. A later release may add to any list of them, so pass over a kind or a reason that you do not know,
// and take any status but HS_STATUS_OK for a failure.
//
// Buffers. All memory but a handle's is the caller's, and the library keeps no pointer to it. A call that gives
// a list takes a buffer and its `capacity` in items, and sets `count` to how many there are. If that is more, it
// writes those that fit and gives HS_STATUS_SHORT_BUFFER: call again with more room. With a capacity of 0 the
// buffer may be null. Text is UTF-8 and ends with a zero, which its count includes.
//
// Threads. Worlds share nothing. Any thread may use a handle; several may at once only through `const`
// pointers. Each thread has its own last error.
//
// Ids. An id is a 64-bit number that is the same on every peer. 0 is no id, and that of something removed is
// stale. `HS_NONE` stands for no team, bone, switch or meter.

#ifndef HITSTOP_H
#define HITSTOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// For a team, bone, switch, meter or count that is not set.
#define HS_NONE 4294967295

// For a `mask` that is not set, and so matches every box. A mask of 0 matches none.
#define HS_ANY_LAYER 18446744073709551615ull

// For a `clashes_with`, or a reaction's `tags`, that is not set, and so matches every hitbox.
#define HS_ANY_TAG 18446744073709551615ull

// The release of this header: its major number times 65536, plus its minor number. Layouts change only with it.
#define HS_VERSION 2

// A file and all that it uses, read and checked. It belongs to no world, and can be loaded into many.
typedef struct HsFile HsFile;

// Stands for one file that an `HsRead` is asked for, until that function returns.
typedef struct HsRequest HsRequest;

// All of a world's state at one time. Keep it and save into it again, and that will not allocate.
typedef struct HsSnapshot HsSnapshot;

// A fight, in 2D or 3D.
typedef struct HsWorld HsWorld;

// How a call went. After a failure, `hs_last_error` says more.
typedef uint32_t HsStatus;
enum {
  HS_STATUS_OK = 0,
  // A pointer that is needed is null.
  HS_STATUS_NULL = 1,
  // An id names something that is gone, or never was.
  HS_STATUS_STALE = 2,
  // A value cannot be used, or the call makes no sense for this actor or world.
  HS_STATUS_INVALID = 3,
  // A buffer is too short. The count says how long it must be, and nothing is lost.
  HS_STATUS_SHORT_BUFFER = 4,
  // The world cannot change until `hs_step` ends the step that is under way.
  HS_STATUS_MID_STEP = 5,
  // A file has a mistake, or has no such name.
  HS_STATUS_FILE = 6,
  // A snapshot is damaged, or is of another kind of world.
  HS_STATUS_SNAPSHOT = 7,
  // A fault in Hitstop. Free the world.
  HS_STATUS_PANIC = 8,
};

// What holds for a whole world.
typedef struct HsSettings {
  uint32_t struct_size;
  // 2, the default, or 3.
  uint32_t dimensions;
  // +y points down, as on a screen.
  bool y_down;
  // The length within which contacts are tied, so that rounding never picks a winner.
  float tolerance;
  // A group wins a clash only if its `clash_rank` is higher by more than this.
  uint32_t clash_margin;
  // The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its
  // definitions needs more.
  uint32_t history;
  // The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives an
  // overflow event.
  uint32_t contact_limit;
} HsSettings;

// An actor. 0 is none.
typedef uint64_t HsActorId;

// A kind of actor. 0 is none.
typedef uint64_t HsActorDefId;

// An attack. 0 is none.
typedef uint64_t HsAttackId;

// A move. 0 is none.
typedef uint64_t HsMoveId;

// A point or a vector. A 2D world ignores `z`, and gives 0.
typedef struct HsVec {
  float x;
  float y;
  float z;
} HsVec;

// Facing left mirrors an actor's local x.
typedef uint32_t HsFacing;
enum {
  HS_FACING_RIGHT = 0,
  HS_FACING_LEFT = 1,
};

// A 2D world uses `degrees`, from +x toward +y, and a 3D world the quaternion. All zeros is no turn.
typedef struct HsRotation {
  float degrees;
  float x;
  float y;
  float z;
  float w;
} HsRotation;

// An actor as it stands.
typedef struct HsActorStatus {
  uint32_t struct_size;
  // Or `HS_NONE`.
  uint32_t team;
  HsActorDefId definition;
  uint64_t data;
  HsActorId owner;
  HsActorId parent;
  HsActorId root;
  HsActorId life;
  HsAttackId own_attack;
  HsAttackId move_attack;
  // What the next step will play, if anything.
  HsMoveId playing;
  // What to draw: what the last step played, unless the game has since changed that.
  HsMoveId shown;
  // The move that waits in its input buffer.
  HsMoveId buffered;
  uint32_t playing_frame;
  uint32_t shown_frame;
  struct HsVec world_position;
  HsFacing world_facing;
  // Relative to any parent, as `facing`, `velocity`, `rotation` and `scale` are.
  struct HsVec position;
  HsFacing facing;
  struct HsVec velocity;
  struct HsRotation rotation;
  float scale;
  // Its attack speed.
  float speed;
  // That of its life.
  float time_scale;
  // Counts only with `has_health`.
  float health;
  uint32_t frozen_ticks;
  uint32_t mercy_ticks;
  uint32_t invulnerable_ticks;
  // The hits that its life has taken since it was last out of hitstun.
  uint32_t combo;
  bool has_health;
  bool dead;
  bool grounded;
  // Its life is stunned or held.
  bool stunned;
  uint64_t guards;
  uint64_t ignores;
} HsActorStatus;

// A key that is false, true, or by default left for the rules to decide.
typedef uint8_t HsToggle;
enum {
  HS_TOGGLE_OFF = 0,
  HS_TOGGLE_ON = 1,
  HS_TOGGLE_AUTO = 2,
};

// How one actor starts.
typedef struct HsSpawn {
  uint32_t struct_size;
  struct HsVec at;
  struct HsVec velocity;
  struct HsRotation rotation;
  HsFacing facing;
  float scale;
  // With `HS_NONE`, its definition's, or else its parent's or owner's.
  uint32_t team;
  // Though pinned to a parent, it is hurt by itself. Unless this is set, it is if it has health.
  HsToggle own_life;
  // Whose it is, as a shot is its shooter's.
  HsActorId owner;
  // What it is pinned to. Its pose and velocity are then relative to that.
  HsActorId parent;
  // The parent's bone that it follows, or `HS_NONE`.
  uint32_t bone;
  // The game's own number, which events carry.
  uint64_t data;
} HsSpawn;

// Which fields of a shape count.
typedef uint32_t HsShapeKind;
enum {
  // No shape.
  HS_SHAPE_KIND_NONE = 0,
  // 2D: opposite corners `a` and `b`.
  HS_SHAPE_KIND_RECT = 1,
  // 2D: centre `a`, and `radius`.
  HS_SHAPE_KIND_CIRCLE = 2,
  // 2D and convex: pairs of x and y in `vertices`. There are `vertex_count` of them.
  HS_SHAPE_KIND_POLYGON = 3,
  // 2D: centre `a`, `radius`, and the degrees `from` and `to`.
  HS_SHAPE_KIND_SECTOR = 4,
  // From `a` to `b`, with `radius`.
  HS_SHAPE_KIND_CAPSULE = 5,
  // From `a` to `b`.
  HS_SHAPE_KIND_RAY = 6,
  // 3D: opposite corners `a` and `b`.
  HS_SHAPE_KIND_CUBOID = 7,
  // 3D: centre `a`, and `radius`.
  HS_SHAPE_KIND_SPHERE = 8,
  // 3D: centre `a`, half extents `b`, and `rotation`.
  HS_SHAPE_KIND_TURNED_CUBOID = 9,
  // 3D: tip `a`, middle of the base `b`, and the base's `radius`.
  HS_SHAPE_KIND_CONE = 10,
  // 3D: the convex hull of 4 to 32 points, each an x, a y and a z in `vertices`. There are `vertex_count` of them.
  HS_SHAPE_KIND_HULL = 11,
};

// A shape. `hs_rect`, `hs_circle` and their like make the usual ones.
typedef struct HsShape {
  HsShapeKind kind;
  struct HsVec a;
  struct HsVec b;
  float radius;
  float from;
  float to;
  struct HsRotation rotation;
  uint32_t vertex_count;
  float vertices[96];
  // 3D: it is a 2D shape that is extruded along z from `min_z` to `max_z`, turned by `rotation`, and moved by `offset`.
  bool is_prism;
  float min_z;
  float max_z;
  struct HsVec offset;
} HsShape;

// Values for one attack, in place of those of all its hitboxes. The defaults change nothing.
typedef struct HsOverrides {
  uint32_t struct_size;
  // Replaces the damage. With -1, it is not set.
  float damage;
  // Multiplies the damage and the chip, so that sweet and sour spots keep their proportion. With -1, it is not
  // set.
  float power;
  // Scales each hitbox about its centre, or a ray about its start. With 0, it is not set.
  float size;
  // Replaces the ticks of rewind. With -1, it is not set.
  float rewind;
  // Replaces the knockback. Counts only with `has_knockback`.
  struct HsVec knockback;
  bool has_knockback;
  // Replaces the shape, unless its kind is none.
  struct HsShape shape;
} HsOverrides;

// What ends a stun.
typedef uint32_t HsStunKind;
enum {
  // It is not set.
  HS_STUN_KIND_NONE = 0,
  // Its `ticks` have passed, not counting hitstop.
  HS_STUN_KIND_TICKS = 1,
  // The life is not in the air.
  HS_STUN_KIND_LANDED = 2,
  // The reaction's move, and those that follow it by `next` or `land`, have ended.
  HS_STUN_KIND_MOVE = 3,
};

// How long a life is stunned, and so has its tries refused.
typedef struct HsStun {
  HsStunKind kind;
  // Only for the kind of that name.
  uint32_t ticks;
} HsStun;

// Makes a hitbox a grab: when it hits, its actor holds the victim, and carries it until a cue releases it or the
// holder's move ends.
typedef struct HsGrab {
  uint32_t struct_size;
  // The move that the holder starts. The hold lasts through that move's `next` and `land`.
  HsMoveId play;
  // The move that the victim plays, until its stun ends. With 0, it is not set.
  HsMoveId victim;
  // Where the victim is carried, in the space of the holder or of `bone`. With zero, it is not set.
  struct HsVec at;
  // The holder's bone that `at` is on. With `HS_NONE`, it is not set.
  uint32_t bone;
  // How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks.
  struct HsStun stun;
  // It can also grab a life that is stunned, and so be part of a combo.
  bool stunned;
} HsGrab;

// Whom a hitbox can strike.
typedef uint32_t HsTargets;
enum {
  // All but its actor's kin and team.
  HS_TARGETS_ENEMIES = 0,
  // All but its actor's kin.
  HS_TARGETS_OTHERS = 1,
  // All but its actor's own life.
  HS_TARGETS_ALL = 2,
};

// The protection that a hitbox strikes through.
typedef uint32_t HsBypass;
enum {
  // None.
  HS_BYPASS_NONE = 0,
  // Mercy, as poison does.
  HS_BYPASS_MERCY = 1,
  // Mercy and the game's own invulnerability, as a pit does.
  HS_BYPASS_ALL = 2,
};

// What walls do to a hitbox.
typedef uint32_t HsWalls;
enum {
  // They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event.
  HS_WALLS_AUTO = 0,
  // Nothing.
  HS_WALLS_IGNORE = 1,
  // They shelter what is behind them, and give a wall event. For swings and blasts.
  HS_WALLS_CLIP = 2,
  // The same, and the group ends where it first enters one. For projectiles.
  HS_WALLS_END = 3,
  // The same, and its actor goes back to the contact and loses its velocity. For arrows that stick.
  HS_WALLS_STOP = 4,
};

// An amount for each of up to 8 meters.
typedef struct HsMeterAmounts {
  // How many of the meters, and of their amounts, are in use.
  uint32_t count;
  uint32_t meters[8];
  float amounts[8];
} HsMeterAmounts;

// A box that strikes. The fields are the keys of a hitbox in a file.
typedef struct HsHitbox {
  uint32_t struct_size;
  // Its frames in a move or an attack, from 1. With 0, it is there from the start or to the end. An actor's
  // own boxes have none.
  uint32_t first_frame;
  uint32_t last_frame;
  // Or `HS_NONE`.
  uint32_t bone;
  // 0 to 63, or `HS_NONE`: see `hs_set_switch`.
  uint32_t switch_number;
  struct HsShape shape;
  // The game's own number, which events carry.
  uint64_t data;
  // The game's own number for its properties, which events carry.
  uint32_t props;
  // It is a grab, if this has a `play`.
  struct HsGrab grab;
  // The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.
  uint32_t group;
  // When boxes of a group touch one life together, the highest lands: a sweet spot.
  int32_t priority;
  // Whom it can strike.
  HsTargets targets;
  // It strikes only boxes that have one of these layers. With `HS_ANY_LAYER`, it is not set.
  uint64_t mask;
  // What kind of attack this is, for `guards` and `ignores` to match.
  uint64_t tags;
  // The protection that it strikes through. Such a hit starts no mercy.
  HsBypass bypass;
  // It passes through shields and guards.
  bool unblockable;
  // The damage of a hit, before the hurtbox's `multiplier` and `armor`.
  float damage;
  // The damage of a block.
  float chip;
  // A hit takes all the health that the life has, if it has health.
  bool lethal;
  // Its group ends once it has landed this many times, blocks included. With 0, it is not set.
  uint32_t max_hits;
  // It can land on the same life again after this many ticks. With 0, it is not set.
  uint32_t rehit;
  // Whether it can land on the same life again once a tick ends with the two apart. With neither this nor
  // `rehit`, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and
  // any other lands once.
  HsToggle reentry;
  // It meets enemy hitboxes that also clash.
  bool clash;
  // It wins a clash if this beats the opponent's by more than the world's `clash_margin`.
  int32_t clash_rank;
  // When two lives hit each other on one tick, the hits of the lower rank are absorbed.
  int32_t trade_rank;
  // The ticks for which a hit or block freezes the attacker and the victim.
  uint32_t attacker_hitstop;
  uint32_t victim_hitstop;
  // The ticks for which a hit stuns a life that reacts to it. Events report it too.
  uint32_t hitstun;
  // The ticks for which a block stuns a life that reacts to it. Events report it too.
  uint32_t blockstun;
  // Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does
  // on each tick on which it, or what it meets, is fast enough to.
  HsToggle sweep;
  // When it lands, its actor's velocity is reflected from the face struck, as a ball's is.
  bool rebound;
  // What walls do to it.
  HsWalls walls;
  // It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.
  float rewind;
  // It also strikes the dead, who lose health but do not die again.
  bool hits_dead;
  // It clashes only with hitboxes that have one of these tags. Both sides must agree. With `HS_ANY_TAG`, it is
  // not set.
  uint64_t clashes_with;
  // Its group ends once it has lost clashes on this many ticks.
  uint32_t durability;
  // A clash freezes its own life for this many ticks.
  uint32_t clash_hitstop;
  // Adds this much knockback, directed from the attack's source to the victim, as an explosion does.
  float blast;
  // It fights for whoever last hit its life, and works even when that life is dead: a thrown body.
  bool proxy;
  // A vector in the actor's space, reported turned and mirrored with the attacker. With zero, it is not set.
  struct HsVec knockback;
  // Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes from
  // a ray's start, or else from the centre of the actor's first live hurtbox. Counts only with `has_source`.
  struct HsVec source;
  bool has_source;
  // Replaces `knockback` on a block. Counts only with `has_block_knockback`.
  struct HsVec block_knockback;
  bool has_block_knockback;
  // Replaces `knockback` on a hit on a life in the air. Counts only with `has_air_knockback`.
  struct HsVec air_knockback;
  bool has_air_knockback;
  // A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce. Counts only
  // with `has_recoil`.
  struct HsVec recoil;
  bool has_recoil;
  // A hit multiplies these meters of the victim, before any drain: combo proration.
  struct HsMeterAmounts prorate;
  // A hit takes these amounts from the victim's meters.
  struct HsMeterAmounts drain;
  // A hit adds these amounts to the meters of the attacker's root.
  struct HsMeterAmounts gain;
  // A block takes these amounts from the victim's meters: guard damage.
  struct HsMeterAmounts block_drain;
  // A block adds these amounts to the meters of the attacker's root.
  struct HsMeterAmounts block_gain;
} HsHitbox;

// What a box is for.
typedef uint32_t HsRole;
enum {
  HS_ROLE_HIT = 0,
  HS_ROLE_HURT = 1,
  HS_ROLE_SHIELD = 2,
  HS_ROLE_SOLID = 3,
  HS_ROLE_PUSH = 4,
  HS_ROLE_SENSOR = 5,
};

// A resistance or a weakness. It multiplies the damage of a hit, once for each of these tags that the hit has.
typedef struct HsTake {
  uint64_t tags;
  float multiplier;
} HsTake;

// A box of any other role, by default a hurtbox. Each role has the fields that are its keys in a file,
// and is refused if another is set.
typedef struct HsBox {
  uint32_t struct_size;
  HsRole role;
  // Its frames, bone and switch are as a hitbox's.
  uint32_t first_frame;
  uint32_t last_frame;
  uint32_t bone;
  uint32_t switch_number;
  struct HsShape shape;
  uint64_t data;
  // The game's own number for its properties, which events carry.
  uint32_t props;
  // A hurtbox's resistances and weaknesses.
  const struct HsTake *takes;
  size_t take_count;
  bool open_left;
  bool open_right;
  bool open_top;
  bool open_bottom;
  // An attack strikes each group of a life's boxes once. Use several for parts that count apart.
  uint32_t group;
  // When a hitbox touches several boxes of a group, it lands on the highest: a weak point.
  int32_t priority;
  // The layers that the box is on, for a `mask` to match.
  uint64_t layers;
  // Hitboxes with one of these tags pass through.
  uint64_t ignores;
  // A hit here with one of these tags becomes a block.
  uint64_t guards;
  // Multiplies the damage of a hit here.
  float multiplier;
  // Comes off the damage of a hit here, after the `multiplier`.
  float armor;
  // A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.
  bool push_out;
  // A block disarms the whole attack for the rest of the tick and this many more: a parry. With `HS_NONE`, it is
  // not set.
  uint32_t disarm;
  // It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one it
  // blocks from every side. With zero, it is not set.
  struct HsVec front;
  // The degrees that it covers around its `front`.
  float arc;
  // It is no wall, and stops only movers that come from above.
  bool one_way;
  // It pushes, and is pushed by, only pushboxes that have one of these layers. With `HS_ANY_LAYER`, it is not
  // set.
  uint64_t mask;
} HsBox;

// A bone's place in its actor's space.
typedef struct HsPose {
  struct HsVec at;
  struct HsRotation rotation;
} HsPose;

// A body that floors and walls stop. The fields are the keys of a mover in a file.
typedef struct HsMover {
  uint32_t struct_size;
  // The corners of its rectangle or cuboid.
  struct HsVec min;
  struct HsVec max;
  // 3D: it is an upright capsule, as high as that cuboid and as wide as it is along x.
  bool is_capsule;
  // Added to its velocity on each tick.
  struct HsVec acceleration;
  // Added to its downward speed on each tick, whichever way y points.
  float gravity;
  // The fraction of its velocity that it loses on each tick.
  struct HsVec friction;
  // The most speed, either way. Counts only with `has_max_speed`.
  struct HsVec max_speed;
  bool has_max_speed;
  // The most downward speed. With -1, it is not set.
  float max_fall;
  // The fraction of its speed into a surface, relative to that surface, with which it comes off again.
  float bounce;
  // It is seen from above, so it walks on nothing: it slides along a slope as along any wall.
  bool top_down;
  // The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height. With -1, it is
  // not set.
  float step;
  // How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width. With
  // -1, it is not set.
  float nudge;
  // A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the lift's
  // sideways speed until it lands or meets a wall.
  bool inherit;
} HsMover;

// When a meter returns to its `start`.
typedef uint32_t HsRefill;
enum {
  // It does not.
  HS_REFILL_NEVER = 0,
  // At the end of a tick on which it is emptied, as poise does.
  HS_REFILL_EMPTIED = 1,
  // When its life recovers from a stun, as combo scaling does.
  HS_REFILL_RECOVERED = 2,
};

// A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling.
typedef struct HsMeter {
  uint32_t struct_size;
  // The game's number for it, from 0 to 63.
  uint32_t number;
  // The most that it holds.
  float max;
  // The least that it holds.
  float min;
  // The value that it starts with, and refills to. Unless set, it is `max`. Counts only with `has_start`.
  float start;
  bool has_start;
  // Added on each tick. Below 0, the meter decays.
  float regain;
  // The ticks for which `regain` waits, after the tick of a drain.
  uint32_t delay;
  // When it returns to `start`.
  HsRefill refill;
  // The drain of a hit that names none for this meter.
  float per_hit;
  // A hitbox whose hit would drain it below `min` passes through the life's hurtboxes: juggle points.
  bool gate;
  // Hitboxes drain and prorate it, and it gates, only while the life is in the air.
  bool air;
  // Hits on the life have their damage multiplied by its value divided by `max`: combo scaling.
  bool scales;
} HsMeter;

// The kind of blow that a reaction is for.
typedef uint32_t HsReactsTo;
enum {
  // A hit.
  HS_REACTS_TO_HIT = 0,
  // A block.
  HS_REACTS_TO_BLOCK = 1,
};

// One way in which a life responds to a hit or a block: a flinch, a launch, a guard break or super armour. By default
// it matches any hit, stuns for the hit's `hitstun`, and takes its knockback.
typedef struct HsReaction {
  uint32_t struct_size;
  // Condition: the kind of blow.
  HsReactsTo on;
  // Condition: the hitbox has one of these tags. With `HS_ANY_TAG`, it is not set.
  uint64_t tags;
  // Condition: the life had this window open. Counts only with `has_window`.
  uint64_t window;
  bool has_window;
  // Condition: the life was, or was not, in the air.
  HsToggle air;
  // Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break. With
  // `HS_NONE`, it is not set.
  uint32_t emptied;
  // Condition: the life is now, or is not, dead.
  HsToggle dead;
  // The life does not react to this blow: poise or super armour.
  bool ignore;
  // Stops the life's moves, and starts this one. It stops when the stun ends. With 0, it is not set.
  HsMoveId play;
  // How long the life is stunned. Unless set, it is the blow's `hitstun` or `blockstun`.
  struct HsStun stun;
  // The life's velocity becomes the blow's knockback times this.
  float knockback;
  // It turns to face the blow's source.
  bool face;
  // During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many
  // times the travel that they prevent. A projectile's owner is not. With -1, it is not set.
  float corner_push;
} HsReaction;

// A kind of actor. The world copies all that it points to.
typedef struct HsActorDef {
  uint32_t struct_size;
  const struct HsHitbox *hitboxes;
  size_t hitbox_count;
  const struct HsBox *boxes;
  size_t box_count;
  // The poses in which its bones start, from bone 0 on.
  const struct HsPose *bones;
  size_t bone_count;
  // Its body, if the level stops it. It may be null.
  const struct HsMover *mover;
  // The kind of hazard tile that carries its hitboxes, or `HS_NONE`.
  uint32_t hazard;
  // A bit for each switch that starts off.
  uint64_t switches_off;
  // Resistances and weaknesses, for every hit on it or its life.
  const struct HsTake *takes;
  size_t take_count;
  // The meters of its life.
  const struct HsMeter *meters;
  size_t meter_count;
  // Each blow finds the first of these whose conditions all hold. With none, its life does not react.
  const struct HsReaction *reactions;
  size_t reaction_count;
  // Stale-move negation: it remembers its latest playings that hit, newest first, one for each of these fractions.
  // A move loses that fraction of its damage for each place in which it is remembered.
  const float *staling;
  size_t staling_count;
  // The game's own number for its properties.
  uint32_t props;
  // It gives an event when a move of its own has finished.
  bool reports_finished;
  // It gives an event when its mover begins to touch a wall or a ceiling.
  bool reports_bumped;
  // It gives an event when an attack passes through it, since it is invulnerable or ignores that attack.
  bool reports_dodged;
  // The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events. With
  // 0, it is not set.
  float health;
  // The ticks for which it is protected after a hit that does damage. This implies `one_hit`.
  uint32_t mercy;
  // Its life takes only the best of the hits of a tick.
  bool one_hit;
  // Its team, whose members spare each other. Without one it follows its parent's or owner's. With `HS_NONE`, it
  // is not set.
  uint32_t team;
  // Hits on it with one of these tags become blocks.
  uint64_t guards;
  // Hitboxes with one of these tags pass through it.
  uint64_t ignores;
  // Whether the world's history keeps it. If not, hitboxes with `rewind` meet it in the present.
  bool recorded;
  // Two actors whose pushboxes overlap give way in inverse proportion to this.
  float weight;
  // The frames of its moves that pass in one tick: attack speed.
  float speed;
  // The ticks that pass for its life in one of the world's: slow motion or haste.
  float time_scale;
  // The move that it plays whenever it is alive and has no other. With 0, it is not set.
  HsMoveId idle;
  // It is removed after this many ticks. With 0, it is not set.
  uint32_t lifetime;
  // It is removed once all the groups of its own hitboxes have ended, as a spent shot is.
  bool vanish;
} HsActorDef;

// A bone's pose on one frame of a move. Keys turn the short way, unless their `degrees` are 360 or more apart.
typedef struct HsKey {
  uint32_t bone;
  uint32_t frame;
  struct HsPose pose;
} HsKey;

// An actor that a cue spawns. The cue's actor is its owner, and gives it its facing and rotation.
typedef struct HsCueSpawn {
  uint32_t struct_size;
  // The kind of actor.
  HsActorDefId actor;
  // Where it starts, in the space of the owner or of `bone`. With zero, it is not set.
  struct HsVec at;
  // The owner's bone that `at` is on, as it stands on the cue's frame. With `HS_NONE`, it is not set.
  uint32_t bone;
  // Its velocity, in the owner's space. With zero, it is not set.
  struct HsVec velocity;
  // A move that it starts with. With 0, it is not set.
  HsMoveId play;
} HsCueSpawn;

// Something that a move does on one frame: an animation event. It fires once in each playing, or once a lap.
typedef struct HsCue {
  uint32_t struct_size;
  // From 1.
  uint32_t frame;
  // The game's own number, which its event carries.
  uint64_t data;
  // The game's own number for its properties, which its event carries.
  uint32_t props;
  // What it spawns, if that has an `actor`.
  struct HsCueSpawn spawn;
  // Sets the actor's velocity to this, in the actor's space. Counts only with `has_velocity`.
  struct HsVec velocity;
  bool has_velocity;
  // Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw. Counts only with
  // `has_release`.
  struct HsVec release;
  bool has_release;
} HsCue;

// What a move must have done, on an earlier tick, for a window to open.
typedef uint32_t HsOpensOn;
enum {
  // Nothing.
  HS_OPENS_ON_ALWAYS = 0,
  // It has hit.
  HS_OPENS_ON_HIT = 1,
  // It has been blocked.
  HS_OPENS_ON_BLOCK = 2,
  // It has hit or been blocked.
  HS_OPENS_ON_CONTACT = 3,
};

// Frames of a move with special rules: a cancel window, i-frames, a guard point or a counter-hit state.
typedef struct HsWindow {
  uint32_t struct_size;
  // Its frames, from 1. With 0, it is open from the start or to the end.
  uint32_t first_frame;
  uint32_t last_frame;
  // The game's own number, by which `hs_is_open` finds it.
  uint64_t data;
  // The game's own number for its properties.
  uint32_t props;
  // Moves that may be tried while it is open.
  const HsMoveId *cancels;
  size_t cancel_count;
  // Moves that have one of these `kinds` may be tried while it is open.
  uint64_t cancel_kinds;
  // Any move that is no `follow_up` may be tried while it is open.
  bool cancel_any;
  // What this playing of the move must have done, on an earlier tick, for it to open.
  HsOpensOn on;
  // Hits on the actor with one of these tags become blocks.
  uint64_t guards;
  // Hitboxes with one of these tags pass through the actor.
  uint64_t ignores;
  // It protects the actor's life: i-frames.
  bool invulnerable;
  // Multiplies the damage of hits on the actor's life.
  float multiplier;
  // Adds to the `hitstun` of hits on the actor's life: a counter-hit.
  uint32_t extra_stun;
} HsWindow;

// Root motion: how far a move has carried its actor by a frame, in the actor's space. It is blended between keys.
typedef struct HsMotionKey {
  uint32_t frame;
  struct HsVec at;
} HsMotionKey;

// Where a life must be for a move to be tried.
typedef uint32_t HsStance;
enum {
  // Anywhere.
  HS_STANCE_ANY = 0,
  // Not in the air.
  HS_STANCE_GROUND = 1,
  // In the air: it has a mover, not `top_down`, that is off the floor or rising.
  HS_STANCE_AIR = 2,
};

// Boxes, bones, cues, windows and root motion on a timeline. The world copies all that it points to.
typedef struct HsMove {
  uint32_t struct_size;
  uint32_t frames;
  const struct HsHitbox *hitboxes;
  size_t hitbox_count;
  const struct HsBox *boxes;
  size_t box_count;
  const struct HsKey *keys;
  size_t key_count;
  const struct HsCue *cues;
  size_t cue_count;
  const struct HsWindow *windows;
  size_t window_count;
  const struct HsMotionKey *motion;
  size_t motion_count;
  // The frame that follows the last. With 0, it ends.
  uint32_t loop_to;
  // While it plays, the actor's own hitboxes are left out. So it is for each role.
  bool replaces_hit;
  bool replaces_hurt;
  bool replaces_shield;
  bool replaces_solid;
  bool replaces_push;
  bool replaces_sensor;
  // The game's own number, which events carry.
  uint64_t data;
  // The game's own number for its properties, which events carry.
  uint32_t props;
  // It stays on its last frame, whose cues do not fire again.
  bool hold;
  // The move that starts when this one finishes. With 0, it is not set.
  HsMoveId next;
  // The move that replaces this one when the actor's mover lands. With 0, it is not set.
  HsMoveId land;
  // What kind of move this is, for a window to cancel into all of a kind.
  uint64_t kinds;
  // It can be tried only through a window that cancels into it by name or by kind.
  bool follow_up;
  // It does not make its actor busy, so that any move but a `follow_up` can be tried during it: a walk.
  bool neutral;
  // Where the life must be for it to be tried.
  HsStance from;
  // What a try of it takes from the life's meters. It is refused if they cannot pay. Below 0, it fills them.
  struct HsMeterAmounts cost;
} HsMove;

// A box or a piece of the level, in world space.
typedef struct HsPlacedBox {
  uint32_t struct_size;
  HsRole role;
  struct HsShape shape;
  // False for a hitbox that can strike nothing more.
  bool live;
  // A piece of the level that stops only movers that come from above.
  bool one_way;
  // A piece of the level has none.
  HsActorId actor;
  // The game's own number for the box.
  uint64_t data;
} HsPlacedBox;

// What a name from a file stands for.
typedef uint32_t HsName;
enum {
  // The id of a kind of actor.
  HS_NAME_ACTOR = 0,
  // The id of a move.
  HS_NAME_MOVE = 1,
  // The `data` of the boxes of that name.
  HS_NAME_BOX = 2,
  // A bone's number.
  HS_NAME_BONE = 3,
  // A switch's number.
  HS_NAME_SWITCH = 4,
  // The mask that has only that tag.
  HS_NAME_TAG = 5,
  // The mask that has only that layer.
  HS_NAME_LAYER = 6,
  // The `data` of the cues of that name.
  HS_NAME_CUE = 7,
  // The `data` of the windows of that name.
  HS_NAME_WINDOW = 8,
  // The mask that has only that kind of move.
  HS_NAME_KIND = 9,
  // A meter's number.
  HS_NAME_METER = 10,
};

// Where an actor or a bone is in the world. A point of its space is scaled, mirrored, turned and then moved.
typedef struct HsWorldPose {
  struct HsVec position;
  struct HsRotation rotation;
  float scale;
  HsFacing facing;
} HsWorldPose;

// How an actor is pinned: by default to the parent itself, where it stands.
typedef struct HsPin {
  uint32_t struct_size;
  // The parent's bone that it follows, or `HS_NONE`.
  uint32_t bone;
  // It jumps to this pose in the space of the bone or the parent, as a sword does to a hand. Counts only with
  // `has_pose`.
  struct HsPose pose;
  bool has_pose;
  // Whether it is hurt by itself. Unless this is set, it is if it has health.
  HsToggle own_life;
} HsPin;

// A piece of terrain. 0 is none.
typedef uint64_t HsTerrainId;

// What fills a square of a tile map.
typedef uint8_t HsTile;
enum {
  HS_TILE_EMPTY = 0,
  HS_TILE_SOLID = 1,
  HS_TILE_ONE_WAY = 2,
  // A floor that rises to the right.
  HS_TILE_SLOPE_UP = 3,
  HS_TILE_SLOPE_DOWN = 4,
  // Add the kind of hazard, 0 to 63.
  HS_TILE_HAZARD = 128,
  // A wall too. Add the kind of hazard, 0 to 63.
  HS_TILE_SOLID_HAZARD = 192,
};

// A tile map. 0 is none.
typedef uint64_t HsTileMapId;

// What one text added to the level. 0 is none.
typedef uint64_t HsLevelId;

// Terrain made of triangles: a surface with no inside, which is a wall from both sides.
typedef struct HsTriMesh {
  uint32_t struct_size;
  // The corners, in world space.
  const struct HsVec *points;
  size_t point_count;
  // Three places in `points` for each triangle, counted from 0.
  const uint32_t *indices;
  size_t index_count;
  // It is no wall, and stops only movers that come from above.
  bool one_way;
  // The game's own number for it.
  uint64_t data;
} HsTriMesh;

// One of a life's meters, as it stands.
typedef struct HsMeterValue {
  uint32_t struct_size;
  uint32_t meter;
  float value;
} HsMeterValue;

// A wall. It has one of the three ids, unless there is no wall.
typedef struct HsWall {
  HsTerrainId terrain;
  HsTileMapId tile_map;
  // The actor whose solid box it is.
  HsActorId actor;
  // The game's own number for the terrain, the tile map or the box.
  uint64_t data;
  // A tile's, from the left and the top.
  uint32_t column;
  uint32_t row;
} HsWall;

// A face that a mover may touch.
typedef struct HsSurface {
  struct HsWall wall;
  struct HsVec normal;
  // If this is false, the rest is 0.
  bool touching;
  bool one_way;
} HsSurface;

// The surface on each side of a mover.
typedef struct HsSurfaces {
  uint32_t struct_size;
  // From `hs_move_by`, how far it went.
  struct HsVec travel;
  struct HsSurface ground;
  struct HsSurface ceiling;
  struct HsSurface left;
  struct HsSurface right;
  // 3D: the walls toward -z and +z.
  struct HsSurface back;
  struct HsSurface front;
} HsSurfaces;

// Finds the file at `path` in the game's archive or assets, and gives its bytes to `hs_supply`. If there is no such
// file, it just returns. Each path has `/` between its folders, and `.` and `..` worked out. It must not throw.
typedef void (*HsRead)(void *context, const char *path, struct HsRequest *request);

// What a query looks for: by default, all the hurtboxes and shields of the living.
typedef struct HsFilter {
  uint32_t struct_size;
  HsTargets targets;
  // The ticks before the latest step at which boxes are found.
  float rewind;
  bool hurtboxes;
  bool shields;
  // A cast then stops at the first wall.
  bool walls;
  bool dead;
  // It looks as this actor's hitbox would, at its `targets`. With none, at everyone.
  HsActorId asker;
  // Only boxes that have one of these layers. With `HS_ANY_LAYER`, it is not set.
  uint64_t mask;
} HsFilter;

// A box or a wall that a query met, in world space.
typedef struct HsQueryHit {
  uint32_t struct_size;
  // Hurt, shield, or solid for any wall.
  HsRole role;
  // The actor that carries the box, if any.
  HsActorId actor;
  uint64_t actor_data;
  // The game's own number for the box or the wall.
  uint64_t data;
  struct HsWall wall;
  // How much of its way a cast had gone.
  float fraction;
  float distance;
  struct HsVec point;
  struct HsVec normal;
} HsQueryHit;

// Why a hitbox missed, a hit was absorbed or a move was refused.
typedef uint32_t HsReason;
enum {
  // There is no reason.
  HS_REASON_NONE = 0,
  // The two have one root or, for `Targets::All`, one life.
  HS_REASON_KIN = 1,
  // The two are on one team.
  HS_REASON_TEAM = 2,
  // The victim has died. As a refusal: The life has died.
  HS_REASON_DEAD = 3,
  // None of the box's layers is in the hitbox's mask.
  HS_REASON_LAYER = 4,
  // The box or its actor ignores one of the hitbox's tags.
  HS_REASON_IGNORED = 5,
  // The victim is in mercy, or the game made it invulnerable.
  HS_REASON_INVULNERABLE = 6,
  // The box is a shield, and the hitbox is unblockable.
  HS_REASON_UNBLOCKABLE = 7,
  // The box is a shield, and the attack comes from outside its arc.
  HS_REASON_BEHIND = 8,
  // A wall stands between the hitbox's source and the box.
  HS_REASON_WALL = 9,
  // The hitbox's group has ended.
  HS_REASON_ENDED = 10,
  // The attack is disarmed.
  HS_REASON_DISARMED = 11,
  // The group has struck this life before.
  HS_REASON_ALREADY_HIT = 12,
  // The group has lost a clash on this tick, or its life has been frozen since it did.
  HS_REASON_CLASHED = 13,
  // The hitbox is a grab, and the actor that it would hold is pinned.
  HS_REASON_PINNED = 14,
  // The box is a shield of a life in hitstun, or the hitbox is a grab that cannot take a stunned or held life. As a
  // refusal: The life is stunned.
  HS_REASON_STUNNED = 15,
  // The hit would drain a meter that has `gate` below its `min`.
  HS_REASON_METER = 16,
  // The game vetoed the contact.
  HS_REASON_VETOED = 17,
  // The hitbox had already rebounded from something else on its way.
  HS_REASON_REBOUNDED = 18,
  // The victim hit back on the same tick, with a higher `trade_rank`.
  HS_REASON_TRADE = 19,
  // It is a grab, and its life was held or hit, or another grab was as near or nearer.
  HS_REASON_GRAB = 20,
  // The victim takes one hit in a tick, and another was better.
  HS_REASON_ONE_HIT = 21,
  // The game said so, while amending.
  HS_REASON_GAME = 22,
  // The life is held by a grab.
  HS_REASON_HELD = 23,
  // The life will be frozen in the coming step.
  HS_REASON_FROZEN = 24,
  // The actor is in a move that does not cancel into this one, or this one is a `follow_up`.
  HS_REASON_BUSY = 25,
  // The move is `from` the ground or the air, and the life is not there.
  HS_REASON_STANCE = 26,
  // The life's meters cannot pay the move's `cost`.
  HS_REASON_COST = 27,
  // From `hs_why_missed`: the attack has no live hitbox.
  HS_REASON_NO_HITBOX = 28,
  // From `hs_why_missed`: the actor has no box to strike.
  HS_REASON_NO_TARGET = 29,
  // From `hs_why_missed`: they do not touch.
  HS_REASON_SHORT = 30,
};

// What happened. A later release may add kinds, which a program should pass over.
typedef uint32_t HsEventKind;
enum {
  // An outcome that the game has dropped.
  HS_EVENT_KIND_NONE = 0,
  HS_EVENT_KIND_HIT = 1,
  HS_EVENT_KIND_BLOCK = 2,
  // A hit that was logged and had no effect, for a `reason`.
  HS_EVENT_KIND_ABSORBED = 3,
  // The `attacker` met the hitbox of the `victim`, and may have `ended`.
  HS_EVENT_KIND_CLASH = 4,
  // The `attacker` went into a `wall`, and may have `ended`.
  HS_EVENT_KIND_WALL = 5,
  // The `victim` died.
  HS_EVENT_KIND_DIED = 6,
  // The `victim` entered a sensor of the `attacker`, which `hitbox_data` names.
  HS_EVENT_KIND_ENTER = 7,
  HS_EVENT_KIND_EXIT = 8,
  // The `attacker` passed through the `victim`, for a `reason`.
  HS_EVENT_KIND_MISS = 9,
  // The step reached the contact limit.
  HS_EVENT_KIND_OVERFLOW = 10,
  // The `victim`, a mover, came down on a `wall` at a `speed`.
  HS_EVENT_KIND_LANDED = 11,
  // The `victim`, a mover, is in a `wall` with nowhere to go.
  HS_EVENT_KIND_CRUSHED = 12,
  // The `actor` tried the move `move_id`, which did not start, for a `reason`.
  HS_EVENT_KIND_REFUSED = 13,
  // The `actor` reached the cue `cue_data`, which is on a `frame` of the move `move_id`.
  HS_EVENT_KIND_CUE = 14,
  // A cue of the `owner` spawned the `actor`, from a `definition`. The same step may have removed it again.
  HS_EVENT_KIND_SPAWNED = 15,
  // An `attack` of the `attacker` passed through the `actor`, which reports that.
  HS_EVENT_KIND_DODGED = 16,
  // The `actor`, a mover that reports that, began to touch a wall or a ceiling with this `normal`.
  HS_EVENT_KIND_BUMPED = 17,
  // The `actor`, which reports that, played the last `frame` of the move `move_id`.
  HS_EVENT_KIND_FINISHED = 18,
  // The step removed the `actor`, by its `lifetime` or `vanish`, or with a parent that went so.
  HS_EVENT_KIND_REMOVED = 19,
  // Blows took a `meter` of the `life` down to its `min`.
  HS_EVENT_KIND_EMPTIED = 20,
  // A grab hit, and the `actor` now holds the `victim`.
  HS_EVENT_KIND_GRABBED = 21,
  // The `actor` no longer holds the `victim`. Either may have been removed.
  HS_EVENT_KIND_RELEASED = 22,
  // The stun of the `life` ended.
  HS_EVENT_KIND_RECOVERED = 23,
};

// A hit, block, clash, wall or cue event. It is the same whenever its tick is simulated. 0 is none.
typedef uint64_t HsHitId;

// Something that happened in a step, in world space. Fields that its kind does not have are 0.
typedef struct HsEvent {
  uint32_t struct_size;
  HsEventKind kind;
  HsHitId id;
  HsAttackId attack;
  // The actor that carries the hitbox.
  HsActorId attacker;
  // The attacker's root, who has the credit.
  HsActorId owner;
  // The actor that carries the box struck.
  HsActorId victim;
  // The actor whose life is hurt.
  HsActorId life;
  // Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it as
  // the `victim` too.
  HsActorId actor;
  // The game's own numbers for those actors and boxes.
  uint64_t attacker_data;
  uint64_t owner_data;
  uint64_t victim_data;
  uint64_t life_data;
  uint64_t actor_data;
  uint64_t hitbox_data;
  uint64_t box_data;
  uint64_t tags;
  HsMoveId attacker_move;
  HsMoveId victim_move;
  uint64_t attacker_move_data;
  uint64_t victim_move_data;
  uint32_t attacker_frame;
  uint32_t victim_frame;
  // The move of the `actor` that has the cue, has finished or was refused.
  HsMoveId move_id;
  uint64_t move_data;
  uint64_t cue_data;
  // The kind of actor that was spawned.
  HsActorDefId definition;
  uint32_t frame;
  // The game's own numbers for the properties of the boxes, the moves and the cue.
  uint32_t hitbox_props;
  uint32_t box_props;
  uint32_t attacker_move_props;
  uint32_t victim_move_props;
  uint32_t move_props;
  uint32_t cue_props;
  float damage;
  struct HsVec knockback;
  // A point on both shapes.
  struct HsVec point;
  // Out of the thing struck.
  struct HsVec normal;
  // When in the tick, from 0 to 1.
  float time;
  // From the hitbox's source to the box.
  float distance;
  // Of a landing, in lengths a tick.
  float speed;
  uint32_t attacker_hitstop;
  uint32_t victim_hitstop;
  uint32_t hitstun;
  uint32_t blockstun;
  // For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
  // of this tick's. It is 0 in an outcome.
  uint32_t combo;
  // The number of the meter that was emptied.
  uint32_t meter;
  HsReason reason;
  // The box struck is a shield, not a hurtbox.
  bool on_shield;
  // The group of hitboxes strikes nothing more.
  bool ended;
  struct HsWall wall;
} HsEvent;

// A hitbox that touches a box that it can strike, before it is known whether it lands.
typedef struct HsContact {
  uint32_t struct_size;
  float time;
  HsAttackId attack;
  HsActorId attacker;
  HsActorId victim;
  // Cast from `source` to `target` to learn whether the engine's own geometry is in the way.
  struct HsVec source;
  struct HsVec target;
  bool on_shield;
  uint64_t attacker_data;
  uint64_t victim_data;
  uint64_t hitbox_data;
  uint64_t box_data;
  uint32_t hitbox_props;
  uint32_t box_props;
} HsContact;

// A window that is open.
typedef struct HsOpenWindow {
  uint32_t struct_size;
  uint32_t first_frame;
  uint32_t last_frame;
  // The game's own numbers for it and for its properties.
  uint32_t props;
  uint64_t data;
} HsOpenWindow;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

HsStatus hs_settings_init(struct HsSettings *settings, size_t size);

// Makes an empty world. `settings` may be null, for a 2D world with the defaults.
HsStatus hs_world_new(const struct HsSettings *settings, struct HsWorld **world);

// Frees a world. It may be null.
void hs_world_free(struct HsWorld *world);

// The number of steps so far.
HsStatus hs_tick(const struct HsWorld *world, uint64_t *tick);

// Has steps give an event, with the reason, for each miss.
HsStatus hs_set_explain(struct HsWorld *world, bool explain);

// The most ticks by which a hitbox from code, or a query, can rewind.
HsStatus hs_history(const struct HsWorld *world, uint32_t *ticks);

// Reads an actor.
HsStatus hs_actor_status(const struct HsWorld *world,
                         HsActorId actor,
                         struct HsActorStatus *status,
                         size_t size);

HsStatus hs_spawn_init(struct HsSpawn *spawn, size_t size);

// Adds an actor at a position. Its boxes are live in the next step.
HsStatus hs_spawn(struct HsWorld *world, HsActorDefId definition, struct HsVec at, HsActorId *actor);

// Adds an actor, with more said about how it starts.
HsStatus hs_spawn_with(struct HsWorld *world,
                       HsActorDefId definition,
                       const struct HsSpawn *spawn,
                       HsActorId *actor);

// Starts a pooled actor again under the same id.
HsStatus hs_reset(struct HsWorld *world, HsActorId actor, const struct HsSpawn *spawn);

// Whether the actor is in the world.
HsStatus hs_contains(const struct HsWorld *world, HsActorId actor, bool *contains);

// Copies out the id of every actor.
HsStatus hs_actors(const struct HsWorld *world, HsActorId *actors, size_t capacity, size_t *count);

// Removes an actor, and all that is pinned to it.
HsStatus hs_remove(struct HsWorld *world, HsActorId actor);

// Makes it another kind of actor. It keeps its pose, bones, health, team, move and logs.
HsStatus hs_set_definition(struct HsWorld *world, HsActorId actor, HsActorDefId definition);

// Sets the game's own number for it.
HsStatus hs_set_data(struct HsWorld *world, HsActorId actor, uint64_t data);

HsStatus hs_overrides_init(struct HsOverrides *overrides, size_t size);

// Ends any move that it was playing, and starts a new attack. `attack` may be null.
HsStatus hs_play(struct HsWorld *world, HsActorId actor, HsMoveId move_id, HsAttackId *attack);

// Ends any move that it is playing, with no `next`.
HsStatus hs_stop(struct HsWorld *world, HsActorId actor);

// Has the next step play another frame. The hitboxes of frames that are skipped still strike, and their cues fire.
HsStatus hs_set_frame(struct HsWorld *world,
                      HsActorId actor,
                      uint32_t frame);

// Starts the attack of its own hitboxes afresh. `attack` may be null.
HsStatus hs_restart_own_attack(struct HsWorld *world, HsActorId actor, HsAttackId *attack);

// Takes away the hitboxes that were added to an attack from code. Its log stays.
HsStatus hs_clear_hitboxes(struct HsWorld *world, HsAttackId attack);

// Has an attack forget whom it has struck.
HsStatus hs_clear_log(struct HsWorld *world, HsAttackId attack);

// Whether an attack has not yet ended.
HsStatus hs_is_running(const struct HsWorld *world, HsAttackId attack, bool *running);

// Ends an attack now.
HsStatus hs_end_attack(struct HsWorld *world, HsAttackId attack);

// Starts an attack of one hitbox, in the actor's space, for `ticks` steps. Those steps are the hitbox's
// frames, counted from 1. `attack` may be null.
HsStatus hs_start_attack(struct HsWorld *world,
                         HsActorId actor,
                         uint32_t ticks,
                         const struct HsHitbox *hitbox,
                         HsAttackId *attack);

// Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any other, but
// shields and walls do not count. The hitbox needs no shape. `attack` may be null.
HsStatus hs_strike(struct HsWorld *world,
                   HsActorId attacker,
                   HsActorId victim,
                   const struct HsHitbox *hitbox,
                   HsAttackId *attack);

// Adds a hitbox to a running attack. Its frames are those of the move, or the steps of an attack from code,
// counted from its start. The attack of an actor's own hitboxes has no frames.
HsStatus hs_add_hitbox(struct HsWorld *world, HsAttackId attack, const struct HsHitbox *hitbox);

// Gives a running attack its own values.
HsStatus hs_set_overrides(struct HsWorld *world, HsAttackId attack, const struct HsOverrides *overrides);

HsStatus hs_hitbox_init(struct HsHitbox *hitbox, size_t size);

HsStatus hs_box_init(struct HsBox *item, size_t size);

// Sets its attack speed, from 0 to 64: the frames of its moves that pass in one tick. A fast move skips no hitbox,
// cue or root motion.
HsStatus hs_set_speed(struct HsWorld *world,
                      HsActorId actor,
                      float speed);

// Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop.
HsStatus hs_set_time_scale(struct HsWorld *world,
                           HsActorId actor,
                           float time_scale);

// Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz.
HsStatus hs_set_world_time_scale(struct HsWorld *world, float time_scale);

// The ticks that pass in one step.
HsStatus hs_world_time_scale(const struct HsWorld *world, float *time_scale);

// `hs_set_position` for each of `count` actors. If any is refused, none is set.
HsStatus hs_set_positions(struct HsWorld *world,
                          const HsActorId *actors,
                          const struct HsVec *positions,
                          size_t count);

// `hs_set_velocity` for each of `count` actors. If any is refused, none is set.
HsStatus hs_set_velocities(struct HsWorld *world,
                           const HsActorId *actors,
                           const struct HsVec *velocities,
                           size_t count);

// `hs_set_rotation` for each of `count` actors. If any is refused, none is set.
HsStatus hs_set_rotations(struct HsWorld *world,
                          const HsActorId *actors,
                          const struct HsRotation *rotations,
                          size_t count);

HsStatus hs_actor_def_init(struct HsActorDef *definition, size_t size);

HsStatus hs_move_init(struct HsMove *definition, size_t size);

// Checks a kind of actor, and keeps it for as long as the world lasts.
HsStatus hs_define_actor(struct HsWorld *world, const struct HsActorDef *definition, HsActorDefId *id);

// Checks a move, and keeps it for as long as the world lasts.
HsStatus hs_define_move(struct HsWorld *world, const struct HsMove *definition, HsMoveId *id);

// Gives the id of a move that `hs_redefine_move` will define, so that definitions can refer to each other in
// circles, as moves that cancel into each other do. Until then it is an empty move of one frame.
HsStatus hs_reserve_move(struct HsWorld *world, HsMoveId *id);

// Replaces a kind of actor during play: hot reload. Its actors change as with `hs_set_definition`.
HsStatus hs_redefine_actor(struct HsWorld *world, HsActorDefId id, const struct HsActorDef *definition);

// Replaces a move during play: hot reload. Whoever is playing it goes on from the same frame, and does not hit the
// same victims again.
HsStatus hs_redefine_move(struct HsWorld *world,
                          HsMoveId id,
                          const struct HsMove *definition);

// Copies out every box of every actor.
HsStatus hs_boxes(const struct HsWorld *world,
                  struct HsPlacedBox *boxes,
                  size_t size,
                  size_t capacity,
                  size_t *count);

// Copies out the terrain and the tiles. Hazards have the role of hitboxes, and each triangle of a mesh is a flat hull.
HsStatus hs_level_shapes(const struct HsWorld *world,
                         struct HsPlacedBox *boxes,
                         size_t size,
                         size_t capacity,
                         size_t *count);

// Copies out the points of a 2D shape's outline, with about `segments` to a full circle.
HsStatus hs_outline(const struct HsShape *shape,
                    uint16_t segments,
                    struct HsVec *points,
                    size_t capacity,
                    size_t *count);

// Copies out the lines of a 3D shape's wireframe, as two points each, with about `segments` to a full circle.
HsStatus hs_wireframe(const struct HsShape *shape,
                      uint16_t segments,
                      struct HsVec *points,
                      size_t capacity,
                      size_t *count);

// Makes an empty world with the dimensions, settings and `time_scale` of a file. Nothing is loaded into it.
HsStatus hs_world_for_file(const struct HsFile *file, struct HsWorld **world);

// Defines the moves and actors of a file. With a `prefix` they are named `prefix.name`, so that two characters can each
// have a jab. `prefix` may be null.
HsStatus hs_load_file(struct HsWorld *world,
                      const struct HsFile *file,
                      const char *prefix);

// A hot reload: as `hs_load_file`, but a move or an actor whose name is known is replaced under the same id. So those
// that are in play change at once.
HsStatus hs_reload_file(struct HsWorld *world,
                        const struct HsFile *file,
                        const char *prefix);

// Makes an empty world with the dimensions, settings and `time_scale` of a TOML text. Nothing is loaded into it.
HsStatus hs_world_for(const char *text,
                      const char *path,
                      struct HsWorld **world);

// Defines the moves and actors of a TOML text. A name that was loaded before then gives the new one.
// Messages call it `path`, and any `use` in it is relative to that.
HsStatus hs_load(struct HsWorld *world, const char *text, const char *path);

// As `hs_load`, with moves and actors named `prefix.name`, so that two characters can each have a jab.
HsStatus hs_load_as(struct HsWorld *world, const char *text, const char *path, const char *prefix);

// A hot reload: as `hs_load`, but a move or an actor whose name is known is replaced under the same id. So those
// that are in play change at once.
HsStatus hs_reload(struct HsWorld *world,
                   const char *text,
                   const char *path);

// As `hs_reload`, for a text that was loaded with `hs_load_as`.
HsStatus hs_reload_as(struct HsWorld *world, const char *text, const char *path, const char *prefix);

// Looks up a name from the texts that have been loaded.
HsStatus hs_find(const struct HsWorld *world, HsName kind, const char *name, uint64_t *value);

// The inverse of `hs_find`, for all but a switch. The text is empty if there is no such name. Of a mask with
// several bits, it names the lowest.
HsStatus hs_name_of(const struct HsWorld *world,
                    HsName kind,
                    uint64_t value,
                    char *buffer,
                    size_t capacity,
                    size_t *count);

HsStatus hs_grab_init(struct HsGrab *grab, size_t size);

// The actor that holds its life, if one does.
HsStatus hs_holder(const struct HsWorld *world, HsActorId actor, HsActorId *holder);

// The actor that it holds, if there is one.
HsStatus hs_holding(const struct HsWorld *world, HsActorId actor, HsActorId *victim);

// Has it let go of any actor that it holds, with a velocity in its own space: a throw. The hold ends in the next
// step, before anything moves.
HsStatus hs_release(struct HsWorld *world,
                    HsActorId actor,
                    struct HsVec velocity);

// Where one of its bones is in the world: a muzzle, or the tip of a blade.
HsStatus hs_world_bone(const struct HsWorld *world, HsActorId actor, uint32_t bone, struct HsWorldPose *pose);

// Where to draw it, a share `alpha` of the way from the step before the last (0) to the last (1). Spawns, teleports
// and changes of facing are not blended.
HsStatus hs_interpolate(const struct HsWorld *world,
                        HsActorId actor,
                        float alpha,
                        struct HsWorldPose *pose);

// As `hs_interpolate`, for one of its bones.
HsStatus hs_interpolate_bone(const struct HsWorld *world,
                             HsActorId actor,
                             uint32_t bone,
                             float alpha,
                             struct HsWorldPose *pose);

// The time in the move that is shown, for an animation to follow: its frame, and the fraction toward the next. With
// no move it is 0. `alpha` is as for `hs_interpolate`.
HsStatus hs_move_time(const struct HsWorld *world,
                      HsActorId actor,
                      float alpha,
                      float *time);

HsStatus hs_pin_init(struct HsPin *pin, size_t size);

// Gives it to another, as when a shot is reflected, or with no id to nobody.
HsStatus hs_set_owner(struct HsWorld *world, HsActorId actor, HsActorId owner);

// Puts it on a team. With `HS_NONE` it follows its parent's or owner's.
HsStatus hs_set_team(struct HsWorld *world, HsActorId actor, uint32_t team);

// Pins it to a parent, where it stands.
HsStatus hs_pin(struct HsWorld *world, HsActorId actor, HsActorId parent, bool own_life);

// Pins it with more said about how: to a bone, or at a given pose.
HsStatus hs_pin_with(struct HsWorld *world, HsActorId actor, HsActorId parent, const struct HsPin *pin);

// Frees it from any parent, where it stands.
HsStatus hs_unpin(struct HsWorld *world, HsActorId actor);

// Adds a wall, floor or slope, whose shape is in world space. `data` is the game's own number for it.
HsStatus hs_add_terrain(struct HsWorld *world,
                        const struct HsShape *shape,
                        bool one_way,
                        uint64_t data,
                        HsTerrainId *id);

// Removes a piece of terrain.
HsStatus hs_remove_terrain(struct HsWorld *world, HsTerrainId id);

// Adds a tile map. `tiles` has its rows, top first. `at` is its corner of lowest x and y, `tile` the
// length of a tile's side, and `data` the game's own number for it.
HsStatus hs_add_tile_map(struct HsWorld *world,
                         const HsTile *tiles,
                         uint32_t columns,
                         uint32_t rows,
                         struct HsVec at,
                         float tile,
                         uint64_t data,
                         HsTileMapId *id);

// Removes a tile map.
HsStatus hs_remove_tile_map(struct HsWorld *world, HsTileMapId id);

// Changes the tile in a column from the left and a row from the top.
HsStatus hs_set_tile(struct HsWorld *world, HsTileMapId id, uint32_t column, uint32_t row, HsTile tile);

// Adds the terrain, tile maps and `in_level` actors of a TOML text, beside any that are there. If it has such
// actors, `hs_load` must define them first. To reload it, or to go on to the next room, give its id to
// `hs_remove_level`.
HsStatus hs_add_level(struct HsWorld *world, const char *text, const char *path, HsLevelId *id);

// As `hs_add_level`, for a file. If it has `in_level` actors, `hs_load_file` must define them first, with no prefix.
HsStatus hs_add_level_file(struct HsWorld *world,
                           const struct HsFile *file,
                           HsLevelId *id);

// As `hs_add_level`, for terrain and tile maps that stay. It spawns no actor.
HsStatus hs_load_level(struct HsWorld *world, const char *text, const char *path);

// Removes a level's terrain, tile maps and actors. Those that are already gone are passed over.
HsStatus hs_remove_level(struct HsWorld *world, HsLevelId level);

// Copies out text that says which pieces are a level's, to store beside a snapshot's bytes in a saved game. A snapshot
// has the pieces, but not how they are grouped.
HsStatus hs_save_level(const struct HsWorld *world,
                       HsLevelId level,
                       char *buffer,
                       size_t capacity,
                       size_t *count);

// Takes the text of `hs_save_level`, and gives the id that the level had, which this world then knows. It adds no piece:
// those come with the snapshot.
HsStatus hs_restore_level(struct HsWorld *world,
                          const char *text,
                          HsLevelId *id);

// Finds an actor that a level spawned, by its name.
HsStatus hs_level_actor(const struct HsWorld *world, HsLevelId level, const char *name, HsActorId *id);

// Lists the terrain that a level added, in the order of its text. With no level it lists all that the world
// has, such as what came with a saved game.
HsStatus hs_level_terrain(const struct HsWorld *world,
                          HsLevelId level,
                          HsTerrainId *terrain,
                          size_t capacity,
                          size_t *count);

// As `hs_level_terrain`, for tile maps.
HsStatus hs_level_tile_maps(const struct HsWorld *world,
                            HsLevelId level,
                            HsTileMapId *tile_maps,
                            size_t capacity,
                            size_t *count);

// Sets the health of its life. At 0 or below it is dead, and above 0 alive.
HsStatus hs_set_health(struct HsWorld *world, HsActorId actor, float health);

// Gives its life the health that its definition has.
HsStatus hs_revive(struct HsWorld *world, HsActorId actor);

// Freezes its life for the next `ticks` steps.
HsStatus hs_set_frozen(struct HsWorld *world, HsActorId actor, uint32_t ticks);

// Makes its life invulnerable for the next `ticks` steps.
HsStatus hs_set_invulnerable(struct HsWorld *world, HsActorId actor, uint32_t ticks);

// Sets the ticks of mercy that its life has left.
HsStatus hs_set_mercy(struct HsWorld *world, HsActorId actor, uint32_t ticks);

// Sets the tags that it blocks.
HsStatus hs_set_guards(struct HsWorld *world, HsActorId actor, uint64_t tags);

// Sets the tags that pass through it.
HsStatus hs_set_ignores(struct HsWorld *world, HsActorId actor, uint64_t tags);

// Turns on or off all its boxes that have this switch.
HsStatus hs_set_switch(struct HsWorld *world, HsActorId actor, uint32_t switch_number, bool on);

// For how many steps a sensor of `actor` has been touching the life of `other`.
HsStatus hs_touching_ticks(const struct HsWorld *world, HsActorId actor, HsActorId other, uint64_t *ticks);

HsStatus hs_tri_mesh_init(struct HsTriMesh *mesh, size_t size);

// Copies and indexes a mesh, and adds it to a 3D world. `hs_remove_terrain` takes it out again. The bytes of a snapshot
// do not hold its triangles, so a world that restores them must have the same mesh.
HsStatus hs_add_mesh(struct HsWorld *world,
                     const struct HsTriMesh *mesh,
                     HsTerrainId *id);

HsStatus hs_meter_init(struct HsMeter *meter, size_t size);

// The value of one of its life's meters, if the life has that one.
HsStatus hs_meter(const struct HsWorld *world, HsActorId actor, uint32_t meter, float *value, bool *found);

// Copies out its life's meters, in order of number.
HsStatus hs_meters(const struct HsWorld *world,
                   HsActorId actor,
                   struct HsMeterValue *meters,
                   size_t size,
                   size_t capacity,
                   size_t *count);

// Sets one of its life's meters, within that meter's range. It does not delay the regain, and gives no event.
HsStatus hs_set_meter(struct HsWorld *world, HsActorId actor, uint32_t meter, float value);

HsStatus hs_mover_init(struct HsMover *mover, size_t size);

// Gives one actor its own values as a mover. With null, it is no longer one.
HsStatus hs_set_mover(struct HsWorld *world, HsActorId actor, const struct HsMover *mover);

// Reads what a mover touched when it last moved.
HsStatus hs_surfaces(const struct HsWorld *world, HsActorId actor, struct HsSurfaces *surfaces, size_t size);

// Moves a mover now, sliding along what it meets, and says what that was.
HsStatus hs_move_by(struct HsWorld *world,
                    HsActorId actor,
                    struct HsVec travel,
                    struct HsSurfaces *met,
                    size_t size);

// Has a mover fall through any one-way platform that it stands on.
HsStatus hs_drop_through(struct HsWorld *world, HsActorId actor);

// Whether a mover would be clear of every wall if it had these values.
HsStatus hs_has_room(struct HsWorld *world, HsActorId actor, const struct HsMover *mover, bool *room);

// Reads a file in any format that the `hitstop` program takes, with those that it uses or names. If `read` is null
// they come from the disk. Otherwise it is called with `context` for each, on this thread, before this call returns.
HsStatus hs_file_open(const char *path,
                      HsRead read,
                      void *context,
                      struct HsFile **file);

// Answers an `HsRead` with the whole of a file. The bytes are copied.
HsStatus hs_supply(struct HsRequest *request, const uint8_t *bytes, size_t count);

// Frees a file. It may be null. Worlds keep what they have loaded from it.
void hs_file_free(struct HsFile *file);

// What was left out of imported files or assumed about them, a line for each.
HsStatus hs_file_notes(const struct HsFile *file, char *buffer, size_t capacity, size_t *count);

// The path of the file and of each other that was read with it, a line for each: what to watch for a hot reload.
HsStatus hs_file_paths(const struct HsFile *file,
                       char *buffer,
                       size_t capacity,
                       size_t *count);

// Has it travel to a position during the next step, so that sweeps cover the way. Unless `sweep` is set, a
// change of more than twice the last tick's is a jump.
HsStatus hs_set_position(struct HsWorld *world, HsActorId actor, struct HsVec position);

// Has it jump to a position. Nothing sweeps across the jump.
HsStatus hs_teleport(struct HsWorld *world, HsActorId actor, struct HsVec position);

// Sets what is added to its position on each tick.
HsStatus hs_set_velocity(struct HsWorld *world, HsActorId actor, struct HsVec velocity);

// Mirrors its local x, or stops doing so.
HsStatus hs_set_facing(struct HsWorld *world, HsActorId actor, HsFacing facing);

// Has it turn during the next step, the short way.
HsStatus hs_set_rotation(struct HsWorld *world, HsActorId actor, struct HsRotation rotation);

// Scales its boxes, its bones and all that is pinned to it.
HsStatus hs_set_scale(struct HsWorld *world, HsActorId actor, float scale);

// Poses the bones from 0 on, each in the actor's space. While a move plays, its keys overrule these poses.
HsStatus hs_set_bones(struct HsWorld *world, HsActorId actor, const struct HsPose *poses, size_t count);

// Poses one bone, in the actor's space. While a move that has keys for the bone plays, those overrule this pose.
HsStatus hs_set_bone(struct HsWorld *world,
                     HsActorId actor,
                     uint32_t bone,
                     struct HsPose pose);

// The table of `props` from a file that has this number, as JSON text. It is empty if there is no such table.
// Numbers run from 1 with no gap, and a reload changes none, so each table needs to be read only once.
HsStatus hs_props_json(const struct HsWorld *world,
                       uint32_t props,
                       char *buffer,
                       size_t capacity,
                       size_t *count);

// The number of the properties of a kind of actor, or 0.
HsStatus hs_actor_def_props(const struct HsWorld *world, HsActorDefId definition, uint32_t *props);

// The number of the properties of a move, or 0.
HsStatus hs_move_props(const struct HsWorld *world, HsMoveId move_id, uint32_t *props);

HsStatus hs_filter_init(struct HsFilter *filter, size_t size);

// Finds the first thing on the way from one point to another. In each query, `filter` may be null.
HsStatus hs_cast_ray(const struct HsWorld *world,
                     struct HsVec from,
                     struct HsVec to,
                     const struct HsFilter *filter,
                     struct HsQueryHit *hit,
                     size_t size,
                     bool *found);

// Copies out every box on the way from one point to another, nearest first, up to any wall.
HsStatus hs_cast_ray_all(struct HsWorld *world,
                         struct HsVec from,
                         struct HsVec to,
                         const struct HsFilter *filter,
                         struct HsQueryHit *hits,
                         size_t size,
                         size_t capacity,
                         size_t *count);

// Finds the first thing that a shape in world space meets as it travels.
HsStatus hs_cast_shape(const struct HsWorld *world,
                       const struct HsShape *shape,
                       struct HsVec travel,
                       const struct HsFilter *filter,
                       struct HsQueryHit *hit,
                       size_t size,
                       bool *found);

// Copies out every box that a shape in world space meets as it travels, nearest first, up to any wall.
HsStatus hs_cast_shape_all(struct HsWorld *world,
                           const struct HsShape *shape,
                           struct HsVec travel,
                           const struct HsFilter *filter,
                           struct HsQueryHit *hits,
                           size_t size,
                           size_t capacity,
                           size_t *count);

// Copies out what a shape in world space touches, nearest to its centre first.
HsStatus hs_overlap(struct HsWorld *world,
                    const struct HsShape *shape,
                    const struct HsFilter *filter,
                    struct HsQueryHit *hits,
                    size_t size,
                    size_t capacity,
                    size_t *count);

// Finds the thing that is nearest to a point, if any is within a distance.
HsStatus hs_nearest(const struct HsWorld *world,
                    struct HsVec point,
                    float within,
                    const struct HsFilter *filter,
                    struct HsQueryHit *hit,
                    size_t size,
                    bool *found);

// Indexes the actors, so that many queries in a crowd are quick until the next step.
HsStatus hs_prepare_queries(struct HsWorld *world);

// Why an attack does not hit an actor: `HS_REASON_NONE` if it does, and with `HS_REASON_SHORT` the `gap`.
HsStatus hs_why_missed(const struct HsWorld *world,
                       HsAttackId attack,
                       HsActorId victim,
                       HsReason *reason,
                       float *gap);

HsStatus hs_reaction_init(struct HsReaction *reaction, size_t size);

// Has the world keep its latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and forgets
// them. It changes no result, but steps then allocate.
HsStatus hs_record(struct HsWorld *world,
                   uint32_t bytes);

// Copies out what has been recorded, as the bytes of a `.hitrec` file for the `hitstop` program and the lab.
HsStatus hs_recording(const struct HsWorld *world, uint8_t *bytes, size_t capacity, size_t *count);

// A rectangle, from any two opposite corners.
struct HsShape hs_rect(float x1, float y1, float x2, float y2);

// A circle.
struct HsShape hs_circle(float x, float y, float radius);

// A cuboid, from any two opposite corners.
struct HsShape hs_cuboid(struct HsVec a, struct HsVec b);

// A sphere.
struct HsShape hs_sphere(struct HsVec center, float radius);

// A capsule, in 2D or 3D.
struct HsShape hs_capsule(struct HsVec a, struct HsVec b, float radius);

// A ray, in 2D or 3D.
struct HsShape hs_ray(struct HsVec from, struct HsVec to);

// A cone, from its tip to the middle of its round base.
struct HsShape hs_cone(struct HsVec tip, struct HsVec base_center, float radius);

// A 2D shape that is extruded along z, for a 3D world.
struct HsShape hs_prism(struct HsShape outline, float min_z, float max_z);

// Copies out the convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has more than 32
// corners.
HsStatus hs_hull_parts(const struct HsVec *points,
                       size_t point_count,
                       struct HsShape *parts,
                       size_t capacity,
                       size_t *count);

// Makes a snapshot that holds nothing yet.
HsStatus hs_snapshot_new(struct HsSnapshot **snapshot);

// Frees a snapshot. It may be null.
void hs_snapshot_free(struct HsSnapshot *snapshot);

// Copies all of a world's state into a snapshot.
HsStatus hs_save(const struct HsWorld *world, struct HsSnapshot *snapshot);

// Puts the world back as it was saved. The snapshot may be of another with the same definitions.
HsStatus hs_restore(struct HsWorld *world, const struct HsSnapshot *snapshot);

// Copies out a snapshot as bytes, which every platform and every later release can read.
HsStatus hs_snapshot_to_bytes(const struct HsSnapshot *snapshot,
                              uint8_t *bytes,
                              size_t capacity,
                              size_t *count);

// Puts the world as it was when these bytes were saved. Any bytes are safe to give.
HsStatus hs_restore_bytes(struct HsWorld *world, const uint8_t *bytes, size_t count);

// Says in which actor and field the world first differs from a snapshot. The text is empty if in none.
HsStatus hs_diff(const struct HsWorld *world,
                 const struct HsSnapshot *snapshot,
                 char *buffer,
                 size_t capacity,
                 size_t *count);

// A hash of all state, for peers to compare between steps.
HsStatus hs_checksum(const struct HsWorld *world, uint64_t *checksum);

// A hash of the settings and definitions, for peers to compare once.
HsStatus hs_definitions_hash(const struct HsWorld *world, uint64_t *hash);

// Copies as much as fits of the message of this thread's last failed call, and a closing zero.
// Gives the capacity that all of it needs. `buffer` may be null.
size_t hs_last_error(char *buffer, size_t capacity);

// Plays one tick, or what is left of one that is under way. Its events say what happened.
HsStatus hs_step(struct HsWorld *world);

// Copies out the events of the last step. They are kept until the next.
HsStatus hs_events(const struct HsWorld *world,
                   struct HsEvent *events,
                   size_t size,
                   size_t capacity,
                   size_t *count);

// Begins a step: things move, and contacts are found. Until `hs_step` ends it, the world cannot change.
HsStatus hs_detect(struct HsWorld *world);

// Copies out the contacts that were detected and have not yet been resolved.
HsStatus hs_contacts(const struct HsWorld *world,
                     struct HsContact *contacts,
                     size_t size,
                     size_t capacity,
                     size_t *count);

// Vetoes the contacts whose flag in `keep` is false. It has one for each that `hs_contacts` gives.
HsStatus hs_retain_contacts(struct HsWorld *world, const bool *keep, size_t count);

// Decides which contacts land, after `hs_detect` if that has not been called.
HsStatus hs_resolve(struct HsWorld *world);

// Copies out the hits, blocks and absorbed hits that were resolved and have not yet taken effect.
HsStatus hs_outcomes(const struct HsWorld *world,
                     struct HsEvent *outcomes,
                     size_t size,
                     size_t capacity,
                     size_t *count);

// Gives one of those outcomes the kind, damage, knockback, hitstop, hitstun and blockstun of `amended`.
// If the kind changes and the damage has never been changed, a block does the hitbox's chip and a hit its
// full damage. Read the outcome again before amending it again.
HsStatus hs_amend(struct HsWorld *world, size_t index, const struct HsEvent *amended);

// Whether its life is in hitstun or blockstun, or is held. Its tries are then refused.
HsStatus hs_is_stunned(const struct HsWorld *world, HsActorId actor, bool *stunned);

// Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing.
HsStatus hs_is_in_hitstun(const struct HsWorld *world, HsActorId actor, bool *in_hitstun);

// The ticks of stun that its life has left, not counting hitstop. None are found for a stun that waits for something
// else: a landing, the end of a move or of a hold, or a revival.
HsStatus hs_stunned_ticks(const struct HsWorld *world,
                          HsActorId actor,
                          uint32_t *ticks,
                          bool *found);

// Puts its life in hitstun for the next `ticks`, and stops its moves: for an attacker that is parried. With 0 it
// recovers at once, with no event: a burst. A life that is held stays as it is.
HsStatus hs_set_stunned(struct HsWorld *world,
                        HsActorId actor,
                        uint32_t ticks);

// The hits that its life has taken since it was last out of hitstun, if it has reactions.
HsStatus hs_combo(const struct HsWorld *world, HsActorId actor, uint32_t *hits);

HsStatus hs_cue_init(struct HsCue *cue, size_t size);

HsStatus hs_cue_spawn_init(struct HsCueSpawn *spawn, size_t size);

HsStatus hs_window_init(struct HsWindow *window, size_t size);

// As `hs_play`, if the actor is free to: call it when a button is pressed. A refusal is no failure. It gives a
// `refusal` other than `HS_REASON_NONE` and no `attack`, and the next step reports it. Any buffered try is dropped.
// `refusal` and `attack` may be null.
HsStatus hs_try_play(struct HsWorld *world,
                     HsActorId actor,
                     HsMoveId move_id,
                     HsReason *refusal,
                     HsAttackId *attack);

// As `hs_try_play`, with an input buffer: a try that is refused is repeated in the next step and for this many
// `ticks` more, not counting hitstop. Only running out of time gives the event.
HsStatus hs_try_play_buffered(struct HsWorld *world,
                              HsActorId actor,
                              HsMoveId move_id,
                              uint32_t ticks,
                              HsReason *refusal,
                              HsAttackId *attack);

// The `refusal` that `hs_try_play` would give, without trying.
HsStatus hs_can_play(const struct HsWorld *world, HsActorId actor, HsMoveId move_id, HsReason *refusal);

// Whether its move has a window with this `data` open, on the frame that the next step will play.
HsStatus hs_is_open(const struct HsWorld *world, HsActorId actor, uint64_t data, bool *open);

// Copies out the windows of its move that are open, on the frame that the next step will play.
HsStatus hs_open_windows(const struct HsWorld *world,
                         HsActorId actor,
                         struct HsOpenWindow *windows,
                         size_t size,
                         size_t capacity,
                         size_t *count);

// The release of the library that was loaded. A game should not go on unless it is `HS_VERSION`.
uint32_t hs_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HITSTOP_H */
