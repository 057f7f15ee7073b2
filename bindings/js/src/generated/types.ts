// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

import type { Id, MeterAmounts, Rotation, RotationLike, Stun, Vec, VecLike } from "../forms.js";

export type { MeterAmounts, Rotation, RotationLike, Stun, Vec, VecLike };

/** An actor. */
export type ActorId = Id<"ActorId">;

/** A kind of actor. */
export type ActorDefId = Id<"ActorDefId">;

/** An attack. */
export type AttackId = Id<"AttackId">;

/** A move. */
export type MoveId = Id<"MoveId">;

/** A piece of terrain. */
export type TerrainId = Id<"TerrainId">;

/** A tile map. */
export type TileMapId = Id<"TileMapId">;

/** What one text added to the level. */
export type LevelId = Id<"LevelId">;

/** A hit, block, clash, wall or cue event. It is the same whenever its tick is simulated. */
export type HitId = Id<"HitId">;

/** How a call went. */
export type Status =
  | "ok"
  /** A pointer that is needed is `undefined`. */
  | "null"
  /** An id names something that is gone, or never was. */
  | "stale"
  /** A value cannot be used, or the call makes no sense for this actor or world. */
  | "invalid"
  /** A buffer is too short. The count says how long it must be, and nothing is lost. */
  | "short_buffer"
  /** The world cannot change until `step` ends the step that is under way. */
  | "mid_step"
  /** A file has a mistake, or has no such name. */
  | "file"
  /** A snapshot is damaged, or is of another kind of world. */
  | "snapshot"
  /** A fault in Hitstop. Free the world. */
  | "panic";

/** Facing left mirrors an actor's local x. */
export type Facing =
  | "right"
  | "left";

/** Which fields of a shape count. */
export type ShapeKind =
  /** No shape. */
  | "none"
  /** 2D: opposite corners `a` and `b`. */
  | "rect"
  /** 2D: centre `a`, and `radius`. */
  | "circle"
  /** 2D and convex: pairs of x and y in `vertices`. */
  | "polygon"
  /** 2D: centre `a`, `radius`, and the degrees `from` and `to`. */
  | "sector"
  /** From `a` to `b`, with `radius`. */
  | "capsule"
  /** From `a` to `b`. */
  | "ray"
  /** 3D: opposite corners `a` and `b`. */
  | "cuboid"
  /** 3D: centre `a`, and `radius`. */
  | "sphere"
  /** 3D: centre `a`, half extents `b`, and `rotation`. */
  | "turned_cuboid"
  /** 3D: tip `a`, middle of the base `b`, and the base's `radius`. */
  | "cone"
  /** 3D: the convex hull of 4 to 32 points, each an x, a y and a z in `vertices`. */
  | "hull";

/** Whom a hitbox can strike. */
export type Targets =
  /** All but its actor's kin and team. */
  | "enemies"
  /** All but its actor's kin. */
  | "others"
  /** All but its actor's own life. */
  | "all";

/** The protection that a hitbox strikes through. */
export type Bypass =
  /** None. */
  | "none"
  /** Mercy, as poison does. */
  | "mercy"
  /** Mercy and the game's own invulnerability, as a pit does. */
  | "all";

/** What walls do to a hitbox. */
export type Walls =
  /** They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event. */
  | "auto"
  /** Nothing. */
  | "ignore"
  /** They shelter what is behind them, and give a wall event. For swings and blasts. */
  | "clip"
  /** The same, and the group ends where it first enters one. For projectiles. */
  | "end"
  /** The same, and its actor goes back to the contact and loses its velocity. For arrows that stick. */
  | "stop";

/** What a box is for. */
export type Role =
  | "hit"
  | "hurt"
  | "shield"
  | "solid"
  | "push"
  | "sensor";

/** When a meter returns to its `start`. */
export type Refill =
  /** It does not. */
  | "never"
  /** At the end of a tick on which it is emptied, as poise does. */
  | "emptied"
  /** When its life recovers from a stun, as combo scaling does. */
  | "recovered";

/** The kind of blow that a reaction is for. */
export type ReactsTo =
  /** A hit. */
  | "hit"
  /** A block. */
  | "block";

/** What a move must have done, on an earlier tick, for a window to open. */
export type OpensOn =
  /** Nothing. */
  | "always"
  /** It has hit. */
  | "hit"
  /** It has been blocked. */
  | "block"
  /** It has hit or been blocked. */
  | "contact";

/** Where a life must be for a move to be tried. */
export type Stance =
  /** Anywhere. */
  | "any"
  /** Not in the air. */
  | "ground"
  /** In the air: it has a mover, not `topDown`, that is off the floor or rising. */
  | "air";

/** What a name from a file stands for. */
export type Name =
  /** The id of a kind of actor. */
  | "actor"
  /** The id of a move. */
  | "move"
  /** The `data` of the boxes of that name. */
  | "box"
  /** A bone's number. */
  | "bone"
  /** A switch's number. */
  | "switch"
  /** The mask that has only that tag. */
  | "tag"
  /** The mask that has only that layer. */
  | "layer"
  /** The `data` of the cues of that name. */
  | "cue"
  /** The `data` of the windows of that name. */
  | "window"
  /** The mask that has only that kind of move. */
  | "kind"
  /** A meter's number. */
  | "meter";

/** What fills a square of a tile map. */
export type Tile =
  | "empty"
  | "solid"
  | "one_way"
  /** A floor that rises to the right. */
  | "slope_up"
  | "slope_down"
  /** Add the kind of hazard, 0 to 63. */
  | "hazard"
  /** A wall too. Add the kind of hazard, 0 to 63. */
  | "solid_hazard";

