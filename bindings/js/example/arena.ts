// The rules of the game. Nothing here knows Phaser.

import { type ActorDefId, type ActorId, type CombatEvent, type MoveId, type VecLike, World, circle, rect, sector } from "hitstop";

export const WIDTH = 800;
export const HEIGHT = 480;
const WALL = 16;
const HERO_SPEED = 3;
const SLIME_SPEED = 1.1;
const TICKS_BETWEEN_SLIMES = 90;
const MOST_SLIMES = 30;
/** Where slimes come in, in turn. */
const DOORS: VecLike[] = [[620, 240], [60, 60], [740, 420], [60, 420], [740, 60]];

export interface Controls {
  /** Each from -1 to 1. */
  x: number;
  y: number;
  slash: boolean;
}

export class Arena {
  readonly world = new World({ yDown: true });
  readonly hero: ActorId;
  readonly slimes = new Set<ActorId>();
  slain = 0;

  readonly #slime: ActorDefId;
  readonly #slash: MoveId;

  constructor() {
    const { world } = this;
    const mover = { min: [-12, -12], max: [12, 12], topDown: true, friction: [0.12, 0.12] };
    const boxes = [{ shape: circle(0, 0, 12) }, { role: "push", shape: circle(0, 0, 10) }] as const;
    // A reaction with no conditions takes every hit's stun and knockback.
    const body = { mover, boxes, reactions: [{}] };
    const blow = { damage: 1, hitstun: 14, attackerHitstop: 4, victimHitstop: 4 };
    this.#slime = world.defineActor({ ...body, team: 2, health: 2, hitboxes: [{ ...blow, shape: circle(0, 0, 11), blast: 6 }] });
    this.#slash = world.defineMove({
      frames: 18,
      hitboxes: [{ ...blow, shape: sector(0, 0, 58, -75, 75), firstFrame: 3, lastFrame: 8, blast: 8 }],
    });
    this.hero = world.spawn(world.defineActor({ ...body, team: 1, health: 5, mercy: 60 }), [WIDTH / 2, HEIGHT / 2]);

    world.addTerrain(rect(0, 0, WIDTH, WALL));
    world.addTerrain(rect(0, HEIGHT - WALL, WIDTH, HEIGHT));
    world.addTerrain(rect(0, 0, WALL, HEIGHT));
    world.addTerrain(rect(WIDTH - WALL, 0, WIDTH, HEIGHT));
    world.addTerrain(rect(220, 180, 250, 300));
  }

  tick(controls: Controls): CombatEvent[] {
    const { world } = this;
    const wave = world.tick() / TICKS_BETWEEN_SLIMES;
    if (Number.isInteger(wave) && this.slimes.size < MOST_SLIMES) {
      this.slimes.add(world.spawn(this.#slime, DOORS[wave % DOORS.length]));
    }
    this.#steer(controls);
    this.#chase();

    const events = world.step();
    for (const event of events) {
      if (event.kind === "died" && this.slimes.delete(event.victim)) {
        world.remove(event.victim);
        this.slain++;
      }
    }
    return events;
  }

  #steer({ x, y, slash }: Controls): void {
    const { world, hero } = this;
    const { stunned, playing } = world.actorStatus(hero);
    if (stunned) return;
    const length = Math.hypot(x, y);
    if (length > 0 && playing === undefined) {
      world.setVelocity(hero, [(x / length) * HERO_SPEED, (y / length) * HERO_SPEED]);
      world.setRotation(hero, (Math.atan2(y, x) * 180) / Math.PI);
    }
    if (slash) world.tryPlay(hero, this.#slash);
  }

  #chase(): void {
    const { world } = this;
    const goal = world.actorStatus(this.hero).position;
    for (const slime of this.slimes) {
      const { position, stunned } = world.actorStatus(slime);
      const x = goal.x - position.x, y = goal.y - position.y;
      const scale = SLIME_SPEED / Math.max(Math.hypot(x, y), 1);
      if (!stunned) world.setVelocity(slime, [x * scale, y * scale]);
    }
  }
}
