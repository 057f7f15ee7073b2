-- Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

require("ffi").cdef([[
typedef struct HsFile HsFile;
typedef struct HsRequest HsRequest;
typedef struct HsSnapshot HsSnapshot;
typedef struct HsWorld HsWorld;
typedef uint32_t HsStatus;
typedef struct HsSettings {
  uint32_t struct_size;
  uint32_t dimensions;
  bool y_down;
  float tolerance;
  uint32_t clash_margin;
  uint32_t history;
  uint32_t contact_limit;
} HsSettings;
typedef uint64_t HsActorId;
typedef uint64_t HsActorDefId;
typedef uint64_t HsAttackId;
typedef uint64_t HsMoveId;
typedef struct HsVec {
  float x;
  float y;
  float z;
} HsVec;
typedef uint32_t HsFacing;
typedef struct HsRotation {
  float degrees;
  float x;
  float y;
  float z;
  float w;
} HsRotation;
typedef struct HsActorStatus {
  uint32_t struct_size;
  uint32_t team;
  HsActorDefId definition;
  uint64_t data;
  HsActorId owner;
  HsActorId parent;
  HsActorId root;
  HsActorId life;
  HsAttackId own_attack;
  HsAttackId move_attack;
  HsMoveId playing;
  HsMoveId shown;
  HsMoveId buffered;
  uint32_t playing_frame;
  uint32_t shown_frame;
  struct HsVec world_position;
  HsFacing world_facing;
  struct HsVec position;
  HsFacing facing;
  struct HsVec velocity;
  struct HsRotation rotation;
  float scale;
  float speed;
  float time_scale;
  float health;
  uint32_t frozen_ticks;
  uint32_t mercy_ticks;
  uint32_t invulnerable_ticks;
  uint32_t combo;
  bool has_health;
  bool dead;
  bool grounded;
  bool stunned;
  uint64_t guards;
  uint64_t ignores;
} HsActorStatus;
typedef uint8_t HsToggle;
typedef struct HsSpawn {
  uint32_t struct_size;
  struct HsVec at;
  struct HsVec velocity;
  struct HsRotation rotation;
  HsFacing facing;
  float scale;
  uint32_t team;
  HsToggle own_life;
  HsActorId owner;
  HsActorId parent;
  uint32_t bone;
  uint64_t data;
} HsSpawn;
typedef uint32_t HsShapeKind;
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
  bool is_prism;
  float min_z;
  float max_z;
  struct HsVec offset;
} HsShape;
typedef struct HsOverrides {
  uint32_t struct_size;
  float damage;
  float power;
  float size;
  float rewind;
  struct HsVec knockback;
  bool has_knockback;
  struct HsShape shape;
} HsOverrides;
typedef uint32_t HsStunKind;
typedef struct HsStun {
  HsStunKind kind;
  uint32_t ticks;
} HsStun;
typedef struct HsGrab {
  uint32_t struct_size;
  HsMoveId play;
  HsMoveId victim;
  struct HsVec at;
  uint32_t bone;
  struct HsStun stun;
  bool stunned;
} HsGrab;
typedef uint32_t HsTargets;
typedef uint32_t HsBypass;
typedef uint32_t HsWalls;
typedef struct HsMeterAmounts {
  uint32_t count;
  uint32_t meters[8];
  float amounts[8];
} HsMeterAmounts;
typedef struct HsHitbox {
  uint32_t struct_size;
  uint32_t first_frame;
  uint32_t last_frame;
  uint32_t bone;
  uint32_t switch_number;
  struct HsShape shape;
  uint64_t data;
  uint32_t props;
  struct HsGrab grab;
  uint32_t group;
  int32_t priority;
  HsTargets targets;
  uint64_t mask;
  uint64_t tags;
  HsBypass bypass;
  bool unblockable;
  float damage;
  float chip;
  bool lethal;
  uint32_t max_hits;
  uint32_t rehit;
  HsToggle reentry;
  bool clash;
  int32_t clash_rank;
  int32_t trade_rank;
  uint32_t attacker_hitstop;
  uint32_t victim_hitstop;
  uint32_t hitstun;
  uint32_t blockstun;
  HsToggle sweep;
  bool rebound;
  HsWalls walls;
  float rewind;
  bool hits_dead;
  uint64_t clashes_with;
  uint32_t durability;
  uint32_t clash_hitstop;
  float blast;
  bool proxy;
  struct HsVec knockback;
  struct HsVec source;
  bool has_source;
  struct HsVec block_knockback;
  bool has_block_knockback;
  struct HsVec air_knockback;
  bool has_air_knockback;
  struct HsVec recoil;
  bool has_recoil;
  struct HsMeterAmounts prorate;
  struct HsMeterAmounts drain;
  struct HsMeterAmounts gain;
  struct HsMeterAmounts block_drain;
  struct HsMeterAmounts block_gain;
} HsHitbox;
typedef uint32_t HsRole;
typedef struct HsTake {
  uint64_t tags;
  float multiplier;
} HsTake;
typedef struct HsBox {
  uint32_t struct_size;
  HsRole role;
  uint32_t first_frame;
  uint32_t last_frame;
  uint32_t bone;
  uint32_t switch_number;
  struct HsShape shape;
  uint64_t data;
  uint32_t props;
  const struct HsTake *takes;
  size_t take_count;
  bool open_left;
  bool open_right;
  bool open_top;
  bool open_bottom;
  uint32_t group;
  int32_t priority;
  uint64_t layers;
  uint64_t ignores;
  uint64_t guards;
  float multiplier;
  float armor;
  bool push_out;
  uint32_t disarm;
  struct HsVec front;
  float arc;
  bool one_way;
  uint64_t mask;
} HsBox;
typedef struct HsPose {
  struct HsVec at;
  struct HsRotation rotation;
} HsPose;
typedef struct HsMover {
  uint32_t struct_size;
  struct HsVec min;
  struct HsVec max;
  bool is_capsule;
  struct HsVec acceleration;
  float gravity;
  struct HsVec friction;
  struct HsVec max_speed;
  bool has_max_speed;
  float max_fall;
  float bounce;
  bool top_down;
  float step;
  float nudge;
  bool inherit;
} HsMover;
typedef uint32_t HsRefill;
typedef struct HsMeter {
  uint32_t struct_size;
  uint32_t number;
  float max;
  float min;
  float start;
  bool has_start;
  float regain;
  uint32_t delay;
  HsRefill refill;
  float per_hit;
  bool gate;
  bool air;
  bool scales;
} HsMeter;
typedef uint32_t HsReactsTo;
typedef struct HsReaction {
  uint32_t struct_size;
  HsReactsTo on;
  uint64_t tags;
  uint64_t window;
  bool has_window;
  HsToggle air;
  uint32_t emptied;
  HsToggle dead;
  bool ignore;
  HsMoveId play;
  struct HsStun stun;
  float knockback;
  bool face;
  float corner_push;
} HsReaction;
typedef struct HsActorDef {
  uint32_t struct_size;
  const struct HsHitbox *hitboxes;
  size_t hitbox_count;
  const struct HsBox *boxes;
  size_t box_count;
  const struct HsPose *bones;
  size_t bone_count;
  const struct HsMover *mover;
  uint32_t hazard;
  uint64_t switches_off;
  const struct HsTake *takes;
  size_t take_count;
  const struct HsMeter *meters;
  size_t meter_count;
  const struct HsReaction *reactions;
  size_t reaction_count;
  const float *staling;
  size_t staling_count;
  uint32_t props;
  bool reports_finished;
  bool reports_bumped;
  bool reports_dodged;
  float health;
  uint32_t mercy;
  bool one_hit;
  uint32_t team;
  uint64_t guards;
  uint64_t ignores;
  bool recorded;
  float weight;
  float speed;
  float time_scale;
  HsMoveId idle;
  uint32_t lifetime;
  bool vanish;
} HsActorDef;
typedef struct HsKey {
  uint32_t bone;
  uint32_t frame;
  struct HsPose pose;
} HsKey;
typedef struct HsCueSpawn {
  uint32_t struct_size;
  HsActorDefId actor;
  struct HsVec at;
  uint32_t bone;
  struct HsVec velocity;
  HsMoveId play;
} HsCueSpawn;
typedef struct HsCue {
  uint32_t struct_size;
  uint32_t frame;
  uint64_t data;
  uint32_t props;
  struct HsCueSpawn spawn;
  struct HsVec velocity;
  bool has_velocity;
  struct HsVec release;
  bool has_release;
} HsCue;
typedef uint32_t HsOpensOn;
typedef struct HsWindow {
  uint32_t struct_size;
  uint32_t first_frame;
  uint32_t last_frame;
  uint64_t data;
  uint32_t props;
  const HsMoveId *cancels;
  size_t cancel_count;
  uint64_t cancel_kinds;
  bool cancel_any;
  HsOpensOn on;
  uint64_t guards;
  uint64_t ignores;
  bool invulnerable;
  float multiplier;
  uint32_t extra_stun;
} HsWindow;
typedef struct HsMotionKey {
  uint32_t frame;
  struct HsVec at;
} HsMotionKey;
typedef uint32_t HsStance;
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
  uint32_t loop_to;
  bool replaces_hit;
  bool replaces_hurt;
  bool replaces_shield;
  bool replaces_solid;
  bool replaces_push;
  bool replaces_sensor;
  uint64_t data;
  uint32_t props;
  bool hold;
  HsMoveId next;
  HsMoveId land;
  uint64_t kinds;
  bool follow_up;
  bool neutral;
  HsStance from;
  struct HsMeterAmounts cost;
} HsMove;
typedef struct HsPlacedBox {
  uint32_t struct_size;
  HsRole role;
  struct HsShape shape;
  bool live;
  bool one_way;
  HsActorId actor;
  uint64_t data;
} HsPlacedBox;
typedef uint32_t HsName;
typedef struct HsWorldPose {
  struct HsVec position;
  struct HsRotation rotation;
  float scale;
  HsFacing facing;
} HsWorldPose;
typedef struct HsPin {
  uint32_t struct_size;
  uint32_t bone;
  struct HsPose pose;
  bool has_pose;
  HsToggle own_life;
} HsPin;
typedef uint64_t HsTerrainId;
typedef uint8_t HsTile;
typedef uint64_t HsTileMapId;
typedef uint64_t HsLevelId;
typedef struct HsTriMesh {
  uint32_t struct_size;
  const struct HsVec *points;
  size_t point_count;
  const uint32_t *indices;
  size_t index_count;
  bool one_way;
  uint64_t data;
} HsTriMesh;
typedef struct HsMeterValue {
  uint32_t struct_size;
  uint32_t meter;
  float value;
} HsMeterValue;
typedef struct HsWall {
  HsTerrainId terrain;
  HsTileMapId tile_map;
  HsActorId actor;
  uint64_t data;
  uint32_t column;
  uint32_t row;
} HsWall;
typedef struct HsSurface {
  struct HsWall wall;
  struct HsVec normal;
  bool touching;
  bool one_way;
} HsSurface;
typedef struct HsSurfaces {
  uint32_t struct_size;
  struct HsVec travel;
  struct HsSurface ground;
  struct HsSurface ceiling;
  struct HsSurface left;
  struct HsSurface right;
  struct HsSurface back;
  struct HsSurface front;
} HsSurfaces;
typedef void (*HsRead)(void *context, const char *path, struct HsRequest *request);
typedef struct HsFilter {
  uint32_t struct_size;
  HsTargets targets;
  float rewind;
  bool hurtboxes;
  bool shields;
  bool walls;
  bool dead;
  HsActorId asker;
  uint64_t mask;
} HsFilter;
typedef struct HsQueryHit {
  uint32_t struct_size;
  HsRole role;
  HsActorId actor;
  uint64_t actor_data;
  uint64_t data;
  struct HsWall wall;
  float fraction;
  float distance;
  struct HsVec point;
  struct HsVec normal;
} HsQueryHit;
typedef uint32_t HsReason;
typedef uint32_t HsEventKind;
typedef uint64_t HsHitId;
typedef struct HsEvent {
  uint32_t struct_size;
  HsEventKind kind;
  HsHitId id;
  HsAttackId attack;
  HsActorId attacker;
  HsActorId owner;
  HsActorId victim;
  HsActorId life;
  HsActorId actor;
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
  HsMoveId move_id;
  uint64_t move_data;
  uint64_t cue_data;
  HsActorDefId definition;
  uint32_t frame;
  uint32_t hitbox_props;
  uint32_t box_props;
  uint32_t attacker_move_props;
  uint32_t victim_move_props;
  uint32_t move_props;
  uint32_t cue_props;
  float damage;
  struct HsVec knockback;
  struct HsVec point;
  struct HsVec normal;
  float time;
  float distance;
  float speed;
  uint32_t attacker_hitstop;
  uint32_t victim_hitstop;
  uint32_t hitstun;
  uint32_t blockstun;
  uint32_t combo;
  uint32_t meter;
  HsReason reason;
  bool on_shield;
  bool ended;
  struct HsWall wall;
} HsEvent;
typedef struct HsContact {
  uint32_t struct_size;
  float time;
  HsAttackId attack;
  HsActorId attacker;
  HsActorId victim;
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
typedef struct HsOpenWindow {
  uint32_t struct_size;
  uint32_t first_frame;
  uint32_t last_frame;
  uint32_t props;
  uint64_t data;
} HsOpenWindow;
HsStatus hs_settings_init(struct HsSettings *settings, size_t size);
HsStatus hs_world_new(const struct HsSettings *settings, struct HsWorld **world);
void hs_world_free(struct HsWorld *world);
HsStatus hs_tick(const struct HsWorld *world, uint64_t *tick);
HsStatus hs_set_explain(struct HsWorld *world, bool explain);
HsStatus hs_history(const struct HsWorld *world, uint32_t *ticks);
HsStatus hs_actor_status(const struct HsWorld *world,
                         HsActorId actor,
                         struct HsActorStatus *status,
                         size_t size);
HsStatus hs_spawn_init(struct HsSpawn *spawn, size_t size);
HsStatus hs_spawn(struct HsWorld *world, HsActorDefId definition, struct HsVec at, HsActorId *actor);
HsStatus hs_spawn_with(struct HsWorld *world,
                       HsActorDefId definition,
                       const struct HsSpawn *spawn,
                       HsActorId *actor);
HsStatus hs_reset(struct HsWorld *world, HsActorId actor, const struct HsSpawn *spawn);
HsStatus hs_contains(const struct HsWorld *world, HsActorId actor, bool *contains);
HsStatus hs_actors(const struct HsWorld *world, HsActorId *actors, size_t capacity, size_t *count);
HsStatus hs_remove(struct HsWorld *world, HsActorId actor);
HsStatus hs_set_definition(struct HsWorld *world, HsActorId actor, HsActorDefId definition);
HsStatus hs_set_data(struct HsWorld *world, HsActorId actor, uint64_t data);
HsStatus hs_overrides_init(struct HsOverrides *overrides, size_t size);
HsStatus hs_play(struct HsWorld *world, HsActorId actor, HsMoveId move_id, HsAttackId *attack);
HsStatus hs_stop(struct HsWorld *world, HsActorId actor);
HsStatus hs_set_frame(struct HsWorld *world,
                      HsActorId actor,
                      uint32_t frame);
HsStatus hs_restart_own_attack(struct HsWorld *world, HsActorId actor, HsAttackId *attack);
HsStatus hs_clear_hitboxes(struct HsWorld *world, HsAttackId attack);
HsStatus hs_clear_log(struct HsWorld *world, HsAttackId attack);
HsStatus hs_is_running(const struct HsWorld *world, HsAttackId attack, bool *running);
HsStatus hs_end_attack(struct HsWorld *world, HsAttackId attack);
HsStatus hs_start_attack(struct HsWorld *world,
                         HsActorId actor,
                         uint32_t ticks,
                         const struct HsHitbox *hitbox,
                         HsAttackId *attack);
HsStatus hs_strike(struct HsWorld *world,
                   HsActorId attacker,
                   HsActorId victim,
                   const struct HsHitbox *hitbox,
                   HsAttackId *attack);
HsStatus hs_add_hitbox(struct HsWorld *world, HsAttackId attack, const struct HsHitbox *hitbox);
HsStatus hs_set_overrides(struct HsWorld *world, HsAttackId attack, const struct HsOverrides *overrides);
HsStatus hs_hitbox_init(struct HsHitbox *hitbox, size_t size);
HsStatus hs_box_init(struct HsBox *item, size_t size);
HsStatus hs_set_speed(struct HsWorld *world,
                      HsActorId actor,
                      float speed);
HsStatus hs_set_time_scale(struct HsWorld *world,
                           HsActorId actor,
                           float time_scale);
HsStatus hs_set_world_time_scale(struct HsWorld *world, float time_scale);
HsStatus hs_world_time_scale(const struct HsWorld *world, float *time_scale);
HsStatus hs_set_positions(struct HsWorld *world,
                          const HsActorId *actors,
                          const struct HsVec *positions,
                          size_t count);
HsStatus hs_set_velocities(struct HsWorld *world,
                           const HsActorId *actors,
                           const struct HsVec *velocities,
                           size_t count);
HsStatus hs_set_rotations(struct HsWorld *world,
                          const HsActorId *actors,
                          const struct HsRotation *rotations,
                          size_t count);
HsStatus hs_actor_def_init(struct HsActorDef *definition, size_t size);
HsStatus hs_move_init(struct HsMove *definition, size_t size);
HsStatus hs_define_actor(struct HsWorld *world, const struct HsActorDef *definition, HsActorDefId *id);
HsStatus hs_define_move(struct HsWorld *world, const struct HsMove *definition, HsMoveId *id);
HsStatus hs_reserve_move(struct HsWorld *world, HsMoveId *id);
HsStatus hs_redefine_actor(struct HsWorld *world, HsActorDefId id, const struct HsActorDef *definition);
HsStatus hs_redefine_move(struct HsWorld *world,
                          HsMoveId id,
                          const struct HsMove *definition);
HsStatus hs_boxes(const struct HsWorld *world,
                  struct HsPlacedBox *boxes,
                  size_t size,
                  size_t capacity,
                  size_t *count);
HsStatus hs_level_shapes(const struct HsWorld *world,
                         struct HsPlacedBox *boxes,
                         size_t size,
                         size_t capacity,
                         size_t *count);
HsStatus hs_outline(const struct HsShape *shape,
                    uint16_t segments,
                    struct HsVec *points,
                    size_t capacity,
                    size_t *count);
HsStatus hs_wireframe(const struct HsShape *shape,
                      uint16_t segments,
                      struct HsVec *points,
                      size_t capacity,
                      size_t *count);
HsStatus hs_world_for_file(const struct HsFile *file, struct HsWorld **world);
HsStatus hs_load_file(struct HsWorld *world,
                      const struct HsFile *file,
                      const char *prefix);
HsStatus hs_reload_file(struct HsWorld *world,
                        const struct HsFile *file,
                        const char *prefix);
HsStatus hs_world_for(const char *text,
                      const char *path,
                      struct HsWorld **world);
HsStatus hs_load(struct HsWorld *world, const char *text, const char *path);
HsStatus hs_load_as(struct HsWorld *world, const char *text, const char *path, const char *prefix);
HsStatus hs_reload(struct HsWorld *world,
                   const char *text,
                   const char *path);
HsStatus hs_reload_as(struct HsWorld *world, const char *text, const char *path, const char *prefix);
HsStatus hs_find(const struct HsWorld *world, HsName kind, const char *name, uint64_t *value);
HsStatus hs_name_of(const struct HsWorld *world,
                    HsName kind,
                    uint64_t value,
                    char *buffer,
                    size_t capacity,
                    size_t *count);
HsStatus hs_grab_init(struct HsGrab *grab, size_t size);
HsStatus hs_holder(const struct HsWorld *world, HsActorId actor, HsActorId *holder);
HsStatus hs_holding(const struct HsWorld *world, HsActorId actor, HsActorId *victim);
HsStatus hs_release(struct HsWorld *world,
                    HsActorId actor,
                    struct HsVec velocity);
HsStatus hs_world_bone(const struct HsWorld *world, HsActorId actor, uint32_t bone, struct HsWorldPose *pose);
HsStatus hs_interpolate(const struct HsWorld *world,
                        HsActorId actor,
                        float alpha,
                        struct HsWorldPose *pose);
HsStatus hs_interpolate_bone(const struct HsWorld *world,
                             HsActorId actor,
                             uint32_t bone,
                             float alpha,
                             struct HsWorldPose *pose);
HsStatus hs_move_time(const struct HsWorld *world,
                      HsActorId actor,
                      float alpha,
                      float *time);
HsStatus hs_pin_init(struct HsPin *pin, size_t size);
HsStatus hs_set_owner(struct HsWorld *world, HsActorId actor, HsActorId owner);
HsStatus hs_set_team(struct HsWorld *world, HsActorId actor, uint32_t team);
HsStatus hs_pin(struct HsWorld *world, HsActorId actor, HsActorId parent, bool own_life);
HsStatus hs_pin_with(struct HsWorld *world, HsActorId actor, HsActorId parent, const struct HsPin *pin);
HsStatus hs_unpin(struct HsWorld *world, HsActorId actor);
HsStatus hs_add_terrain(struct HsWorld *world,
                        const struct HsShape *shape,
                        bool one_way,
                        uint64_t data,
                        HsTerrainId *id);
HsStatus hs_remove_terrain(struct HsWorld *world, HsTerrainId id);
HsStatus hs_add_tile_map(struct HsWorld *world,
                         const HsTile *tiles,
                         uint32_t columns,
                         uint32_t rows,
                         struct HsVec at,
                         float tile,
                         uint64_t data,
                         HsTileMapId *id);
HsStatus hs_remove_tile_map(struct HsWorld *world, HsTileMapId id);
HsStatus hs_set_tile(struct HsWorld *world, HsTileMapId id, uint32_t column, uint32_t row, HsTile tile);
HsStatus hs_add_level(struct HsWorld *world, const char *text, const char *path, HsLevelId *id);
HsStatus hs_add_level_file(struct HsWorld *world,
                           const struct HsFile *file,
                           HsLevelId *id);
HsStatus hs_load_level(struct HsWorld *world, const char *text, const char *path);
HsStatus hs_remove_level(struct HsWorld *world, HsLevelId level);
HsStatus hs_save_level(const struct HsWorld *world,
                       HsLevelId level,
                       char *buffer,
                       size_t capacity,
                       size_t *count);
HsStatus hs_restore_level(struct HsWorld *world,
                          const char *text,
                          HsLevelId *id);
HsStatus hs_level_actor(const struct HsWorld *world, HsLevelId level, const char *name, HsActorId *id);
HsStatus hs_level_terrain(const struct HsWorld *world,
                          HsLevelId level,
                          HsTerrainId *terrain,
                          size_t capacity,
                          size_t *count);
HsStatus hs_level_tile_maps(const struct HsWorld *world,
                            HsLevelId level,
                            HsTileMapId *tile_maps,
                            size_t capacity,
                            size_t *count);
HsStatus hs_set_health(struct HsWorld *world, HsActorId actor, float health);
HsStatus hs_revive(struct HsWorld *world, HsActorId actor);
HsStatus hs_set_frozen(struct HsWorld *world, HsActorId actor, uint32_t ticks);
HsStatus hs_set_invulnerable(struct HsWorld *world, HsActorId actor, uint32_t ticks);
HsStatus hs_set_mercy(struct HsWorld *world, HsActorId actor, uint32_t ticks);
HsStatus hs_set_guards(struct HsWorld *world, HsActorId actor, uint64_t tags);
HsStatus hs_set_ignores(struct HsWorld *world, HsActorId actor, uint64_t tags);
HsStatus hs_set_switch(struct HsWorld *world, HsActorId actor, uint32_t switch_number, bool on);
HsStatus hs_touching_ticks(const struct HsWorld *world, HsActorId actor, HsActorId other, uint64_t *ticks);
HsStatus hs_tri_mesh_init(struct HsTriMesh *mesh, size_t size);
HsStatus hs_add_mesh(struct HsWorld *world,
                     const struct HsTriMesh *mesh,
                     HsTerrainId *id);
HsStatus hs_meter_init(struct HsMeter *meter, size_t size);
HsStatus hs_meter(const struct HsWorld *world, HsActorId actor, uint32_t meter, float *value, bool *found);
HsStatus hs_meters(const struct HsWorld *world,
                   HsActorId actor,
                   struct HsMeterValue *meters,
                   size_t size,
                   size_t capacity,
                   size_t *count);
HsStatus hs_set_meter(struct HsWorld *world, HsActorId actor, uint32_t meter, float value);
HsStatus hs_mover_init(struct HsMover *mover, size_t size);
HsStatus hs_set_mover(struct HsWorld *world, HsActorId actor, const struct HsMover *mover);
HsStatus hs_surfaces(const struct HsWorld *world, HsActorId actor, struct HsSurfaces *surfaces, size_t size);
HsStatus hs_move_by(struct HsWorld *world,
                    HsActorId actor,
                    struct HsVec travel,
                    struct HsSurfaces *met,
                    size_t size);
HsStatus hs_drop_through(struct HsWorld *world, HsActorId actor);
HsStatus hs_has_room(struct HsWorld *world, HsActorId actor, const struct HsMover *mover, bool *room);
HsStatus hs_file_open(const char *path,
                      HsRead read,
                      void *context,
                      struct HsFile **file);
HsStatus hs_supply(struct HsRequest *request, const uint8_t *bytes, size_t count);
void hs_file_free(struct HsFile *file);
HsStatus hs_file_notes(const struct HsFile *file, char *buffer, size_t capacity, size_t *count);
HsStatus hs_file_paths(const struct HsFile *file,
                       char *buffer,
                       size_t capacity,
                       size_t *count);
HsStatus hs_set_position(struct HsWorld *world, HsActorId actor, struct HsVec position);
HsStatus hs_teleport(struct HsWorld *world, HsActorId actor, struct HsVec position);
HsStatus hs_set_velocity(struct HsWorld *world, HsActorId actor, struct HsVec velocity);
HsStatus hs_set_facing(struct HsWorld *world, HsActorId actor, HsFacing facing);
HsStatus hs_set_rotation(struct HsWorld *world, HsActorId actor, struct HsRotation rotation);
HsStatus hs_set_scale(struct HsWorld *world, HsActorId actor, float scale);
HsStatus hs_set_bones(struct HsWorld *world, HsActorId actor, const struct HsPose *poses, size_t count);
HsStatus hs_set_bone(struct HsWorld *world,
                     HsActorId actor,
                     uint32_t bone,
                     struct HsPose pose);
HsStatus hs_props_json(const struct HsWorld *world,
                       uint32_t props,
                       char *buffer,
                       size_t capacity,
                       size_t *count);
HsStatus hs_actor_def_props(const struct HsWorld *world, HsActorDefId definition, uint32_t *props);
HsStatus hs_move_props(const struct HsWorld *world, HsMoveId move_id, uint32_t *props);
HsStatus hs_filter_init(struct HsFilter *filter, size_t size);
HsStatus hs_cast_ray(const struct HsWorld *world,
                     struct HsVec from,
                     struct HsVec to,
                     const struct HsFilter *filter,
                     struct HsQueryHit *hit,
                     size_t size,
                     bool *found);
HsStatus hs_cast_ray_all(struct HsWorld *world,
                         struct HsVec from,
                         struct HsVec to,
                         const struct HsFilter *filter,
                         struct HsQueryHit *hits,
                         size_t size,
                         size_t capacity,
                         size_t *count);
HsStatus hs_cast_shape(const struct HsWorld *world,
                       const struct HsShape *shape,
                       struct HsVec travel,
                       const struct HsFilter *filter,
                       struct HsQueryHit *hit,
                       size_t size,
                       bool *found);
HsStatus hs_cast_shape_all(struct HsWorld *world,
                           const struct HsShape *shape,
                           struct HsVec travel,
                           const struct HsFilter *filter,
                           struct HsQueryHit *hits,
                           size_t size,
                           size_t capacity,
                           size_t *count);
HsStatus hs_overlap(struct HsWorld *world,
                    const struct HsShape *shape,
                    const struct HsFilter *filter,
                    struct HsQueryHit *hits,
                    size_t size,
                    size_t capacity,
                    size_t *count);
HsStatus hs_nearest(const struct HsWorld *world,
                    struct HsVec point,
                    float within,
                    const struct HsFilter *filter,
                    struct HsQueryHit *hit,
                    size_t size,
                    bool *found);
HsStatus hs_prepare_queries(struct HsWorld *world);
HsStatus hs_why_missed(const struct HsWorld *world,
                       HsAttackId attack,
                       HsActorId victim,
                       HsReason *reason,
                       float *gap);
HsStatus hs_reaction_init(struct HsReaction *reaction, size_t size);
HsStatus hs_record(struct HsWorld *world,
                   uint32_t bytes);
HsStatus hs_recording(const struct HsWorld *world, uint8_t *bytes, size_t capacity, size_t *count);
struct HsShape hs_rect(float x1, float y1, float x2, float y2);
struct HsShape hs_circle(float x, float y, float radius);
struct HsShape hs_cuboid(struct HsVec a, struct HsVec b);
struct HsShape hs_sphere(struct HsVec center, float radius);
struct HsShape hs_capsule(struct HsVec a, struct HsVec b, float radius);
struct HsShape hs_ray(struct HsVec from, struct HsVec to);
struct HsShape hs_cone(struct HsVec tip, struct HsVec base_center, float radius);
struct HsShape hs_prism(struct HsShape outline, float min_z, float max_z);
HsStatus hs_hull_parts(const struct HsVec *points,
                       size_t point_count,
                       struct HsShape *parts,
                       size_t capacity,
                       size_t *count);
HsStatus hs_snapshot_new(struct HsSnapshot **snapshot);
void hs_snapshot_free(struct HsSnapshot *snapshot);
HsStatus hs_save(const struct HsWorld *world, struct HsSnapshot *snapshot);
HsStatus hs_restore(struct HsWorld *world, const struct HsSnapshot *snapshot);
HsStatus hs_snapshot_to_bytes(const struct HsSnapshot *snapshot,
                              uint8_t *bytes,
                              size_t capacity,
                              size_t *count);
HsStatus hs_restore_bytes(struct HsWorld *world, const uint8_t *bytes, size_t count);
HsStatus hs_diff(const struct HsWorld *world,
                 const struct HsSnapshot *snapshot,
                 char *buffer,
                 size_t capacity,
                 size_t *count);
HsStatus hs_checksum(const struct HsWorld *world, uint64_t *checksum);
HsStatus hs_definitions_hash(const struct HsWorld *world, uint64_t *hash);
size_t hs_last_error(char *buffer, size_t capacity);
HsStatus hs_step(struct HsWorld *world);
HsStatus hs_events(const struct HsWorld *world,
                   struct HsEvent *events,
                   size_t size,
                   size_t capacity,
                   size_t *count);
HsStatus hs_detect(struct HsWorld *world);
HsStatus hs_contacts(const struct HsWorld *world,
                     struct HsContact *contacts,
                     size_t size,
                     size_t capacity,
                     size_t *count);
HsStatus hs_retain_contacts(struct HsWorld *world, const bool *keep, size_t count);
HsStatus hs_resolve(struct HsWorld *world);
HsStatus hs_outcomes(const struct HsWorld *world,
                     struct HsEvent *outcomes,
                     size_t size,
                     size_t capacity,
                     size_t *count);
HsStatus hs_amend(struct HsWorld *world, size_t index, const struct HsEvent *amended);
HsStatus hs_is_stunned(const struct HsWorld *world, HsActorId actor, bool *stunned);
HsStatus hs_is_in_hitstun(const struct HsWorld *world, HsActorId actor, bool *in_hitstun);
HsStatus hs_stunned_ticks(const struct HsWorld *world,
                          HsActorId actor,
                          uint32_t *ticks,
                          bool *found);
HsStatus hs_set_stunned(struct HsWorld *world,
                        HsActorId actor,
                        uint32_t ticks);
HsStatus hs_combo(const struct HsWorld *world, HsActorId actor, uint32_t *hits);
HsStatus hs_cue_init(struct HsCue *cue, size_t size);
HsStatus hs_cue_spawn_init(struct HsCueSpawn *spawn, size_t size);
HsStatus hs_window_init(struct HsWindow *window, size_t size);
HsStatus hs_try_play(struct HsWorld *world,
                     HsActorId actor,
                     HsMoveId move_id,
                     HsReason *refusal,
                     HsAttackId *attack);
HsStatus hs_try_play_buffered(struct HsWorld *world,
                              HsActorId actor,
                              HsMoveId move_id,
                              uint32_t ticks,
                              HsReason *refusal,
                              HsAttackId *attack);
HsStatus hs_can_play(const struct HsWorld *world, HsActorId actor, HsMoveId move_id, HsReason *refusal);
HsStatus hs_is_open(const struct HsWorld *world, HsActorId actor, uint64_t data, bool *open);
HsStatus hs_open_windows(const struct HsWorld *world,
                         HsActorId actor,
                         struct HsOpenWindow *windows,
                         size_t size,
                         size_t capacity,
                         size_t *count);
uint32_t hs_version(void);
]])