/** Why a hitbox missed, a hit was absorbed or a move was refused. */
export type Reason =
  /** There is no reason. */
  | "none"
  /** The two have one root or, for `Targets::All`, one life. */
  | "kin"
  /** The two are on one team. */
  | "team"
  /** The victim has died. As a refusal: The life has died. */
  | "dead"
  /** None of the box's layers is in the hitbox's mask. */
  | "layer"
  /** The box or its actor ignores one of the hitbox's tags. */
  | "ignored"
  /** The victim is in mercy, or the game made it invulnerable. */
  | "invulnerable"
  /** The box is a shield, and the hitbox is unblockable. */
  | "unblockable"
  /** The box is a shield, and the attack comes from outside its arc. */
  | "behind"
  /** A wall stands between the hitbox's source and the box. */
  | "wall"
  /** The hitbox's group has ended. */
  | "ended"
  /** The attack is disarmed. */
  | "disarmed"
  /** The group has struck this life before. */
  | "already_hit"
  /** The group has lost a clash on this tick, or its life has been frozen since it did. */
  | "clashed"
  /** The hitbox is a grab, and the actor that it would hold is pinned. */
  | "pinned"
  /**
   * The box is a shield of a life in hitstun, or the hitbox is a grab that cannot take a stunned or held life. As
   * a refusal: The life is stunned.
   */
  | "stunned"
  /** The hit would drain a meter that has `gate` below its `min`. */
  | "meter"
  /** The game vetoed the contact. */
  | "vetoed"
  /** The hitbox had already rebounded from something else on its way. */
  | "rebounded"
  /** The victim hit back on the same tick, with a higher `tradeRank`. */
  | "trade"
  /** It is a grab, and its life was held or hit, or another grab was as near or nearer. */
  | "grab"
  /** The victim takes one hit in a tick, and another was better. */
  | "one_hit"
  /** The game said so, while amending. */
  | "game"
  /** The life is held by a grab. */
  | "held"
  /** The life will be frozen in the coming step. */
  | "frozen"
  /** The actor is in a move that does not cancel into this one, or this one is a `followUp`. */
  | "busy"
  /** The move is `from` the ground or the air, and the life is not there. */
  | "stance"
  /** The life's meters cannot pay the move's `cost`. */
  | "cost"
  /** From `whyMissed`: the attack has no live hitbox. */
  | "no_hitbox"
  /** From `whyMissed`: the actor has no box to strike. */
  | "no_target"
  /** From `whyMissed`: they do not touch. */
  | "short";

/** What happened. A later release may add kinds, which a program should pass over. */
export type EventKind =
  /** An outcome that the game has dropped. */
  | "none"
  | "hit"
  | "block"
  /** A hit that was logged and had no effect, for a `reason`. */
  | "absorbed"
  /** The `attacker` met the hitbox of the `victim`, and may have `ended`. */
  | "clash"
  /** The `attacker` went into a `wall`, and may have `ended`. */
  | "wall"
  /** The `victim` died. */
  | "died"
  /** The `victim` entered a sensor of the `attacker`, which `hitboxData` names. */
  | "enter"
  | "exit"
  /** The `attacker` passed through the `victim`, for a `reason`. */
  | "miss"
  /** The step reached the contact limit. */
  | "overflow"
  /** The `victim`, a mover, came down on a `wall` at a `speed`. */
  | "landed"
  /** The `victim`, a mover, is in a `wall` with nowhere to go. */
  | "crushed"
  /** The `actor` tried the move `moveId`, which did not start, for a `reason`. */
  | "refused"
  /** The `actor` reached the cue `cueData`, which is on a `frame` of the move `moveId`. */
  | "cue"
  /** A cue of the `owner` spawned the `actor`, from a `definition`. The same step may have removed it again. */
  | "spawned"
  /** An `attack` of the `attacker` passed through the `actor`, which reports that. */
  | "dodged"
  /** The `actor`, a mover that reports that, began to touch a wall or a ceiling with this `normal`. */
  | "bumped"
  /** The `actor`, which reports that, played the last `frame` of the move `moveId`. */
  | "finished"
  /** The step removed the `actor`, by its `lifetime` or `vanish`, or with a parent that went so. */
  | "removed"
  /** Blows took a `meter` of the `life` down to its `min`. */
  | "emptied"
  /** A grab hit, and the `actor` now holds the `victim`. */
  | "grabbed"
  /** The `actor` no longer holds the `victim`. Either may have been removed. */
  | "released"
  /** The stun of the `life` ended. */
  | "recovered";

/** What holds for a whole world. */
export interface Settings {
  /** 2, the default, or 3. */
  dimensions?: number | undefined;
  /** +y points down, as on a screen. */
  yDown?: boolean | undefined;
  /** The length within which contacts are tied, so that rounding never picks a winner. */
  tolerance?: number | undefined;
  /** A group wins a clash only if its `clashRank` is higher by more than this. */
  clashMargin?: number | undefined;
  /**
   * The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its
   * definitions needs more.
   */
  history?: number | undefined;
  /**
   * The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives an
   * overflow event.
   */
  contactLimit?: number | undefined;
}

/** An actor as it stands. */
export interface ActorStatus {
  /** Or `undefined`. */
  team: number | undefined;
  definition: ActorDefId;
  data: number;
  owner: ActorId | undefined;
  parent: ActorId | undefined;
  root: ActorId;
  life: ActorId;
  ownAttack: AttackId | undefined;
  moveAttack: AttackId | undefined;
  /** What the next step will play, if anything. */
  playing: MoveId | undefined;
  /** What to draw: what the last step played, unless the game has since changed that. */
  shown: MoveId | undefined;
  /** The move that waits in its input buffer. */
  buffered: MoveId | undefined;
  playingFrame: number;
  shownFrame: number;
  worldPosition: Vec;
  worldFacing: Facing;
  /** Relative to any parent, as `facing`, `velocity`, `rotation` and `scale` are. */
  position: Vec;
  facing: Facing;
  velocity: Vec;
  rotation: Rotation;
  scale: number;
  /** Its attack speed. */
  speed: number;
  /** That of its life. */
  timeScale: number;
  health: number | undefined;
  frozenTicks: number;
  mercyTicks: number;
  invulnerableTicks: number;
  /** The hits that its life has taken since it was last out of hitstun. */
  combo: number;
  dead: boolean;
  grounded: boolean;
  /** Its life is stunned or held. */
  stunned: boolean;
  guards: bigint;
  ignores: bigint;
}

