// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

import * as f from "../forms.js";
import type { Memory } from "../memory.js";
import * as s from "../structs.js";
import * as v from "../values.js";
import type * as t from "./types.js";

export const ActorId = v.id<t.ActorId>();
export const ActorIdOrNone = v.orNone(ActorId, 0n);
export const ActorDefId = v.id<t.ActorDefId>();
export const ActorDefIdOrNone = v.orNone(ActorDefId, 0n);
export const AttackId = v.id<t.AttackId>();
export const AttackIdOrNone = v.orNone(AttackId, 0n);
export const MoveId = v.id<t.MoveId>();
export const MoveIdOrNone = v.orNone(MoveId, 0n);
export const TerrainId = v.id<t.TerrainId>();
export const TerrainIdOrNone = v.orNone(TerrainId, 0n);
export const TileMapId = v.id<t.TileMapId>();
export const TileMapIdOrNone = v.orNone(TileMapId, 0n);
export const LevelId = v.id<t.LevelId>();
export const LevelIdOrNone = v.orNone(LevelId, 0n);
export const HitId = v.id<t.HitId>();
export const HitIdOrNone = v.orNone(HitId, 0n);

export const Status = v.enumeration(v.u32, {
  ok: 0,
  null: 1,
  stale: 2,
  invalid: 3,
  short_buffer: 4,
  mid_step: 5,
  file: 6,
  snapshot: 7,
  panic: 8,
});
export const Facing = v.enumeration(v.u32, {
  right: 0,
  left: 1,
});
export const ShapeKind = v.enumeration(v.u32, {
  none: 0,
  rect: 1,
  circle: 2,
  polygon: 3,
  sector: 4,
  capsule: 5,
  ray: 6,
  cuboid: 7,
  sphere: 8,
  turned_cuboid: 9,
  cone: 10,
  hull: 11,
});
export const StunKind = v.enumeration(v.u32, {
  none: 0,
  ticks: 1,
  landed: 2,
  move: 3,
});
export const Targets = v.enumeration(v.u32, {
  enemies: 0,
  others: 1,
  all: 2,
});
export const Bypass = v.enumeration(v.u32, {
  none: 0,
  mercy: 1,
  all: 2,
});
export const Walls = v.enumeration(v.u32, {
  auto: 0,
  ignore: 1,
  clip: 2,
  end: 3,
  stop: 4,
});
export const Role = v.enumeration(v.u32, {
  hit: 0,
  hurt: 1,
  shield: 2,
  solid: 3,
  push: 4,
  sensor: 5,
});
export const Refill = v.enumeration(v.u32, {
  never: 0,
  emptied: 1,
  recovered: 2,
});
export const ReactsTo = v.enumeration(v.u32, {
  hit: 0,
  block: 1,
});
export const OpensOn = v.enumeration(v.u32, {
  always: 0,
  hit: 1,
  block: 2,
  contact: 3,
});
export const Stance = v.enumeration(v.u32, {
  any: 0,
  ground: 1,
  air: 2,
});
export const Name = v.enumeration(v.u32, {
  actor: 0,
  move: 1,
  box: 2,
  bone: 3,
  switch: 4,
  tag: 5,
  layer: 6,
  cue: 7,
  window: 8,
  kind: 9,
  meter: 10,
});
export const Tile = v.enumeration(v.u8, {
  empty: 0,
  solid: 1,
  one_way: 2,
  slope_up: 3,
  slope_down: 4,
  hazard: 128,
  solid_hazard: 192,
});
export const Reason = v.enumeration(v.u32, {
  none: 0,
  kin: 1,
  team: 2,
  dead: 3,
  layer: 4,
  ignored: 5,
  invulnerable: 6,
  unblockable: 7,
  behind: 8,
  wall: 9,
  ended: 10,
  disarmed: 11,
  already_hit: 12,
  clashed: 13,
  pinned: 14,
  stunned: 15,
  meter: 16,
  vetoed: 17,
  rebounded: 18,
  trade: 19,
  grab: 20,
  one_hit: 21,
  game: 22,
  held: 23,
  frozen: 24,
  busy: 25,
  stance: 26,
  cost: 27,
  no_hitbox: 28,
  no_target: 29,
  short: 30,
});
export const EventKind = v.enumeration(v.u32, {
  none: 0,
  hit: 1,
  block: 2,
  absorbed: 3,
  clash: 4,
  wall: 5,
  died: 6,
  enter: 7,
  exit: 8,
  miss: 9,
  overflow: 10,
  landed: 11,
  crushed: 12,
  refused: 13,
  cue: 14,
  spawned: 15,
  dodged: 16,
  bumped: 17,
  finished: 18,
  removed: 19,
  emptied: 20,
  grabbed: 21,
  released: 22,
  recovered: 23,
});

