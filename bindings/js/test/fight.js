// The fight that every binding plays, with a sweep, a turn, a shot, a stagger and a throw.

/**
 * @param {typeof import("hitstop/full")} hitstop
 * @param {import("hitstop/full").CombatFile} file bindings/fight.toml
 * @returns {string} What Rust's `fight` prints.
 */
export function fight({ World }, file) {
  const world = World.for(file), lines = [];
  world.load(file);
  const spawn = (/** @type {string} */ name, /** @type {number[]} */ at) => world.spawn(world.find("actor", name), at);
  const left = spawn("knight", [0, 0]), right = spawn("knight", [50, 0]);
  const windmill = spawn("windmill", [0, 80]), wrestler = spawn("wrestler", [300, 0]);
  spawn("goblin", [324, 0]);
  world.play(left, world.find("move", "slash"));

  for (let tick = 1; tick <= 40; tick++) {
    world.setRotation(windmill, tick * 25);
    if (tick === 20) world.spawnWith(world.find("actor", "bolt"), { at: [200, 20], velocity: [-45, -0.5], owner: right });
    if (tick % 5 === 1 && tick <= 21) world.tryPlay(wrestler, world.find("move", tick < 21 ? "chop" : "reach"));
    for (const event of world.step()) {
      if (event.kind === "hit") {
        lines.push(`${tick} ${world.nameOf("box", event.hitboxData)} ${event.damage} combo ${event.combo}`);
      } else if (event.kind === "emptied") {
        lines.push(`${tick} emptied ${world.nameOf("meter", event.meter)}`);
      } else if (["grabbed", "released", "recovered"].includes(event.kind)) {
        lines.push(`${tick} ${event.kind}`);
      }
    }
  }
  lines.push(`stamina ${world.meter(wrestler, world.find("meter", "stamina"))}`, `checksum ${world.checksum()}`);
  return `${lines.join("\n")}\n`;
}