/** How one actor starts. */
export interface Spawn {
  at?: VecLike | undefined;
  velocity?: VecLike | undefined;
  rotation?: RotationLike | undefined;
  facing?: Facing | undefined;
  scale?: number | undefined;
  /** With `undefined`, its definition's, or else its parent's or owner's. */
  team?: number | undefined;
  /** Though pinned to a parent, it is hurt by itself. Unless this is set, it is if it has health. */
  ownLife?: boolean | undefined;
  /** Whose it is, as a shot is its shooter's. */
  owner?: ActorId | undefined;
  /** What it is pinned to. Its pose and velocity are then relative to that. */
  parent?: ActorId | undefined;
  /** The parent's bone that it follows, or `undefined`. */
  bone?: number | undefined;
  /** The game's own number, which events carry. */
  data?: number | undefined;
}

/** A shape. `rect`, `circle` and their like make the usual ones. */
export interface ShapeLike {
  kind?: ShapeKind | undefined;
  a?: VecLike | undefined;
  b?: VecLike | undefined;
  radius?: number | undefined;
  from?: number | undefined;
  to?: number | undefined;
  rotation?: RotationLike | undefined;
  vertices?: ArrayLike<number> | undefined;
  /**
   * 3D: it is a 2D shape that is extruded along z from `minZ` to `maxZ`, turned by `rotation`, and moved by
   * `offset`.
   */
  isPrism?: boolean | undefined;
  minZ?: number | undefined;
  maxZ?: number | undefined;
  offset?: VecLike | undefined;
}

/** A shape. `rect`, `circle` and their like make the usual ones. */
export interface Shape {
  kind: ShapeKind;
  a: Vec;
  b: Vec;
  radius: number;
  from: number;
  to: number;
  rotation: Rotation;
  vertices: number[];
  /**
   * 3D: it is a 2D shape that is extruded along z from `minZ` to `maxZ`, turned by `rotation`, and moved by
   * `offset`.
   */
  isPrism: boolean;
  minZ: number;
  maxZ: number;
  offset: Vec;
}

/** Values for one attack, in place of those of all its hitboxes. The defaults change nothing. */
export interface Overrides {
  /** Replaces the damage. */
  damage?: number | undefined;
  /** Multiplies the damage and the chip, so that sweet and sour spots keep their proportion. */
  power?: number | undefined;
  /** Scales each hitbox about its centre, or a ray about its start. */
  size?: number | undefined;
  /** Replaces the ticks of rewind. */
  rewind?: number | undefined;
  /** Replaces the knockback. */
  knockback?: VecLike | undefined;
  /** Replaces the shape, unless its kind is none. */
  shape?: ShapeLike | undefined;
}

/**
 * Makes a hitbox a grab: when it hits, its actor holds the victim, and carries it until a cue releases it or the
 * holder's move ends.
 */
export interface Grab {
  /** The move that the holder starts. The hold lasts through that move's `next` and `land`. */
  play?: MoveId | undefined;
  /** The move that the victim plays, until its stun ends. */
  victim?: MoveId | undefined;
  /** Where the victim is carried, in the space of the holder or of `bone`. */
  at?: VecLike | undefined;
  /** The holder's bone that `at` is on. */
  bone?: number | undefined;
  /** How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks. */
  stun?: Stun | undefined;
  /** It can also grab a life that is stunned, and so be part of a combo. */
  stunned?: boolean | undefined;
}