export const tile = f.tile(Tile);
export const Vec = f.vec;
export const Rotation = f.rotation;
export const Stun = f.stun(StunKind);
export const MeterAmounts = f.meterAmounts;

export const Settings = {
  size: 28,
  write: s.struct(s.defaults("hs_settings_init", 28), {
    dimensions: s.field(4, v.u32),
    yDown: s.field(8, v.bool),
    tolerance: s.field(12, v.f32),
    clashMargin: s.field(16, v.u32),
    history: s.field(20, v.u32),
    contactLimit: s.field(24, v.u32),
  }),
};

export const ActorStatus = {
  size: 224,
  read: (memory: Memory, at: number): t.ActorStatus => ({
    team: v.u32OrNone.read(memory, at + 4),
    definition: ActorDefId.read(memory, at + 8),
    data: v.whole.read(memory, at + 16),
    owner: ActorIdOrNone.read(memory, at + 24),
    parent: ActorIdOrNone.read(memory, at + 32),
    root: ActorId.read(memory, at + 40),
    life: ActorId.read(memory, at + 48),
    ownAttack: AttackIdOrNone.read(memory, at + 56),
    moveAttack: AttackIdOrNone.read(memory, at + 64),
    playing: MoveIdOrNone.read(memory, at + 72),
    shown: MoveIdOrNone.read(memory, at + 80),
    buffered: MoveIdOrNone.read(memory, at + 88),
    playingFrame: v.u32.read(memory, at + 96),
    shownFrame: v.u32.read(memory, at + 100),
    worldPosition: Vec.read(memory, at + 104),
    worldFacing: Facing.read(memory, at + 116),
    position: Vec.read(memory, at + 120),
    facing: Facing.read(memory, at + 132),
    velocity: Vec.read(memory, at + 136),
    rotation: Rotation.read(memory, at + 148),
    scale: v.f32.read(memory, at + 168),
    speed: v.f32.read(memory, at + 172),
    timeScale: v.f32.read(memory, at + 176),
    health: v.bool.read(memory, at + 200) ? v.f32.read(memory, at + 180) : undefined,
    frozenTicks: v.u32.read(memory, at + 184),
    mercyTicks: v.u32.read(memory, at + 188),
    invulnerableTicks: v.u32.read(memory, at + 192),
    combo: v.u32.read(memory, at + 196),
    dead: v.bool.read(memory, at + 201),
    grounded: v.bool.read(memory, at + 202),
    stunned: v.bool.read(memory, at + 203),
    guards: v.mask.read(memory, at + 208),
    ignores: v.mask.read(memory, at + 216),
  }),
};

export const Spawn = {
  size: 96,
  write: s.struct(s.defaults("hs_spawn_init", 96), {
    at: s.field(4, Vec),
    velocity: s.field(16, Vec),
    rotation: s.field(28, Rotation),
    facing: s.field(48, Facing),
    scale: s.field(52, v.f32),
    team: s.field(56, v.u32OrNone),
    ownLife: s.field(60, v.toggle),
    owner: s.field(64, ActorIdOrNone),
    parent: s.field(72, ActorIdOrNone),
    bone: s.field(80, v.u32OrNone),
    data: s.field(88, v.whole),
  }),
};

export const Shape = {
  size: 472,
  write: s.struct(s.zeros(472), {
    kind: s.field(0, ShapeKind),
    a: s.field(4, Vec),
    b: s.field(16, Vec),
    radius: s.field(28, v.f32),
    from: s.field(32, v.f32),
    to: s.field(36, v.f32),
    rotation: s.field(40, Rotation),
    vertices: s.vertices(64, 96, 60),
    isPrism: s.field(448, v.bool),
    minZ: s.field(452, v.f32),
    maxZ: s.field(456, v.f32),
    offset: s.field(460, Vec),
  }),
  read: (memory: Memory, at: number): t.Shape => ({
    kind: ShapeKind.read(memory, at + 0),
    a: Vec.read(memory, at + 4),
    b: Vec.read(memory, at + 16),
    radius: v.f32.read(memory, at + 28),
    from: v.f32.read(memory, at + 32),
    to: v.f32.read(memory, at + 36),
    rotation: Rotation.read(memory, at + 40),
    vertices: s.readVertices(memory, at + 64, at + 60, ShapeKind.read(memory, at + 0)),
    isPrism: v.bool.read(memory, at + 448),
    minZ: v.f32.read(memory, at + 452),
    maxZ: v.f32.read(memory, at + 456),
    offset: Vec.read(memory, at + 460),
  }),
};

export const Overrides = {
  size: 508,
  write: s.struct(s.defaults("hs_overrides_init", 508), {
    damage: s.field(4, v.f32),
    power: s.field(8, v.f32),
    size: s.field(12, v.f32),
    rewind: s.field(16, v.f32),
    knockback: s.flagged(20, Vec, 32),
    shape: s.field(36, Shape),
  }),
};

