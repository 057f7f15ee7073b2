import duel from "../../../../examples/scenarios/duel.toml?raw";
import fighter from "../../../../examples/scenarios/fighter.toml?raw";
import room from "../examples/room.toml?raw";
import swing from "../examples/swing.toml?raw";
import type { Files } from "./protocol.ts";

function folder(texts: Record<string, string>): Files {
  return new Map(Object.entries(texts).map(([path, text]) => [path, new Blob([text])]));
}

/** The knight is in the lab itself. */
export const EXAMPLES = new Map([
  ["A knight's moves", folder({})],
  ["A duel", folder({ "duel.toml": duel, "fighter.toml": fighter })],
  ["A platformer room", folder({ "room.toml": room })],
  ["A 3D swing", folder({ "swing.toml": swing })],
]);