/** A box that strikes. The fields are the keys of a hitbox in a file. */
export interface Hitbox {
  /**
   * Its frames in a move or an attack, from 1. With 0, it is there from the start or to the end. An actor's own
   * boxes have none.
   */
  firstFrame?: number | undefined;
  lastFrame?: number | undefined;
  /** Or `undefined`. */
  bone?: number | undefined;
  /** 0 to 63, or `undefined`: see `setSwitch`. */
  switchNumber?: number | undefined;
  shape?: ShapeLike | undefined;
  /** The game's own number, which events carry. */
  data?: number | undefined;
  /** The game's own number for its properties, which events carry. */
  props?: number | undefined;
  /** It is a grab, if this has a `play`. */
  grab?: Grab | undefined;
  /** The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit. */
  group?: number | undefined;
  /** When boxes of a group touch one life together, the highest lands: a sweet spot. */
  priority?: number | undefined;
  /** Whom it can strike. */
  targets?: Targets | undefined;
  /** It strikes only boxes that have one of these layers. */
  mask?: bigint | number | undefined;
  /** What kind of attack this is, for `guards` and `ignores` to match. */
  tags?: bigint | number | undefined;
  /** The protection that it strikes through. Such a hit starts no mercy. */
  bypass?: Bypass | undefined;
  /** It passes through shields and guards. */
  unblockable?: boolean | undefined;
  /** The damage of a hit, before the hurtbox's `multiplier` and `armor`. */
  damage?: number | undefined;
  /** The damage of a block. */
  chip?: number | undefined;
  /** A hit takes all the health that the life has, if it has health. */
  lethal?: boolean | undefined;
  /** Its group ends once it has landed this many times, blocks included. */
  maxHits?: number | undefined;
  /** It can land on the same life again after this many ticks. */
  rehit?: number | undefined;
  /**
   * Whether it can land on the same life again once a tick ends with the two apart. With neither this nor `rehit`,
   * an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and any other
   * lands once.
   */
  reentry?: boolean | undefined;
  /** It meets enemy hitboxes that also clash. */
  clash?: boolean | undefined;
  /** It wins a clash if this beats the opponent's by more than the world's `clashMargin`. */
  clashRank?: number | undefined;
  /** When two lives hit each other on one tick, the hits of the lower rank are absorbed. */
  tradeRank?: number | undefined;
  /** The ticks for which a hit or block freezes the attacker and the victim. */
  attackerHitstop?: number | undefined;
  victimHitstop?: number | undefined;
  /** The ticks for which a hit stuns a life that reacts to it. Events report it too. */
  hitstun?: number | undefined;
  /** The ticks for which a block stuns a life that reacts to it. Events report it too. */
  blockstun?: number | undefined;
  /**
   * Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does
   * on each tick on which it, or what it meets, is fast enough to.
   */
  sweep?: boolean | undefined;
  /** When it lands, its actor's velocity is reflected from the face struck, as a ball's is. */
  rebound?: boolean | undefined;
  /** What walls do to it. */
  walls?: Walls | undefined;
  /** It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed. */
  rewind?: number | undefined;
  /** It also strikes the dead, who lose health but do not die again. */
  hitsDead?: boolean | undefined;
  /** It clashes only with hitboxes that have one of these tags. Both sides must agree. */
  clashesWith?: bigint | number | undefined;
  /** Its group ends once it has lost clashes on this many ticks. */
  durability?: number | undefined;
  /** A clash freezes its own life for this many ticks. */
  clashHitstop?: number | undefined;
  /** Adds this much knockback, directed from the attack's source to the victim, as an explosion does. */
  blast?: number | undefined;
  /** It fights for whoever last hit its life, and works even when that life is dead: a thrown body. */
  proxy?: boolean | undefined;
  /** A vector in the actor's space, reported turned and mirrored with the attacker. */
  knockback?: VecLike | undefined;
  /**
   * Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes from a
   * ray's start, or else from the centre of the actor's first live hurtbox.
   */
  source?: VecLike | undefined;
  /** Replaces `knockback` on a block. */
  blockKnockback?: VecLike | undefined;
  /** Replaces `knockback` on a hit on a life in the air. */
  airKnockback?: VecLike | undefined;
  /** A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce. */
  recoil?: VecLike | undefined;
  /** A hit multiplies these meters of the victim, before any drain: combo proration. */
  prorate?: MeterAmounts | undefined;
  /** A hit takes these amounts from the victim's meters. */
  drain?: MeterAmounts | undefined;
  /** A hit adds these amounts to the meters of the attacker's root. */
  gain?: MeterAmounts | undefined;
  /** A block takes these amounts from the victim's meters: guard damage. */
  blockDrain?: MeterAmounts | undefined;
  /** A block adds these amounts to the meters of the attacker's root. */
  blockGain?: MeterAmounts | undefined;
}

/** A resistance or a weakness. It multiplies the damage of a hit, once for each of these tags that the hit has. */
export interface Take {
  tags?: bigint | number | undefined;
  multiplier?: number | undefined;
}

/**
 * A box of any other role, by default a hurtbox. Each role has the fields that are its keys in a file, and is
 * refused if another is set.
 */
export interface Box {
  role?: Role | undefined;
  /** Its frames, bone and switch are as a hitbox's. */
  firstFrame?: number | undefined;
  lastFrame?: number | undefined;
  bone?: number | undefined;
  switchNumber?: number | undefined;
  shape?: ShapeLike | undefined;
  data?: number | undefined;
  /** The game's own number for its properties, which events carry. */
  props?: number | undefined;
  /** A hurtbox's resistances and weaknesses. */
  takes?: readonly Take[] | undefined;
  openLeft?: boolean | undefined;
  openRight?: boolean | undefined;
  openTop?: boolean | undefined;
  openBottom?: boolean | undefined;
  /** An attack strikes each group of a life's boxes once. Use several for parts that count apart. */
  group?: number | undefined;
  /** When a hitbox touches several boxes of a group, it lands on the highest: a weak point. */
  priority?: number | undefined;
  /** The layers that the box is on, for a `mask` to match. */
  layers?: bigint | number | undefined;
  /** Hitboxes with one of these tags pass through. */
  ignores?: bigint | number | undefined;
  /** A hit here with one of these tags becomes a block. */
  guards?: bigint | number | undefined;
  /** Multiplies the damage of a hit here. */
  multiplier?: number | undefined;
  /** Comes off the damage of a hit here, after the `multiplier`. */
  armor?: number | undefined;
  /** A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way. */
  pushOut?: boolean | undefined;
  /** A block disarms the whole attack for the rest of the tick and this many more: a parry. */
  disarm?: number | undefined;
  /**
   * It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one it blocks
   * from every side.
   */
  front?: VecLike | undefined;
  /** The degrees that it covers around its `front`. */
  arc?: number | undefined;
  /** It is no wall, and stops only movers that come from above. */
  oneWay?: boolean | undefined;
  /** It pushes, and is pushed by, only pushboxes that have one of these layers. */
  mask?: bigint | number | undefined;
}

/** A bone's place in its actor's space. */
export interface Pose {
  at?: VecLike | undefined;
  rotation?: RotationLike | undefined;
}

/** A body that floors and walls stop. The fields are the keys of a mover in a file. */
export interface Mover {
  /** The corners of its rectangle or cuboid. */
  min?: VecLike | undefined;
  max?: VecLike | undefined;
  /** 3D: it is an upright capsule, as high as that cuboid and as wide as it is along x. */
  isCapsule?: boolean | undefined;
  /** Added to its velocity on each tick. */
  acceleration?: VecLike | undefined;
  /** Added to its downward speed on each tick, whichever way y points. */
  gravity?: number | undefined;
  /** The fraction of its velocity that it loses on each tick. */
  friction?: VecLike | undefined;
  /** The most speed, either way. */
  maxSpeed?: VecLike | undefined;
  /** The most downward speed. */
  maxFall?: number | undefined;
  /** The fraction of its speed into a surface, relative to that surface, with which it comes off again. */
  bounce?: number | undefined;
  /** It is seen from above, so it walks on nothing: it slides along a slope as along any wall. */
  topDown?: boolean | undefined;
  /** The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height. */
  step?: number | undefined;
  /** How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width. */
  nudge?: number | undefined;
  /**
   * A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the lift's
   * sideways speed until it lands or meets a wall.
   */
  inherit?: boolean | undefined;
}