export const Grab = {
  size: 56,
  write: s.struct(s.defaults("hs_grab_init", 56), {
    play: s.field(8, MoveIdOrNone),
    victim: s.field(16, MoveIdOrNone),
    at: s.field(24, Vec),
    bone: s.field(36, v.u32OrNone),
    stun: s.field(40, Stun),
    stunned: s.field(48, v.bool),
  }),
};

export const Hitbox = {
  size: 1112,
  write: s.struct(s.defaults("hs_hitbox_init", 1112), {
    firstFrame: s.field(4, v.u32),
    lastFrame: s.field(8, v.u32),
    bone: s.field(12, v.u32OrNone),
    switchNumber: s.field(16, v.u32OrNone),
    shape: s.field(20, Shape),
    data: s.field(496, v.whole),
    props: s.field(504, v.u32),
    grab: s.field(512, Grab),
    group: s.field(568, v.u32),
    priority: s.field(572, v.i32),
    targets: s.field(576, Targets),
    mask: s.field(584, v.mask),
    tags: s.field(592, v.mask),
    bypass: s.field(600, Bypass),
    unblockable: s.field(604, v.bool),
    damage: s.field(608, v.f32),
    chip: s.field(612, v.f32),
    lethal: s.field(616, v.bool),
    maxHits: s.field(620, v.u32),
    rehit: s.field(624, v.u32),
    reentry: s.field(628, v.toggle),
    clash: s.field(629, v.bool),
    clashRank: s.field(632, v.i32),
    tradeRank: s.field(636, v.i32),
    attackerHitstop: s.field(640, v.u32),
    victimHitstop: s.field(644, v.u32),
    hitstun: s.field(648, v.u32),
    blockstun: s.field(652, v.u32),
    sweep: s.field(656, v.toggle),
    rebound: s.field(657, v.bool),
    walls: s.field(660, Walls),
    rewind: s.field(664, v.f32),
    hitsDead: s.field(668, v.bool),
    clashesWith: s.field(672, v.mask),
    durability: s.field(680, v.u32),
    clashHitstop: s.field(684, v.u32),
    blast: s.field(688, v.f32),
    proxy: s.field(692, v.bool),
    knockback: s.field(696, Vec),
    source: s.flagged(708, Vec, 720),
    blockKnockback: s.flagged(724, Vec, 736),
    airKnockback: s.flagged(740, Vec, 752),
    recoil: s.flagged(756, Vec, 768),
    prorate: s.field(772, MeterAmounts),
    drain: s.field(840, MeterAmounts),
    gain: s.field(908, MeterAmounts),
    blockDrain: s.field(976, MeterAmounts),
    blockGain: s.field(1044, MeterAmounts),
  }),
};

export const Take = {
  size: 16,
  write: s.struct(s.zeros(16), {
    tags: s.field(0, v.mask),
    multiplier: s.field(8, v.f32),
  }),
};

export const Box = {
  size: 600,
  write: s.struct(s.defaults("hs_box_init", 600), {
    role: s.field(4, Role),
    firstFrame: s.field(8, v.u32),
    lastFrame: s.field(12, v.u32),
    bone: s.field(16, v.u32),
    switchNumber: s.field(20, v.u32),
    shape: s.field(24, Shape),
    data: s.field(496, v.whole),
    props: s.field(504, v.u32),
    takes: s.list(508, Take, 512),
    openLeft: s.field(516, v.bool),
    openRight: s.field(517, v.bool),
    openTop: s.field(518, v.bool),
    openBottom: s.field(519, v.bool),
    group: s.field(520, v.u32),
    priority: s.field(524, v.i32),
    layers: s.field(528, v.mask),
    ignores: s.field(536, v.mask),
    guards: s.field(544, v.mask),
    multiplier: s.field(552, v.f32),
    armor: s.field(556, v.f32),
    pushOut: s.field(560, v.bool),
    disarm: s.field(564, v.u32OrNone),
    front: s.field(568, Vec),
    arc: s.field(580, v.f32),
    oneWay: s.field(584, v.bool),
    mask: s.field(592, v.mask),
  }),
};

export const Pose = {
  size: 32,
  write: s.struct(s.zeros(32), {
    at: s.field(0, Vec),
    rotation: s.field(12, Rotation),
  }),
};

export const Mover = {
  size: 100,
  write: s.struct(s.defaults("hs_mover_init", 100), {
    min: s.field(4, Vec),
    max: s.field(16, Vec),
    isCapsule: s.field(28, v.bool),
    acceleration: s.field(32, Vec),
    gravity: s.field(44, v.f32),
    friction: s.field(48, Vec),
    maxSpeed: s.flagged(60, Vec, 72),
    maxFall: s.field(76, v.f32),
    bounce: s.field(80, v.f32),
    topDown: s.field(84, v.bool),
    step: s.field(88, v.f32),
    nudge: s.field(92, v.f32),
    inherit: s.field(96, v.bool),
  }),
};