return {
  version = 2,
  none = 4294967295,
  ids = {
    HsActorId = "ActorId:",
    HsActorDefId = "ActorDefId:",
    HsAttackId = "AttackId:",
    HsMoveId = "MoveId:",
    HsTerrainId = "TerrainId:",
    HsTileMapId = "TileMapId:",
    HsLevelId = "LevelId:",
    HsHitId = "HitId:",
  },
  enumerations = {
    HsStatus = {
      ["ok"] = 0,
      ["null"] = 1,
      ["stale"] = 2,
      ["invalid"] = 3,
      ["short_buffer"] = 4,
      ["mid_step"] = 5,
      ["file"] = 6,
      ["snapshot"] = 7,
      ["panic"] = 8,
    },
    HsFacing = {
      ["right"] = 0,
      ["left"] = 1,
    },
    HsToggle = {
      ["off"] = 0,
      ["on"] = 1,
      ["auto"] = 2,
    },
    HsShapeKind = {
      ["none"] = 0,
      ["rect"] = 1,
      ["circle"] = 2,
      ["polygon"] = 3,
      ["sector"] = 4,
      ["capsule"] = 5,
      ["ray"] = 6,
      ["cuboid"] = 7,
      ["sphere"] = 8,
      ["turned_cuboid"] = 9,
      ["cone"] = 10,
      ["hull"] = 11,
    },
    HsStunKind = {
      ["none"] = 0,
      ["ticks"] = 1,
      ["landed"] = 2,
      ["move"] = 3,
    },
    HsTargets = {
      ["enemies"] = 0,
      ["others"] = 1,
      ["all"] = 2,
    },
    HsBypass = {
      ["none"] = 0,
      ["mercy"] = 1,
      ["all"] = 2,
    },
    HsWalls = {
      ["auto"] = 0,
      ["ignore"] = 1,
      ["clip"] = 2,
      ["end"] = 3,
      ["stop"] = 4,
    },
    HsRole = {
      ["hit"] = 0,
      ["hurt"] = 1,
      ["shield"] = 2,
      ["solid"] = 3,
      ["push"] = 4,
      ["sensor"] = 5,
    },
    HsRefill = {
      ["never"] = 0,
      ["emptied"] = 1,
      ["recovered"] = 2,
    },
    HsReactsTo = {
      ["hit"] = 0,
      ["block"] = 1,
    },
    HsOpensOn = {
      ["always"] = 0,
      ["hit"] = 1,
      ["block"] = 2,
      ["contact"] = 3,
    },
    HsStance = {
      ["any"] = 0,
      ["ground"] = 1,
      ["air"] = 2,
    },
    HsName = {
      ["actor"] = 0,
      ["move"] = 1,
      ["box"] = 2,
      ["bone"] = 3,
      ["switch"] = 4,
      ["tag"] = 5,
      ["layer"] = 6,
      ["cue"] = 7,
      ["window"] = 8,
      ["kind"] = 9,
      ["meter"] = 10,
    },
    HsTile = {
      ["empty"] = 0,
      ["solid"] = 1,
      ["one_way"] = 2,
      ["slope_up"] = 3,
      ["slope_down"] = 4,
      ["hazard"] = 128,
      ["solid_hazard"] = 192,
    },
    HsReason = {
      ["none"] = 0,
      ["kin"] = 1,
      ["team"] = 2,
      ["dead"] = 3,
      ["layer"] = 4,
      ["ignored"] = 5,
      ["invulnerable"] = 6,
      ["unblockable"] = 7,
      ["behind"] = 8,
      ["wall"] = 9,
      ["ended"] = 10,
      ["disarmed"] = 11,
      ["already_hit"] = 12,
      ["clashed"] = 13,
      ["pinned"] = 14,
      ["stunned"] = 15,
      ["meter"] = 16,
      ["vetoed"] = 17,
      ["rebounded"] = 18,
      ["trade"] = 19,
      ["grab"] = 20,
      ["one_hit"] = 21,
      ["game"] = 22,
      ["held"] = 23,
      ["frozen"] = 24,
      ["busy"] = 25,
      ["stance"] = 26,
      ["cost"] = 27,
      ["no_hitbox"] = 28,
      ["no_target"] = 29,
      ["short"] = 30,
    },
    HsEventKind = {
      ["none"] = 0,
      ["hit"] = 1,
      ["block"] = 2,
      ["absorbed"] = 3,
      ["clash"] = 4,
      ["wall"] = 5,
      ["died"] = 6,
      ["enter"] = 7,
      ["exit"] = 8,
      ["miss"] = 9,
      ["overflow"] = 10,
      ["landed"] = 11,
      ["crushed"] = 12,
      ["refused"] = 13,
      ["cue"] = 14,
      ["spawned"] = 15,
      ["dodged"] = 16,
      ["bumped"] = 17,
      ["finished"] = 18,
      ["removed"] = 19,
      ["emptied"] = 20,
      ["grabbed"] = 21,
      ["released"] = 22,
      ["recovered"] = 23,
    },
  },
  structs = {
    HsSettings = {
      init = "hs_settings_init",
      fields = {
        dimensions = { type = "u32" },
        y_down = { type = "bool" },
        tolerance = { type = "f32" },
        clash_margin = { type = "u32" },
        history = { type = "u32" },
        contact_limit = { type = "u32" },
      },
    },
    HsVec = {
      fields = {
        x = { type = "f32" },
        y = { type = "f32" },
        z = { type = "f32" },
      },
    },
    HsRotation = {
      fields = {
        degrees = { type = "f32" },
        x = { type = "f32" },
        y = { type = "f32" },
        z = { type = "f32" },
        w = { type = "f32" },
      },
    },
    HsActorStatus = {
      fields = {
        team = { type = "u32" },
        definition = { type = "HsActorDefId" },
        data = { type = "u64" },
        owner = { type = "HsActorId" },
        parent = { type = "HsActorId" },
        root = { type = "HsActorId" },
        life = { type = "HsActorId" },
        own_attack = { type = "HsAttackId" },
        move_attack = { type = "HsAttackId" },
        playing = { type = "HsMoveId" },
        shown = { type = "HsMoveId" },
        buffered = { type = "HsMoveId" },
        playing_frame = { type = "u32" },
        shown_frame = { type = "u32" },
        world_position = { type = "HsVec" },
        world_facing = { type = "HsFacing" },
        position = { type = "HsVec" },
        facing = { type = "HsFacing" },
        velocity = { type = "HsVec" },
        rotation = { type = "HsRotation" },
        scale = { type = "f32" },
        speed = { type = "f32" },
        time_scale = { type = "f32" },
        health = { type = "f32", flag = "has_health" },
        frozen_ticks = { type = "u32" },
        mercy_ticks = { type = "u32" },
        invulnerable_ticks = { type = "u32" },
        combo = { type = "u32" },
        dead = { type = "bool" },
        grounded = { type = "bool" },
        stunned = { type = "bool" },
        guards = { type = "u64" },
        ignores = { type = "u64" },
      },
    },
    HsSpawn = {
      init = "hs_spawn_init",
      fields = {
        at = { type = "HsVec" },
        velocity = { type = "HsVec" },
        rotation = { type = "HsRotation" },
        facing = { type = "HsFacing" },
        scale = { type = "f32" },
        team = { type = "u32" },
        own_life = { type = "HsToggle" },
        owner = { type = "HsActorId" },
        parent = { type = "HsActorId" },
        bone = { type = "u32" },
        data = { type = "u64" },
      },
    },
    HsShape = {
      fields = {
        kind = { type = "HsShapeKind" },
        a = { type = "HsVec" },
        b = { type = "HsVec" },
        radius = { type = "f32" },
        from = { type = "f32" },
        to = { type = "f32" },
        rotation = { type = "HsRotation" },
        vertices = { type = "f32", length = 96, count = "vertex_count" },
        is_prism = { type = "bool" },
        min_z = { type = "f32" },
        max_z = { type = "f32" },
        offset = { type = "HsVec" },
      },
    },
    HsOverrides = {
      init = "hs_overrides_init",
      fields = {
        damage = { type = "f32" },
        power = { type = "f32" },
        size = { type = "f32" },
        rewind = { type = "f32" },
        knockback = { type = "HsVec", flag = "has_knockback" },
        shape = { type = "HsShape" },
      },
    },
    HsGrab = {
      init = "hs_grab_init",
      fields = {
        play = { type = "HsMoveId" },
        victim = { type = "HsMoveId" },
        at = { type = "HsVec" },
        bone = { type = "u32" },
        stun = { type = "HsStun" },
        stunned = { type = "bool" },
      },
    },
    HsHitbox = {
      init = "hs_hitbox_init",
      fields = {
        first_frame = { type = "u32" },
        last_frame = { type = "u32" },
        bone = { type = "u32" },
        switch_number = { type = "u32" },
        shape = { type = "HsShape" },
        data = { type = "u64" },
        props = { type = "u32" },
        grab = { type = "HsGrab" },
        group = { type = "u32" },
        priority = { type = "i32" },
        targets = { type = "HsTargets" },
        mask = { type = "u64" },
        tags = { type = "u64" },
        bypass = { type = "HsBypass" },
        unblockable = { type = "bool" },
        damage = { type = "f32" },
        chip = { type = "f32" },
        lethal = { type = "bool" },
        max_hits = { type = "u32" },
        rehit = { type = "u32" },
        reentry = { type = "HsToggle" },
        clash = { type = "bool" },
        clash_rank = { type = "i32" },
        trade_rank = { type = "i32" },
        attacker_hitstop = { type = "u32" },
        victim_hitstop = { type = "u32" },
        hitstun = { type = "u32" },
        blockstun = { type = "u32" },
        sweep = { type = "HsToggle" },
        rebound = { type = "bool" },
        walls = { type = "HsWalls" },
        rewind = { type = "f32" },
        hits_dead = { type = "bool" },
        clashes_with = { type = "u64" },
        durability = { type = "u32" },
        clash_hitstop = { type = "u32" },
        blast = { type = "f32" },
        proxy = { type = "bool" },
        knockback = { type = "HsVec" },
        source = { type = "HsVec", flag = "has_source" },
        block_knockback = { type = "HsVec", flag = "has_block_knockback" },
        air_knockback = { type = "HsVec", flag = "has_air_knockback" },
        recoil = { type = "HsVec", flag = "has_recoil" },
        prorate = { type = "HsMeterAmounts" },
        drain = { type = "HsMeterAmounts" },
        gain = { type = "HsMeterAmounts" },
        block_drain = { type = "HsMeterAmounts" },
        block_gain = { type = "HsMeterAmounts" },
      },
    },
    HsTake = {
      fields = {
        tags = { type = "u64" },
        multiplier = { type = "f32" },
      },
    },
    HsBox = {
      init = "hs_box_init",
      fields = {
        role = { type = "HsRole" },
        first_frame = { type = "u32" },
        last_frame = { type = "u32" },
        bone = { type = "u32" },
        switch_number = { type = "u32" },
        shape = { type = "HsShape" },
        data = { type = "u64" },
        props = { type = "u32" },
        takes = { type = "HsTake", pointer = true, count = "take_count" },
        open_left = { type = "bool" },
        open_right = { type = "bool" },
        open_top = { type = "bool" },
        open_bottom = { type = "bool" },
        group = { type = "u32" },
        priority = { type = "i32" },
        layers = { type = "u64" },
        ignores = { type = "u64" },
        guards = { type = "u64" },
        multiplier = { type = "f32" },
        armor = { type = "f32" },
        push_out = { type = "bool" },
        disarm = { type = "u32" },
        front = { type = "HsVec" },
        arc = { type = "f32" },
        one_way = { type = "bool" },
        mask = { type = "u64" },
      },
    },
    HsPose = {
      fields = {
        at = { type = "HsVec" },
        rotation = { type = "HsRotation" },
      },
    },
    HsMover = {
      init = "hs_mover_init",
      fields = {
        min = { type = "HsVec" },
        max = { type = "HsVec" },
        is_capsule = { type = "bool" },
        acceleration = { type = "HsVec" },
        gravity = { type = "f32" },
        friction = { type = "HsVec" },
        max_speed = { type = "HsVec", flag = "has_max_speed" },
        max_fall = { type = "f32" },
        bounce = { type = "f32" },
        top_down = { type = "bool" },
        step = { type = "f32" },
        nudge = { type = "f32" },
        inherit = { type = "bool" },
      },
    },
    HsMeter = {
      init = "hs_meter_init",
      fields = {
        max = { type = "f32" },
        min = { type = "f32" },
        start = { type = "f32", flag = "has_start" },
        regain = { type = "f32" },
        delay = { type = "u32" },
        refill = { type = "HsRefill" },
        per_hit = { type = "f32" },
        gate = { type = "bool" },
        air = { type = "bool" },
        scales = { type = "bool" },
      },
    },
    HsReaction = {
      init = "hs_reaction_init",
      fields = {
        on = { type = "HsReactsTo" },
        tags = { type = "u64" },
        window = { type = "u64", flag = "has_window" },
        air = { type = "HsToggle" },
        emptied = { type = "u32" },
        dead = { type = "HsToggle" },
        ignore = { type = "bool" },
        play = { type = "HsMoveId" },
        stun = { type = "HsStun" },
        knockback = { type = "f32" },
        face = { type = "bool" },
        corner_push = { type = "f32" },
      },
    },
    HsActorDef = {
      init = "hs_actor_def_init",
      fields = {
        hitboxes = { type = "HsHitbox", pointer = true, count = "hitbox_count" },
        boxes = { type = "HsBox", pointer = true, count = "box_count" },
        bones = { type = "HsPose", pointer = true, count = "bone_count" },
        mover = { type = "HsMover", pointer = true },
        hazard = { type = "u32" },
        switches_off = { type = "u64" },
        takes = { type = "HsTake", pointer = true, count = "take_count" },
        meters = { type = "HsMeter", pointer = true, count = "meter_count" },
        reactions = { type = "HsReaction", pointer = true, count = "reaction_count" },
        staling = { type = "f32", pointer = true, count = "staling_count" },
        props = { type = "u32" },
        reports_finished = { type = "bool" },
        reports_bumped = { type = "bool" },
        reports_dodged = { type = "bool" },
        health = { type = "f32" },
        mercy = { type = "u32" },
        one_hit = { type = "bool" },
        team = { type = "u32" },
        guards = { type = "u64" },
        ignores = { type = "u64" },
        recorded = { type = "bool" },
        weight = { type = "f32" },
        speed = { type = "f32" },
        time_scale = { type = "f32" },
        idle = { type = "HsMoveId" },
        lifetime = { type = "u32" },
        vanish = { type = "bool" },
      },
    },
    HsKey = {
      fields = {
        bone = { type = "u32" },
        frame = { type = "u32" },
        pose = { type = "HsPose" },
      },
    },
    HsCueSpawn = {
      init = "hs_cue_spawn_init",
      fields = {
        actor = { type = "HsActorDefId" },
        at = { type = "HsVec" },
        bone = { type = "u32" },
        velocity = { type = "HsVec" },
        play = { type = "HsMoveId" },
      },
    },
    HsCue = {
      init = "hs_cue_init",
      fields = {
        frame = { type = "u32" },
        data = { type = "u64" },
        props = { type = "u32" },
        spawn = { type = "HsCueSpawn" },
        velocity = { type = "HsVec", flag = "has_velocity" },
        release = { type = "HsVec", flag = "has_release" },
      },
    },
    HsWindow = {
      init = "hs_window_init",
      fields = {
        first_frame = { type = "u32" },
        last_frame = { type = "u32" },
        data = { type = "u64" },
        props = { type = "u32" },
        cancels = { type = "HsMoveId", pointer = true, count = "cancel_count" },
        cancel_kinds = { type = "u64" },
        cancel_any = { type = "bool" },
        on = { type = "HsOpensOn" },
        guards = { type = "u64" },
        ignores = { type = "u64" },
        invulnerable = { type = "bool" },
        multiplier = { type = "f32" },
        extra_stun = { type = "u32" },
      },
    },
    HsMotionKey = {
      fields = {
        frame = { type = "u32" },
        at = { type = "HsVec" },
      },
    },
    HsMove = {
      init = "hs_move_init",
      fields = {
        frames = { type = "u32" },
        hitboxes = { type = "HsHitbox", pointer = true, count = "hitbox_count" },
        boxes = { type = "HsBox", pointer = true, count = "box_count" },
        keys = { type = "HsKey", pointer = true, count = "key_count" },
        cues = { type = "HsCue", pointer = true, count = "cue_count" },
        windows = { type = "HsWindow", pointer = true, count = "window_count" },
        motion = { type = "HsMotionKey", pointer = true, count = "motion_count" },
        loop_to = { type = "u32" },
        replaces_hit = { type = "bool" },
        replaces_hurt = { type = "bool" },
        replaces_shield = { type = "bool" },
        replaces_solid = { type = "bool" },
        replaces_push = { type = "bool" },
        replaces_sensor = { type = "bool" },
        data = { type = "u64" },
        props = { type = "u32" },
        hold = { type = "bool" },
        next = { type = "HsMoveId" },
        land = { type = "HsMoveId" },
        kinds = { type = "u64" },
        follow_up = { type = "bool" },
        neutral = { type = "bool" },
        from = { type = "HsStance" },
        cost = { type = "HsMeterAmounts" },
      },
    },
    HsPlacedBox = {
      fields = {
        role = { type = "HsRole" },
        shape = { type = "HsShape" },
        live = { type = "bool" },
        one_way = { type = "bool" },
        actor = { type = "HsActorId" },
        data = { type = "u64" },
      },
    },
    HsWorldPose = {
      fields = {
        position = { type = "HsVec" },
        rotation = { type = "HsRotation" },
        scale = { type = "f32" },
        facing = { type = "HsFacing" },
      },
    },
    HsPin = {
      init = "hs_pin_init",
      fields = {
        bone = { type = "u32" },
        pose = { type = "HsPose", flag = "has_pose" },
        own_life = { type = "HsToggle" },
      },
    },
    HsTriMesh = {
      init = "hs_tri_mesh_init",
      fields = {
        points = { type = "HsVec", pointer = true, count = "point_count" },
        indices = { type = "u32", pointer = true, count = "index_count" },
        one_way = { type = "bool" },
        data = { type = "u64" },
      },
    },
    HsMeterValue = {
      fields = {
        meter = { type = "u32" },
        value = { type = "f32" },
      },
    },
    HsWall = {
      fields = {
        terrain = { type = "HsTerrainId" },
        tile_map = { type = "HsTileMapId" },
        actor = { type = "HsActorId" },
        data = { type = "u64" },
        column = { type = "u32" },
        row = { type = "u32" },
      },
    },
    HsSurface = {
      fields = {
        wall = { type = "HsWall" },
        normal = { type = "HsVec" },
        touching = { type = "bool" },
        one_way = { type = "bool" },
      },
    },
    HsSurfaces = {
      fields = {
        travel = { type = "HsVec" },
        ground = { type = "HsSurface" },
        ceiling = { type = "HsSurface" },
        left = { type = "HsSurface" },
        right = { type = "HsSurface" },
        back = { type = "HsSurface" },
        front = { type = "HsSurface" },
      },
    },
    HsFilter = {
      init = "hs_filter_init",
      fields = {
        targets = { type = "HsTargets" },
        rewind = { type = "f32" },
        hurtboxes = { type = "bool" },
        shields = { type = "bool" },
        walls = { type = "bool" },
        dead = { type = "bool" },
        asker = { type = "HsActorId" },
        mask = { type = "u64" },
      },
    },
    HsQueryHit = {
      fields = {
        role = { type = "HsRole" },
        actor = { type = "HsActorId" },
        actor_data = { type = "u64" },
        data = { type = "u64" },
        wall = { type = "HsWall" },
        fraction = { type = "f32" },
        distance = { type = "f32" },
        point = { type = "HsVec" },
        normal = { type = "HsVec" },
      },
    },
    HsEvent = {
      fields = {
        kind = { type = "HsEventKind" },
        id = { type = "HsHitId" },
        attack = { type = "HsAttackId" },
        attacker = { type = "HsActorId" },
        owner = { type = "HsActorId" },
        victim = { type = "HsActorId" },
        life = { type = "HsActorId" },
        actor = { type = "HsActorId" },
        attacker_data = { type = "u64" },
        owner_data = { type = "u64" },
        victim_data = { type = "u64" },
        life_data = { type = "u64" },
        actor_data = { type = "u64" },
        hitbox_data = { type = "u64" },
        box_data = { type = "u64" },
        tags = { type = "u64" },
        attacker_move = { type = "HsMoveId" },
        victim_move = { type = "HsMoveId" },
        attacker_move_data = { type = "u64" },
        victim_move_data = { type = "u64" },
        attacker_frame = { type = "u32" },
        victim_frame = { type = "u32" },
        move_id = { type = "HsMoveId" },
        move_data = { type = "u64" },
        cue_data = { type = "u64" },
        definition = { type = "HsActorDefId" },
        frame = { type = "u32" },
        hitbox_props = { type = "u32" },
        box_props = { type = "u32" },
        attacker_move_props = { type = "u32" },
        victim_move_props = { type = "u32" },
        move_props = { type = "u32" },
        cue_props = { type = "u32" },
        damage = { type = "f32" },
        knockback = { type = "HsVec" },
        point = { type = "HsVec" },
        normal = { type = "HsVec" },
        time = { type = "f32" },
        distance = { type = "f32" },
        speed = { type = "f32" },
        attacker_hitstop = { type = "u32" },
        victim_hitstop = { type = "u32" },
        hitstun = { type = "u32" },
        blockstun = { type = "u32" },
        combo = { type = "u32" },
        meter = { type = "u32" },
        reason = { type = "HsReason" },
        on_shield = { type = "bool" },
        ended = { type = "bool" },
        wall = { type = "HsWall" },
      },
    },
    HsContact = {
      fields = {
        time = { type = "f32" },
        attack = { type = "HsAttackId" },
        attacker = { type = "HsActorId" },
        victim = { type = "HsActorId" },
        source = { type = "HsVec" },
        target = { type = "HsVec" },
        on_shield = { type = "bool" },
        attacker_data = { type = "u64" },
        victim_data = { type = "u64" },
        hitbox_data = { type = "u64" },
        box_data = { type = "u64" },
        hitbox_props = { type = "u32" },
        box_props = { type = "u32" },
      },
    },
    HsOpenWindow = {
      fields = {
        first_frame = { type = "u32" },
        last_frame = { type = "u32" },
        props = { type = "u32" },
        data = { type = "u64" },
      },
    },
  },
}