/** A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling. */
export interface Meter {
  /** The game's number for it, from 0 to 63. */
  number?: number | undefined;
  /** The most that it holds. */
  max?: number | undefined;
  /** The least that it holds. */
  min?: number | undefined;
  /** The value that it starts with, and refills to. Unless set, it is `max`. */
  start?: number | undefined;
  /** Added on each tick. Below 0, the meter decays. */
  regain?: number | undefined;
  /** The ticks for which `regain` waits, after the tick of a drain. */
  delay?: number | undefined;
  /** When it returns to `start`. */
  refill?: Refill | undefined;
  /** The drain of a hit that names none for this meter. */
  perHit?: number | undefined;
  /** A hitbox whose hit would drain it below `min` passes through the life's hurtboxes: juggle points. */
  gate?: boolean | undefined;
  /** Hitboxes drain and prorate it, and it gates, only while the life is in the air. */
  air?: boolean | undefined;
  /** Hits on the life have their damage multiplied by its value divided by `max`: combo scaling. */
  scales?: boolean | undefined;
}

/**
 * One way in which a life responds to a hit or a block: a flinch, a launch, a guard break or super armour. By
 * default it matches any hit, stuns for the hit's `hitstun`, and takes its knockback.
 */
export interface Reaction {
  /** Condition: the kind of blow. */
  on?: ReactsTo | undefined;
  /** Condition: the hitbox has one of these tags. */
  tags?: bigint | number | undefined;
  /** Condition: the life had this window open. */
  window?: number | undefined;
  /** Condition: the life was, or was not, in the air. */
  air?: boolean | undefined;
  /** Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break. */
  emptied?: number | undefined;
  /** Condition: the life is now, or is not, dead. */
  dead?: boolean | undefined;
  /** The life does not react to this blow: poise or super armour. */
  ignore?: boolean | undefined;
  /** Stops the life's moves, and starts this one. It stops when the stun ends. */
  play?: MoveId | undefined;
  /** How long the life is stunned. Unless set, it is the blow's `hitstun` or `blockstun`. */
  stun?: Stun | undefined;
  /** The life's velocity becomes the blow's knockback times this. */
  knockback?: number | undefined;
  /** It turns to face the blow's source. */
  face?: boolean | undefined;
  /**
   * During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many times
   * the travel that they prevent. A projectile's owner is not.
   */
  cornerPush?: number | undefined;
}

/** A kind of actor. The world copies all that it points to. */
export interface ActorDef {
  hitboxes?: readonly Hitbox[] | undefined;
  boxes?: readonly Box[] | undefined;
  /** The poses in which its bones start, from bone 0 on. */
  bones?: readonly Pose[] | undefined;
  /** Its body, if the level stops it. */
  mover?: Mover | undefined;
  /** The kind of hazard tile that carries its hitboxes, or `undefined`. */
  hazard?: number | undefined;
  /** A bit for each switch that starts off. */
  switchesOff?: bigint | number | undefined;
  /** Resistances and weaknesses, for every hit on it or its life. */
  takes?: readonly Take[] | undefined;
  /** The meters of its life. */
  meters?: readonly Meter[] | undefined;
  /** Each blow finds the first of these whose conditions all hold. With none, its life does not react. */
  reactions?: readonly Reaction[] | undefined;
  /**
   * Stale-move negation: it remembers its latest playings that hit, newest first, one for each of these fractions.
   * A move loses that fraction of its damage for each place in which it is remembered.
   */
  staling?: ArrayLike<number> | undefined;
  /** The game's own number for its properties. */
  props?: number | undefined;
  /** It gives an event when a move of its own has finished. */
  reportsFinished?: boolean | undefined;
  /** It gives an event when its mover begins to touch a wall or a ceiling. */
  reportsBumped?: boolean | undefined;
  /** It gives an event when an attack passes through it, since it is invulnerable or ignores that attack. */
  reportsDodged?: boolean | undefined;
  /** The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events. */
  health?: number | undefined;
  /** The ticks for which it is protected after a hit that does damage. This implies `oneHit`. */
  mercy?: number | undefined;
  /** Its life takes only the best of the hits of a tick. */
  oneHit?: boolean | undefined;
  /** Its team, whose members spare each other. Without one it follows its parent's or owner's. */
  team?: number | undefined;
  /** Hits on it with one of these tags become blocks. */
  guards?: bigint | number | undefined;
  /** Hitboxes with one of these tags pass through it. */
  ignores?: bigint | number | undefined;
  /** Whether the world's history keeps it. If not, hitboxes with `rewind` meet it in the present. */
  recorded?: boolean | undefined;
  /** Two actors whose pushboxes overlap give way in inverse proportion to this. */
  weight?: number | undefined;
  /** The frames of its moves that pass in one tick: attack speed. */
  speed?: number | undefined;
  /** The ticks that pass for its life in one of the world's: slow motion or haste. */
  timeScale?: number | undefined;
  /** The move that it plays whenever it is alive and has no other. */
  idle?: MoveId | undefined;
  /** It is removed after this many ticks. */
  lifetime?: number | undefined;
  /** It is removed once all the groups of its own hitboxes have ended, as a spent shot is. */
  vanish?: boolean | undefined;
}

/** A bone's pose on one frame of a move. Keys turn the short way, unless their `degrees` are 360 or more apart. */
export interface Key {
  bone?: number | undefined;
  frame?: number | undefined;
  pose?: Pose | undefined;
}