export const Meter = {
  size: 44,
  write: s.struct(s.defaults("hs_meter_init", 44), {
    number: s.field(4, v.u32),
    max: s.field(8, v.f32),
    min: s.field(12, v.f32),
    start: s.flagged(16, v.f32, 20),
    regain: s.field(24, v.f32),
    delay: s.field(28, v.u32),
    refill: s.field(32, Refill),
    perHit: s.field(36, v.f32),
    gate: s.field(40, v.bool),
    air: s.field(41, v.bool),
    scales: s.field(42, v.bool),
  }),
};

export const Reaction = {
  size: 72,
  write: s.struct(s.defaults("hs_reaction_init", 72), {
    on: s.field(4, ReactsTo),
    tags: s.field(8, v.mask),
    window: s.flagged(16, v.whole, 24),
    air: s.field(25, v.toggle),
    emptied: s.field(28, v.u32OrNone),
    dead: s.field(32, v.toggle),
    ignore: s.field(33, v.bool),
    play: s.field(40, MoveIdOrNone),
    stun: s.field(48, Stun),
    knockback: s.field(56, v.f32),
    face: s.field(60, v.bool),
    cornerPush: s.field(64, v.f32),
  }),
};

export const ActorDef = {
  size: 152,
  write: s.struct(s.defaults("hs_actor_def_init", 152), {
    hitboxes: s.list(4, Hitbox, 8),
    boxes: s.list(12, Box, 16),
    bones: s.list(20, Pose, 24),
    mover: s.pointer(28, Mover),
    hazard: s.field(32, v.u32OrNone),
    switchesOff: s.field(40, v.mask),
    takes: s.list(48, Take, 52),
    meters: s.list(56, Meter, 60),
    reactions: s.list(64, Reaction, 68),
    staling: s.list(72, v.f32, 76),
    props: s.field(80, v.u32),
    reportsFinished: s.field(84, v.bool),
    reportsBumped: s.field(85, v.bool),
    reportsDodged: s.field(86, v.bool),
    health: s.field(88, v.f32),
    mercy: s.field(92, v.u32),
    oneHit: s.field(96, v.bool),
    team: s.field(100, v.u32OrNone),
    guards: s.field(104, v.mask),
    ignores: s.field(112, v.mask),
    recorded: s.field(120, v.bool),
    weight: s.field(124, v.f32),
    speed: s.field(128, v.f32),
    timeScale: s.field(132, v.f32),
    idle: s.field(136, MoveIdOrNone),
    lifetime: s.field(144, v.u32),
    vanish: s.field(148, v.bool),
  }),
};

export const Key = {
  size: 40,
  write: s.struct(s.zeros(40), {
    bone: s.field(0, v.u32),
    frame: s.field(4, v.u32),
    pose: s.field(8, Pose),
  }),
};

export const CueSpawn = {
  size: 56,
  write: s.struct(s.defaults("hs_cue_spawn_init", 56), {
    actor: s.field(8, ActorDefIdOrNone),
    at: s.field(16, Vec),
    bone: s.field(28, v.u32OrNone),
    velocity: s.field(32, Vec),
    play: s.field(48, MoveIdOrNone),
  }),
};

export const Cue = {
  size: 112,
  write: s.struct(s.defaults("hs_cue_init", 112), {
    frame: s.field(4, v.u32),
    data: s.field(8, v.whole),
    props: s.field(16, v.u32),
    spawn: s.field(24, CueSpawn),
    velocity: s.flagged(80, Vec, 92),
    release: s.flagged(96, Vec, 108),
  }),
};

export const Window = {
  size: 88,
  write: s.struct(s.defaults("hs_window_init", 88), {
    firstFrame: s.field(4, v.u32),
    lastFrame: s.field(8, v.u32),
    data: s.field(16, v.whole),
    props: s.field(24, v.u32),
    cancels: s.list(28, MoveId, 32),
    cancelKinds: s.field(40, v.mask),
    cancelAny: s.field(48, v.bool),
    on: s.field(52, OpensOn),
    guards: s.field(56, v.mask),
    ignores: s.field(64, v.mask),
    invulnerable: s.field(72, v.bool),
    multiplier: s.field(76, v.f32),
    extraStun: s.field(80, v.u32),
  }),
};

export const MotionKey = {
  size: 16,
  write: s.struct(s.zeros(16), {
    frame: s.field(0, v.u32),
    at: s.field(4, Vec),
  }),
};

