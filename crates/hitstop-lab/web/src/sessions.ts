// Each tab's files and edits, in the browser's storage.
//
// A tab holds a lock on its session, which the browser frees however the tab ends. So a session whose lock can be
// taken was left behind, and two tabs never write to the same one.

import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";

export interface Kept {
  files: Map<string, Uint8Array<ArrayBuffer>>;
  /** Only the lab reads this. */
  edits: string;
}

interface About {
  time: number;
  isEdited: boolean;
}

const PARTS = ["about", "files", "edits"];
/** For how many milliseconds a page that is reloaded waits for its old self to let go. */
const HANDOVER = 2000;

const store = createStore("hitstop-lab", "sessions");

export async function restore(session: string): Promise<Partial<Kept>> {
  const parts = await getMany<unknown>([`${session}/files`, `${session}/edits`], store);
  return { files: parts[0], edits: parts[1] } as Partial<Kept>;
}

/** Stores what has changed, all or nothing. */
export function keep(session: string, changed: Partial<Kept>, isEdited: boolean): Promise<void> {
  const parts = Object.entries({ ...changed, about: { time: Date.now(), isEdited } satisfies About });
  return setMany(
    parts.map(([part, value]) => [`${session}/${part}`, value]),
    store,
  );
}

/**
 * Takes this tab's `own` session. Failing that, and unless it must be `fresh`, it takes one that was left behind: the
 * newest that has edits, or else the newest. Those left behind with no edits have nothing to lose, and are deleted.
 */
export async function claim(own: string | undefined, isFresh: boolean): Promise<string> {
  const sessions = await list();
  if (own !== undefined && !isFresh && (await lock(own, { signal: AbortSignal.timeout(HANDOVER) }))) return own;
  let claimed: string | undefined;
  for (const { session, isEdited } of isFresh ? [] : sessions) {
    if (claimed === undefined) {
      if (await lock(session, { ifAvailable: true })) claimed = session;
    } else if (!isEdited) {
      await deleteUnlessHeld(session);
    }
  }
  if (claimed !== undefined) return claimed;
  const session = crypto.randomUUID();
  await lock(session, {});
  return session;
}

/** Those with edits first, and the newest first. */
async function list(): Promise<(About & { session: string })[]> {
  const names = (await keys<string>(store)).filter((key) => key.endsWith("/about"));
  const abouts = await getMany<About | undefined>(names, store);
  const sessions = names.flatMap((name, index) => {
    const about = abouts[index];
    return about ? [{ ...about, session: name.slice(0, name.indexOf("/")) }] : [];
  });
  return sessions.sort((a, b) => Number(b.isEdited) - Number(a.isEdited) || b.time - a.time);
}

/** Whether it got the lock, which it then holds for the life of the page. */
function lock(session: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (held: Lock | null): Promise<never> | undefined => {
      resolve(held !== null);
      return held ? new Promise<never>(() => undefined) : undefined;
    };
    navigator.locks.request(`hitstop-lab/${session}`, options, hold).catch(() => resolve(false));
  });
}

async function deleteUnlessHeld(session: string): Promise<void> {
  await navigator.locks.request(`hitstop-lab/${session}`, { ifAvailable: true }, async (held) => {
    const [about] = await getMany<About | undefined>([`${session}/about`], store);
    // It may have been edited, and its tab closed, since it was listed.
    if (held && !about?.isEdited) await delMany(PARTS.map((part) => `${session}/${part}`), store);
  });
}