/** An actor that a cue spawns. The cue's actor is its owner, and gives it its facing and rotation. */
export interface CueSpawn {
  /** The kind of actor. */
  actor?: ActorDefId | undefined;
  /** Where it starts, in the space of the owner or of `bone`. */
  at?: VecLike | undefined;
  /** The owner's bone that `at` is on, as it stands on the cue's frame. */
  bone?: number | undefined;
  /** Its velocity, in the owner's space. */
  velocity?: VecLike | undefined;
  /** A move that it starts with. */
  play?: MoveId | undefined;
}

/** Something that a move does on one frame: an animation event. It fires once in each playing, or once a lap. */
export interface Cue {
  /** From 1. */
  frame?: number | undefined;
  /** The game's own number, which its event carries. */
  data?: number | undefined;
  /** The game's own number for its properties, which its event carries. */
  props?: number | undefined;
  /** What it spawns, if that has an `actor`. */
  spawn?: CueSpawn | undefined;
  /** Sets the actor's velocity to this, in the actor's space. */
  velocity?: VecLike | undefined;
  /** Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw. */
  release?: VecLike | undefined;
}

/** Frames of a move with special rules: a cancel window, i-frames, a guard point or a counter-hit state. */
export interface Window {
  /** Its frames, from 1. With 0, it is open from the start or to the end. */
  firstFrame?: number | undefined;
  lastFrame?: number | undefined;
  /** The game's own number, by which `isOpen` finds it. */
  data?: number | undefined;
  /** The game's own number for its properties. */
  props?: number | undefined;
  /** Moves that may be tried while it is open. */
  cancels?: readonly MoveId[] | undefined;
  /** Moves that have one of these `kinds` may be tried while it is open. */
  cancelKinds?: bigint | number | undefined;
  /** Any move that is no `followUp` may be tried while it is open. */
  cancelAny?: boolean | undefined;
  /** What this playing of the move must have done, on an earlier tick, for it to open. */
  on?: OpensOn | undefined;
  /** Hits on the actor with one of these tags become blocks. */
  guards?: bigint | number | undefined;
  /** Hitboxes with one of these tags pass through the actor. */
  ignores?: bigint | number | undefined;
  /** It protects the actor's life: i-frames. */
  invulnerable?: boolean | undefined;
  /** Multiplies the damage of hits on the actor's life. */
  multiplier?: number | undefined;
  /** Adds to the `hitstun` of hits on the actor's life: a counter-hit. */
  extraStun?: number | undefined;
}

/**
 * Root motion: how far a move has carried its actor by a frame, in the actor's space. It is blended between
 * keys.
 */
export interface MotionKey {
  frame?: number | undefined;
  at?: VecLike | undefined;
}

/** Boxes, bones, cues, windows and root motion on a timeline. The world copies all that it points to. */
export interface Move {
  frames?: number | undefined;
  hitboxes?: readonly Hitbox[] | undefined;
  boxes?: readonly Box[] | undefined;
  keys?: readonly Key[] | undefined;
  cues?: readonly Cue[] | undefined;
  windows?: readonly Window[] | undefined;
  motion?: readonly MotionKey[] | undefined;
  /** The frame that follows the last. With 0, it ends. */
  loopTo?: number | undefined;
  /** While it plays, the actor's own hitboxes are left out. So it is for each role. */
  replacesHit?: boolean | undefined;
  replacesHurt?: boolean | undefined;
  replacesShield?: boolean | undefined;
  replacesSolid?: boolean | undefined;
  replacesPush?: boolean | undefined;
  replacesSensor?: boolean | undefined;
  /** The game's own number, which events carry. */
  data?: number | undefined;
  /** The game's own number for its properties, which events carry. */
  props?: number | undefined;
  /** It stays on its last frame, whose cues do not fire again. */
  hold?: boolean | undefined;
  /** The move that starts when this one finishes. */
  next?: MoveId | undefined;
  /** The move that replaces this one when the actor's mover lands. */
  land?: MoveId | undefined;
  /** What kind of move this is, for a window to cancel into all of a kind. */
  kinds?: bigint | number | undefined;
  /** It can be tried only through a window that cancels into it by name or by kind. */
  followUp?: boolean | undefined;
  /** It does not make its actor busy, so that any move but a `followUp` can be tried during it: a walk. */
  neutral?: boolean | undefined;
  /** Where the life must be for it to be tried. */
  from?: Stance | undefined;
  /** What a try of it takes from the life's meters. It is refused if they cannot pay. Below 0, it fills them. */
  cost?: MeterAmounts | undefined;
}

/** A box or a piece of the level, in world space. */
export interface PlacedBox {
  role: Role;
  shape: Shape;
  /** False for a hitbox that can strike nothing more. */
  live: boolean;
  /** A piece of the level that stops only movers that come from above. */
  oneWay: boolean;
  /** A piece of the level has none. */
  actor: ActorId | undefined;
  /** The game's own number for the box. */
  data: number;
}

/** Where an actor or a bone is in the world. A point of its space is scaled, mirrored, turned and then moved. */
export interface WorldPose {
  position: Vec;
  rotation: Rotation;
  scale: number;
  facing: Facing;
}

/** How an actor is pinned: by default to the parent itself, where it stands. */
export interface Pin {
  /** The parent's bone that it follows, or `undefined`. */
  bone?: number | undefined;
  /** It jumps to this pose in the space of the bone or the parent, as a sword does to a hand. */
  pose?: Pose | undefined;
  /** Whether it is hurt by itself. Unless this is set, it is if it has health. */
  ownLife?: boolean | undefined;
}

/** Terrain made of triangles: a surface with no inside, which is a wall from both sides. */
export interface TriMesh {
  /** The corners, in world space. */
  points?: readonly VecLike[] | Float32Array | undefined;
  /** Three places in `points` for each triangle, counted from 0. */
  indices?: ArrayLike<number> | undefined;
  /** It is no wall, and stops only movers that come from above. */
  oneWay?: boolean | undefined;
  /** The game's own number for it. */
  data?: number | undefined;
}