export const Move = {
  size: 192,
  write: s.struct(s.defaults("hs_move_init", 192), {
    frames: s.field(4, v.u32),
    hitboxes: s.list(8, Hitbox, 12),
    boxes: s.list(16, Box, 20),
    keys: s.list(24, Key, 28),
    cues: s.list(32, Cue, 36),
    windows: s.list(40, Window, 44),
    motion: s.list(48, MotionKey, 52),
    loopTo: s.field(56, v.u32),
    replacesHit: s.field(60, v.bool),
    replacesHurt: s.field(61, v.bool),
    replacesShield: s.field(62, v.bool),
    replacesSolid: s.field(63, v.bool),
    replacesPush: s.field(64, v.bool),
    replacesSensor: s.field(65, v.bool),
    data: s.field(72, v.whole),
    props: s.field(80, v.u32),
    hold: s.field(84, v.bool),
    next: s.field(88, MoveIdOrNone),
    land: s.field(96, MoveIdOrNone),
    kinds: s.field(104, v.mask),
    followUp: s.field(112, v.bool),
    neutral: s.field(113, v.bool),
    from: s.field(116, Stance),
    cost: s.field(120, MeterAmounts),
  }),
};

export const PlacedBox = {
  size: 504,
  read: (memory: Memory, at: number): t.PlacedBox => ({
    role: Role.read(memory, at + 4),
    shape: Shape.read(memory, at + 8),
    live: v.bool.read(memory, at + 480),
    oneWay: v.bool.read(memory, at + 481),
    actor: ActorIdOrNone.read(memory, at + 488),
    data: v.whole.read(memory, at + 496),
  }),
};

export const WorldPose = {
  size: 40,
  read: (memory: Memory, at: number): t.WorldPose => ({
    position: Vec.read(memory, at + 0),
    rotation: Rotation.read(memory, at + 12),
    scale: v.f32.read(memory, at + 32),
    facing: Facing.read(memory, at + 36),
  }),
};

export const Pin = {
  size: 44,
  write: s.struct(s.defaults("hs_pin_init", 44), {
    bone: s.field(4, v.u32OrNone),
    pose: s.flagged(8, Pose, 40),
    ownLife: s.field(41, v.toggle),
  }),
};

export const TriMesh = {
  size: 32,
  write: s.struct(s.defaults("hs_tri_mesh_init", 32), {
    points: s.list(4, Vec, 8),
    indices: s.list(12, v.u32, 16),
    oneWay: s.field(20, v.bool),
    data: s.field(24, v.whole),
  }),
};

export const MeterValue = {
  size: 12,
  read: (memory: Memory, at: number): t.MeterValue => ({
    meter: v.u32.read(memory, at + 4),
    value: v.f32.read(memory, at + 8),
  }),
};

export const Wall = {
  size: 40,
  write: s.struct(s.zeros(40), {
    terrain: s.field(0, TerrainIdOrNone),
    tileMap: s.field(8, TileMapIdOrNone),
    actor: s.field(16, ActorIdOrNone),
    data: s.field(24, v.whole),
    column: s.field(32, v.u32),
    row: s.field(36, v.u32),
  }),
  read: (memory: Memory, at: number): t.Wall => ({
    terrain: TerrainIdOrNone.read(memory, at + 0),
    tileMap: TileMapIdOrNone.read(memory, at + 8),
    actor: ActorIdOrNone.read(memory, at + 16),
    data: v.whole.read(memory, at + 24),
    column: v.u32.read(memory, at + 32),
    row: v.u32.read(memory, at + 36),
  }),
};

export const Surface = {
  size: 56,
  read: (memory: Memory, at: number): t.Surface => ({
    wall: Wall.read(memory, at + 0),
    normal: Vec.read(memory, at + 40),
    touching: v.bool.read(memory, at + 52),
    oneWay: v.bool.read(memory, at + 53),
  }),
};

export const Surfaces = {
  size: 352,
  read: (memory: Memory, at: number): t.Surfaces => ({
    travel: Vec.read(memory, at + 4),
    ground: Surface.read(memory, at + 16),
    ceiling: Surface.read(memory, at + 72),
    left: Surface.read(memory, at + 128),
    right: Surface.read(memory, at + 184),
    back: Surface.read(memory, at + 240),
    front: Surface.read(memory, at + 296),
  }),
};

export const Filter = {
  size: 32,
  write: s.struct(s.defaults("hs_filter_init", 32), {
    targets: s.field(4, Targets),
    rewind: s.field(8, v.f32),
    hurtboxes: s.field(12, v.bool),
    shields: s.field(13, v.bool),
    walls: s.field(14, v.bool),
    dead: s.field(15, v.bool),
    asker: s.field(16, ActorIdOrNone),
    mask: s.field(24, v.mask),
  }),
};

export const QueryHit = {
  size: 104,
  read: (memory: Memory, at: number): t.QueryHit => ({
    role: Role.read(memory, at + 4),
    actor: ActorIdOrNone.read(memory, at + 8),
    actorData: v.whole.read(memory, at + 16),
    data: v.whole.read(memory, at + 24),
    wall: Wall.read(memory, at + 32),
    fraction: v.f32.read(memory, at + 72),
    distance: v.f32.read(memory, at + 76),
    point: Vec.read(memory, at + 80),
    normal: Vec.read(memory, at + 92),
  }),
};

