// Phaser reads the keys, keeps time and draws. Hitstop moves the bodies, and says who hit whom.

import { type ActorId, type PlacedBox, type Role, init } from "hitstop";
import Phaser from "phaser";
import { Arena, HEIGHT, WIDTH } from "./arena.ts";

const TICK = 1000 / 60;
/** After a long pause the game goes on, and does not try to catch up. */
const MOST_BEHIND = 6 * TICK;
const BOX_COLORS: Partial<Record<Role, number>> = { hit: 0xff7a30, hurt: 0x56b4e9, push: 0xcc79a7 };

type Keys = Record<"UP" | "DOWN" | "LEFT" | "RIGHT" | "SPACE", Phaser.Input.Keyboard.Key>;

class Fight extends Phaser.Scene {
  #arena = new Arena();
  #keys!: Keys;
  #pen!: Phaser.GameObjects.Graphics;
  #behind = 0;
  #showsBoxes = false;

  create(): void {
    this.#keys = this.input.keyboard?.addKeys("UP,DOWN,LEFT,RIGHT,SPACE") as Keys;
    this.input.keyboard?.on("keydown-B", () => (this.#showsBoxes = !this.#showsBoxes));
    this.#pen = this.add.graphics();
  }

  override update(_: number, milliseconds: number): void {
    for (this.#behind = Math.min(this.#behind + milliseconds, MOST_BEHIND); this.#behind >= TICK; this.#behind -= TICK) {
      this.#tick();
    }
    this.#draw(this.#behind / TICK);
  }

  #tick(): void {
    const { UP, DOWN, LEFT, RIGHT, SPACE } = this.#keys;
    const [x, y] = [Number(RIGHT.isDown) - Number(LEFT.isDown), Number(DOWN.isDown) - Number(UP.isDown)];
    for (const event of this.#arena.tick({ x, y, slash: SPACE.isDown })) {
      if (event.kind === "hit") {
        const spark = this.add.star(event.point.x, event.point.y, 6, 3, 12, 0xfff2b0);
        this.tweens.add({ targets: spark, scale: 2, alpha: 0, duration: 220, onComplete: () => spark.destroy() });
        if (event.victim === this.#arena.hero) this.cameras.main.shake(120, 0.008);
      }
    }
    if (this.#arena.world.actorStatus(this.#arena.hero).dead) {
      this.#arena.world.free();
      this.#arena = new Arena();
    }
  }

  /** `alpha` is how far the clock is between two ticks. */
  #draw(alpha: number): void {
    const { world, hero, slimes, slain } = this.#arena;
    const pen = this.#pen.clear();
    const outline = (box: PlacedBox): Phaser.Math.Vector2[] =>
      world.outline(box.shape).map((point) => new Phaser.Math.Vector2(point));
    const drawBody = (actor: ActorId, color: number): void => {
      const { position } = world.interpolate(actor, alpha), { frozenTicks, mercyTicks } = world.actorStatus(actor);
      pen.fillStyle(frozenTicks > 0 ? 0xffffff : color, mercyTicks > 0 ? 0.5 : 1).fillCircle(position.x, position.y, 13);
    };

    for (const wall of world.levelShapes()) pen.fillStyle(0x474d5a).fillPoints(outline(wall), true);
    for (const slime of slimes) drawBody(slime, 0x2bc496);
    drawBody(hero, 0xf2ead3);

    const { position, rotation } = world.interpolate(hero, alpha), frame = world.moveTime(hero, alpha);
    const swing = frame > 0 ? Phaser.Math.Clamp(30 * (frame - 3) - 75, -75, 75) : 0;
    const sword = Phaser.Geom.Line.SetToAngle(
      new Phaser.Geom.Line(), position.x, position.y, Phaser.Math.DegToRad(rotation.degrees + swing), frame > 0 ? 56 : 26,
    );
    pen.lineStyle(4, 0xf2ead3).strokeLineShape(sword);

    for (const box of this.#showsBoxes ? world.boxes() : []) {
      pen.lineStyle(1.5, BOX_COLORS[box.role] ?? 0xffffff).strokePoints(outline(box), true);
    }
    const help = `Arrows move, Space slashes, B ${this.#showsBoxes ? "hides" : "shows"} the boxes.`;
    const score = document.getElementById("score");
    if (score) score.textContent = `Health: ${world.actorStatus(hero).health ?? 0} · Slain: ${slain} · ${help}`;
  }
}

await init();
new Phaser.Game({ width: WIDTH, height: HEIGHT, backgroundColor: "#22252b", scene: Fight, audio: { noAudio: true } });