/** One of a life's meters, as it stands. */
export interface MeterValue {
  meter: number;
  value: number;
}

/** A wall. It has one of the three ids, unless there is no wall. */
export interface Wall {
  terrain: TerrainId | undefined;
  tileMap: TileMapId | undefined;
  /** The actor whose solid box it is. */
  actor: ActorId | undefined;
  /** The game's own number for the terrain, the tile map or the box. */
  data: number;
  /** A tile's, from the left and the top. */
  column: number;
  row: number;
}

/** A face that a mover may touch. */
export interface Surface {
  wall: Wall;
  normal: Vec;
  /** If this is false, the rest is 0. */
  touching: boolean;
  oneWay: boolean;
}

/** The surface on each side of a mover. */
export interface Surfaces {
  /** From `moveBy`, how far it went. */
  travel: Vec;
  ground: Surface;
  ceiling: Surface;
  left: Surface;
  right: Surface;
  /** 3D: the walls toward -z and +z. */
  back: Surface;
  front: Surface;
}

/** What a query looks for: by default, all the hurtboxes and shields of the living. */
export interface Filter {
  targets?: Targets | undefined;
  /** The ticks before the latest step at which boxes are found. */
  rewind?: number | undefined;
  hurtboxes?: boolean | undefined;
  shields?: boolean | undefined;
  /** A cast then stops at the first wall. */
  walls?: boolean | undefined;
  dead?: boolean | undefined;
  /** It looks as this actor's hitbox would, at its `targets`. With none, at everyone. */
  asker?: ActorId | undefined;
  /** Only boxes that have one of these layers. */
  mask?: bigint | number | undefined;
}

/** A box or a wall that a query met, in world space. */
export interface QueryHit {
  /** Hurt, shield, or solid for any wall. */
  role: Role;
  /** The actor that carries the box, if any. */
  actor: ActorId | undefined;
  actorData: number;
  /** The game's own number for the box or the wall. */
  data: number;
  wall: Wall;
  /** How much of its way a cast had gone. */
  fraction: number;
  distance: number;
  point: Vec;
  normal: Vec;
}

/** A hitbox that touches a box that it can strike, before it is known whether it lands. */
export interface Contact {
  time: number;
  attack: AttackId;
  attacker: ActorId;
  victim: ActorId;
  /** Cast from `source` to `target` to learn whether the engine's own geometry is in the way. */
  source: Vec;
  target: Vec;
  onShield: boolean;
  attackerData: number;
  victimData: number;
  hitboxData: number;
  boxData: number;
  hitboxProps: number;
  boxProps: number;
}

/** A window that is open. */
export interface OpenWindow {
  firstFrame: number;
  lastFrame: number;
  /** The game's own numbers for it and for its properties. */
  props: number;
  data: number;
}

/** An outcome that the game has dropped. */
export interface NoneEvent {
  kind: "none";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The attacker's root, who has the credit. */
  owner: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  ownerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  boxData: number;
  tags: bigint;
  attackerMove: MoveId | undefined;
  victimMove: MoveId | undefined;
  attackerMoveData: number;
  victimMoveData: number;
  attackerFrame: number;
  victimFrame: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  attackerMoveProps: number;
  victimMoveProps: number;
  damage: number;
  knockback: Vec;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** When in the tick, from 0 to 1. */
  time: number;
  /** From the hitbox's source to the box. */
  distance: number;
  attackerHitstop: number;
  victimHitstop: number;
  hitstun: number;
  blockstun: number;
  /**
   * For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
   * of this tick's. It is 0 in an outcome.
   */
  combo: number;
  reason: Reason;
  /** The box struck is a shield, not a hurtbox. */
  onShield: boolean;
}

export interface HitEvent {
  kind: "hit";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The attacker's root, who has the credit. */
  owner: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  ownerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  boxData: number;
  tags: bigint;
  attackerMove: MoveId | undefined;
  victimMove: MoveId | undefined;
  attackerMoveData: number;
  victimMoveData: number;
  attackerFrame: number;
  victimFrame: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  attackerMoveProps: number;
  victimMoveProps: number;
  damage: number;
  knockback: Vec;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** When in the tick, from 0 to 1. */
  time: number;
  /** From the hitbox's source to the box. */
  distance: number;
  attackerHitstop: number;
  victimHitstop: number;
  hitstun: number;
  blockstun: number;
  /**
   * For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
   * of this tick's. It is 0 in an outcome.
   */
  combo: number;
  reason: Reason;
  /** The box struck is a shield, not a hurtbox. */
  onShield: boolean;
}

export interface BlockEvent {
  kind: "block";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The attacker's root, who has the credit. */
  owner: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  ownerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  boxData: number;
  tags: bigint;
  attackerMove: MoveId | undefined;
  victimMove: MoveId | undefined;
  attackerMoveData: number;
  victimMoveData: number;
  attackerFrame: number;
  victimFrame: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  attackerMoveProps: number;
  victimMoveProps: number;
  damage: number;
  knockback: Vec;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** When in the tick, from 0 to 1. */
  time: number;
  /** From the hitbox's source to the box. */
  distance: number;
  attackerHitstop: number;
  victimHitstop: number;
  hitstun: number;
  blockstun: number;
  /**
   * For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
   * of this tick's. It is 0 in an outcome.
   */
  combo: number;
  reason: Reason;
  /** The box struck is a shield, not a hurtbox. */
  onShield: boolean;
}

/** A hit that was logged and had no effect, for a `reason`. */
export interface AbsorbedEvent {
  kind: "absorbed";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The attacker's root, who has the credit. */
  owner: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  ownerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  boxData: number;
  tags: bigint;
  attackerMove: MoveId | undefined;
  victimMove: MoveId | undefined;
  attackerMoveData: number;
  victimMoveData: number;
  attackerFrame: number;
  victimFrame: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  attackerMoveProps: number;
  victimMoveProps: number;
  damage: number;
  knockback: Vec;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** When in the tick, from 0 to 1. */
  time: number;
  /** From the hitbox's source to the box. */
  distance: number;
  attackerHitstop: number;
  victimHitstop: number;
  hitstun: number;
  blockstun: number;
  /**
   * For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
   * of this tick's. It is 0 in an outcome.
   */
  combo: number;
  reason: Reason;
  /** The box struck is a shield, not a hurtbox. */
  onShield: boolean;
}