export const Contact = {
  size: 104,
  read: (memory: Memory, at: number): t.Contact => ({
    time: v.f32.read(memory, at + 4),
    attack: AttackId.read(memory, at + 8),
    attacker: ActorId.read(memory, at + 16),
    victim: ActorId.read(memory, at + 24),
    source: Vec.read(memory, at + 32),
    target: Vec.read(memory, at + 44),
    onShield: v.bool.read(memory, at + 56),
    attackerData: v.whole.read(memory, at + 64),
    victimData: v.whole.read(memory, at + 72),
    hitboxData: v.whole.read(memory, at + 80),
    boxData: v.whole.read(memory, at + 88),
    hitboxProps: v.u32.read(memory, at + 96),
    boxProps: v.u32.read(memory, at + 100),
  }),
};

export const OpenWindow = {
  size: 24,
  read: (memory: Memory, at: number): t.OpenWindow => ({
    firstFrame: v.u32.read(memory, at + 4),
    lastFrame: v.u32.read(memory, at + 8),
    props: v.u32.read(memory, at + 12),
    data: v.whole.read(memory, at + 16),
  }),
};

export const Event = {
  size: 352,
  write: s.struct(s.sized(352), {
    kind: s.field(4, EventKind),
    id: s.field(8, HitId),
    attack: s.field(16, AttackId),
    attacker: s.field(24, ActorId),
    owner: s.field(32, ActorId),
    victim: s.field(40, ActorId),
    life: s.field(48, ActorId),
    actor: s.field(56, ActorId),
    attackerData: s.field(64, v.whole),
    ownerData: s.field(72, v.whole),
    victimData: s.field(80, v.whole),
    lifeData: s.field(88, v.whole),
    actorData: s.field(96, v.whole),
    hitboxData: s.field(104, v.whole),
    boxData: s.field(112, v.whole),
    tags: s.field(120, v.mask),
    attackerMove: s.field(128, MoveIdOrNone),
    victimMove: s.field(136, MoveIdOrNone),
    attackerMoveData: s.field(144, v.whole),
    victimMoveData: s.field(152, v.whole),
    attackerFrame: s.field(160, v.u32),
    victimFrame: s.field(164, v.u32),
    moveId: s.field(168, MoveId),
    moveData: s.field(176, v.whole),
    cueData: s.field(184, v.whole),
    definition: s.field(192, ActorDefId),
    frame: s.field(200, v.u32),
    hitboxProps: s.field(204, v.u32),
    boxProps: s.field(208, v.u32),
    attackerMoveProps: s.field(212, v.u32),
    victimMoveProps: s.field(216, v.u32),
    moveProps: s.field(220, v.u32),
    cueProps: s.field(224, v.u32),
    damage: s.field(228, v.f32),
    knockback: s.field(232, Vec),
    point: s.field(244, Vec),
    normal: s.field(256, Vec),
    time: s.field(268, v.f32),
    distance: s.field(272, v.f32),
    speed: s.field(276, v.f32),
    attackerHitstop: s.field(280, v.u32),
    victimHitstop: s.field(284, v.u32),
    hitstun: s.field(288, v.u32),
    blockstun: s.field(292, v.u32),
    combo: s.field(296, v.u32),
    meter: s.field(300, v.u32),
    reason: s.field(304, Reason),
    onShield: s.field(308, v.bool),
    ended: s.field(309, v.bool),
    wall: s.field(312, Wall),
  }),
  read(memory: Memory, at: number): t.CombatEvent {
    const kind = EventKind.read(memory, at + 4);
    switch (kind) {
      case "none":
      case "hit":
      case "block":
      case "absorbed":
        return {
          kind,
          id: HitId.read(memory, at + 8),
          attack: AttackId.read(memory, at + 16),
          attacker: ActorId.read(memory, at + 24),
          owner: ActorId.read(memory, at + 32),
          victim: ActorId.read(memory, at + 40),
          life: ActorId.read(memory, at + 48),
          attackerData: v.whole.read(memory, at + 64),
          ownerData: v.whole.read(memory, at + 72),
          victimData: v.whole.read(memory, at + 80),
          lifeData: v.whole.read(memory, at + 88),
          hitboxData: v.whole.read(memory, at + 104),
          boxData: v.whole.read(memory, at + 112),
          tags: v.mask.read(memory, at + 120),
          attackerMove: MoveIdOrNone.read(memory, at + 128),
          victimMove: MoveIdOrNone.read(memory, at + 136),
          attackerMoveData: v.whole.read(memory, at + 144),
          victimMoveData: v.whole.read(memory, at + 152),
          attackerFrame: v.u32.read(memory, at + 160),
          victimFrame: v.u32.read(memory, at + 164),
          hitboxProps: v.u32.read(memory, at + 204),
          boxProps: v.u32.read(memory, at + 208),
          attackerMoveProps: v.u32.read(memory, at + 212),
          victimMoveProps: v.u32.read(memory, at + 216),
          damage: v.f32.read(memory, at + 228),
          knockback: Vec.read(memory, at + 232),
          point: Vec.read(memory, at + 244),
          normal: Vec.read(memory, at + 256),
          time: v.f32.read(memory, at + 268),
          distance: v.f32.read(memory, at + 272),
          attackerHitstop: v.u32.read(memory, at + 280),
          victimHitstop: v.u32.read(memory, at + 284),
          hitstun: v.u32.read(memory, at + 288),
          blockstun: v.u32.read(memory, at + 292),
          combo: v.u32.read(memory, at + 296),
          reason: Reason.read(memory, at + 304),
          onShield: v.bool.read(memory, at + 308),
        };
      case "clash":
        return {
          kind,
          id: HitId.read(memory, at + 8),
          attack: AttackId.read(memory, at + 16),
          attacker: ActorId.read(memory, at + 24),
          victim: ActorId.read(memory, at + 40),
          attackerData: v.whole.read(memory, at + 64),
          victimData: v.whole.read(memory, at + 80),
          hitboxData: v.whole.read(memory, at + 104),
          boxData: v.whole.read(memory, at + 112),
          hitboxProps: v.u32.read(memory, at + 204),
          boxProps: v.u32.read(memory, at + 208),
          point: Vec.read(memory, at + 244),
          normal: Vec.read(memory, at + 256),
          ended: v.bool.read(memory, at + 309),
        };
      case "wall":
        return {
          kind,
          id: HitId.read(memory, at + 8),
          attack: AttackId.read(memory, at + 16),
          attacker: ActorId.read(memory, at + 24),
          attackerData: v.whole.read(memory, at + 64),
          hitboxData: v.whole.read(memory, at + 104),
          hitboxProps: v.u32.read(memory, at + 204),
          point: Vec.read(memory, at + 244),
          normal: Vec.read(memory, at + 256),
          ended: v.bool.read(memory, at + 309),
          wall: Wall.read(memory, at + 312),
        };
      case "died":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          life: ActorId.read(memory, at + 48),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          lifeData: v.whole.read(memory, at + 88),
          actorData: v.whole.read(memory, at + 96),
        };
      case "enter":
      case "exit":
        return {
          kind,
          attacker: ActorId.read(memory, at + 24),
          victim: ActorId.read(memory, at + 40),
          life: ActorId.read(memory, at + 48),
          attackerData: v.whole.read(memory, at + 64),
          victimData: v.whole.read(memory, at + 80),
          lifeData: v.whole.read(memory, at + 88),
          hitboxData: v.whole.read(memory, at + 104),
          hitboxProps: v.u32.read(memory, at + 204),
        };
      case "miss":
        return {
          kind,
          attack: AttackId.read(memory, at + 16),
          attacker: ActorId.read(memory, at + 24),
          victim: ActorId.read(memory, at + 40),
          attackerData: v.whole.read(memory, at + 64),
          victimData: v.whole.read(memory, at + 80),
          hitboxData: v.whole.read(memory, at + 104),
          boxData: v.whole.read(memory, at + 112),
          hitboxProps: v.u32.read(memory, at + 204),
          boxProps: v.u32.read(memory, at + 208),
          reason: Reason.read(memory, at + 304),
        };
      case "overflow":
        return {
          kind,
        };
      case "landed":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          actorData: v.whole.read(memory, at + 96),
          normal: Vec.read(memory, at + 256),
          speed: v.f32.read(memory, at + 276),
          wall: Wall.read(memory, at + 312),
        };
      case "crushed":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          actorData: v.whole.read(memory, at + 96),
          wall: Wall.read(memory, at + 312),
        };
      case "refused":
        return {
          kind,
          actor: ActorId.read(memory, at + 56),
          actorData: v.whole.read(memory, at + 96),
          moveId: MoveId.read(memory, at + 168),
          reason: Reason.read(memory, at + 304),
        };
      case "cue":
        return {
          kind,
          id: HitId.read(memory, at + 8),
          actor: ActorId.read(memory, at + 56),
          actorData: v.whole.read(memory, at + 96),
          moveId: MoveId.read(memory, at + 168),
          moveData: v.whole.read(memory, at + 176),
          cueData: v.whole.read(memory, at + 184),
          frame: v.u32.read(memory, at + 200),
          moveProps: v.u32.read(memory, at + 220),
          cueProps: v.u32.read(memory, at + 224),
        };
      case "spawned":
        return {
          kind,
          owner: ActorId.read(memory, at + 32),
          actor: ActorId.read(memory, at + 56),
          ownerData: v.whole.read(memory, at + 72),
          actorData: v.whole.read(memory, at + 96),
          definition: ActorDefId.read(memory, at + 192),
        };
      case "dodged":
        return {
          kind,
          attack: AttackId.read(memory, at + 16),
          attacker: ActorId.read(memory, at + 24),
          actor: ActorId.read(memory, at + 56),
          attackerData: v.whole.read(memory, at + 64),
          actorData: v.whole.read(memory, at + 96),
        };
      case "bumped":
        return {
          kind,
          actor: ActorId.read(memory, at + 56),
          actorData: v.whole.read(memory, at + 96),
          normal: Vec.read(memory, at + 256),
        };
      case "finished":
        return {
          kind,
          actor: ActorId.read(memory, at + 56),
          actorData: v.whole.read(memory, at + 96),
          moveId: MoveId.read(memory, at + 168),
          moveData: v.whole.read(memory, at + 176),
          frame: v.u32.read(memory, at + 200),
          moveProps: v.u32.read(memory, at + 220),
        };
      case "removed":
        return {
          kind,
          actor: ActorId.read(memory, at + 56),
          actorData: v.whole.read(memory, at + 96),
        };
      case "emptied":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          life: ActorId.read(memory, at + 48),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          lifeData: v.whole.read(memory, at + 88),
          actorData: v.whole.read(memory, at + 96),
          meter: v.u32.read(memory, at + 300),
        };
      case "grabbed":
      case "released":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          actorData: v.whole.read(memory, at + 96),
        };
      case "recovered":
        return {
          kind,
          victim: ActorId.read(memory, at + 40),
          life: ActorId.read(memory, at + 48),
          actor: ActorId.read(memory, at + 56),
          victimData: v.whole.read(memory, at + 80),
          lifeData: v.whole.read(memory, at + 88),
          actorData: v.whole.read(memory, at + 96),
        };
    }
  },
};