/** The `attacker` met the hitbox of the `victim`, and may have `ended`. */
export interface ClashEvent {
  kind: "clash";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  victimData: number;
  hitboxData: number;
  boxData: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** The group of hitboxes strikes nothing more. */
  ended: boolean;
}

/** The `attacker` went into a `wall`, and may have `ended`. */
export interface WallEvent {
  kind: "wall";
  id: HitId;
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  hitboxData: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  /** A point on both shapes. */
  point: Vec;
  /** Out of the thing struck. */
  normal: Vec;
  /** The group of hitboxes strikes nothing more. */
  ended: boolean;
  wall: Wall;
}

/** The `victim` died. */
export interface DiedEvent {
  kind: "died";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  lifeData: number;
  actorData: number;
}

/** The `victim` entered a sensor of the `attacker`, which `hitboxData` names. */
export interface EnterEvent {
  kind: "enter";
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
}

export interface ExitEvent {
  kind: "exit";
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  victimData: number;
  lifeData: number;
  hitboxData: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
}

/** The `attacker` passed through the `victim`, for a `reason`. */
export interface MissEvent {
  kind: "miss";
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  victimData: number;
  hitboxData: number;
  boxData: number;
  /** The game's own numbers for the properties of the boxes, the moves and the cue. */
  hitboxProps: number;
  boxProps: number;
  reason: Reason;
}

/** The step reached the contact limit. */
export interface OverflowEvent {
  kind: "overflow";
}

/** The `victim`, a mover, came down on a `wall` at a `speed`. */
export interface LandedEvent {
  kind: "landed";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  actorData: number;
  /** Out of the thing struck. */
  normal: Vec;
  /** Of a landing, in lengths a tick. */
  speed: number;
  wall: Wall;
}

/** The `victim`, a mover, is in a `wall` with nowhere to go. */
export interface CrushedEvent {
  kind: "crushed";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  actorData: number;
  wall: Wall;
}

/** The `actor` tried the move `moveId`, which did not start, for a `reason`. */
export interface RefusedEvent {
  kind: "refused";
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  actorData: number;
  /** The move of the `actor` that has the cue, has finished or was refused. */
  moveId: MoveId;
  reason: Reason;
}

/** The `actor` reached the cue `cueData`, which is on a `frame` of the move `moveId`. */
export interface CueEvent {
  kind: "cue";
  id: HitId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  actorData: number;
  /** The move of the `actor` that has the cue, has finished or was refused. */
  moveId: MoveId;
  moveData: number;
  cueData: number;
  frame: number;
  moveProps: number;
  cueProps: number;
}

/** A cue of the `owner` spawned the `actor`, from a `definition`. The same step may have removed it again. */
export interface SpawnedEvent {
  kind: "spawned";
  /** The attacker's root, who has the credit. */
  owner: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  ownerData: number;
  actorData: number;
  /** The kind of actor that was spawned. */
  definition: ActorDefId;
}

/** An `attack` of the `attacker` passed through the `actor`, which reports that. */
export interface DodgedEvent {
  kind: "dodged";
  attack: AttackId;
  /** The actor that carries the hitbox. */
  attacker: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  /** The game's own numbers for those actors and boxes. */
  attackerData: number;
  actorData: number;
}

/** The `actor`, a mover that reports that, began to touch a wall or a ceiling with this `normal`. */
export interface BumpedEvent {
  kind: "bumped";
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  actorData: number;
  /** Out of the thing struck. */
  normal: Vec;
}

/** The `actor`, which reports that, played the last `frame` of the move `moveId`. */
export interface FinishedEvent {
  kind: "finished";
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  actorData: number;
  /** The move of the `actor` that has the cue, has finished or was refused. */
  moveId: MoveId;
  moveData: number;
  frame: number;
  moveProps: number;
}

/** The step removed the `actor`, by its `lifetime` or `vanish`, or with a parent that went so. */
export interface RemovedEvent {
  kind: "removed";
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  actorData: number;
}

/** Blows took a `meter` of the `life` down to its `min`. */
export interface EmptiedEvent {
  kind: "emptied";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  lifeData: number;
  actorData: number;
  /** The number of the meter that was emptied. */
  meter: number;
}

/** A grab hit, and the `actor` now holds the `victim`. */
export interface GrabbedEvent {
  kind: "grabbed";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  actorData: number;
}

/** The `actor` no longer holds the `victim`. Either may have been removed. */
export interface ReleasedEvent {
  kind: "released";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  actorData: number;
}

/** The stun of the `life` ended. */
export interface RecoveredEvent {
  kind: "recovered";
  /** The actor that carries the box struck. */
  victim: ActorId;
  /** The actor whose life is hurt. */
  life: ActorId;
  /**
   * Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it
   * as the `victim` too.
   */
  actor: ActorId;
  victimData: number;
  lifeData: number;
  actorData: number;
}

/** Something that happened in a step, in world space. A later release may add kinds. */
export type CombatEvent =
  | NoneEvent
  | HitEvent
  | BlockEvent
  | AbsorbedEvent
  | ClashEvent
  | WallEvent
  | DiedEvent
  | EnterEvent
  | ExitEvent
  | MissEvent
  | OverflowEvent
  | LandedEvent
  | CrushedEvent
  | RefusedEvent
  | CueEvent
  | SpawnedEvent
  | DodgedEvent
  | BumpedEvent
  | FinishedEvent
  | RemovedEvent
  | EmptiedEvent
  | GrabbedEvent
  | ReleasedEvent
  | RecoveredEvent;