/** The columns that an `EventTable` can have. */
export const EVENT_COLUMNS = {
  kind: { at: 4, form: "u32" },
  id: { at: 8, form: "bits" },
  attack: { at: 16, form: "bits" },
  attacker: { at: 24, form: "bits" },
  owner: { at: 32, form: "bits" },
  victim: { at: 40, form: "bits" },
  life: { at: 48, form: "bits" },
  actor: { at: 56, form: "bits" },
  attackerData: { at: 64, form: "whole" },
  ownerData: { at: 72, form: "whole" },
  victimData: { at: 80, form: "whole" },
  lifeData: { at: 88, form: "whole" },
  actorData: { at: 96, form: "whole" },
  hitboxData: { at: 104, form: "whole" },
  boxData: { at: 112, form: "whole" },
  tags: { at: 120, form: "bits" },
  attackerMove: { at: 128, form: "bits" },
  victimMove: { at: 136, form: "bits" },
  attackerMoveData: { at: 144, form: "whole" },
  victimMoveData: { at: 152, form: "whole" },
  attackerFrame: { at: 160, form: "u32" },
  victimFrame: { at: 164, form: "u32" },
  moveId: { at: 168, form: "bits" },
  moveData: { at: 176, form: "whole" },
  cueData: { at: 184, form: "whole" },
  definition: { at: 192, form: "bits" },
  frame: { at: 200, form: "u32" },
  hitboxProps: { at: 204, form: "u32" },
  boxProps: { at: 208, form: "u32" },
  attackerMoveProps: { at: 212, form: "u32" },
  victimMoveProps: { at: 216, form: "u32" },
  moveProps: { at: 220, form: "u32" },
  cueProps: { at: 224, form: "u32" },
  damage: { at: 228, form: "f32" },
  knockback: { at: 232, form: "vec" },
  point: { at: 244, form: "vec" },
  normal: { at: 256, form: "vec" },
  time: { at: 268, form: "f32" },
  distance: { at: 272, form: "f32" },
  speed: { at: 276, form: "f32" },
  attackerHitstop: { at: 280, form: "u32" },
  victimHitstop: { at: 284, form: "u32" },
  hitstun: { at: 288, form: "u32" },
  blockstun: { at: 292, form: "u32" },
  combo: { at: 296, form: "u32" },
  meter: { at: 300, form: "u32" },
  reason: { at: 304, form: "u32" },
  onShield: { at: 308, form: "bool" },
  ended: { at: 309, form: "bool" },
  wallTerrain: { at: 312, form: "bits" },
  wallTileMap: { at: 320, form: "bits" },
  wallActor: { at: 328, form: "bits" },
  wallData: { at: 336, form: "whole" },
  wallColumn: { at: 344, form: "u32" },
  wallRow: { at: 348, form: "u32" },
} as const;
