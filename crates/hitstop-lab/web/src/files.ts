// Files that the user drops or picks, and those that are saved.

import type { Files } from "./protocol.ts";

/** Of one file, as on the desktop, and of all that are opened together. */
const MOST_MEBIBYTES = { each: 64, all: 256 };
const MOST_FILES = 4096;
/** What a character's or a project's folder has, and the lab never reads. */
const IGNORED = /^\.|\.(sff|snd|act|wav|mp3|ogg|flac|mp4|psd|blend|zip)$/i;

/** Takes in files one by one, and refuses as soon as they are past a limit. */
class Intake {
  readonly #files: Files = new Map();
  #bytes = 0;

  add(path: string, file: File): void {
    if (IGNORED.test(file.name)) return;
    this.#files.set(path, file);
    this.#bytes += file.size;
    const { each, all } = MOST_MEBIBYTES;
    if (file.size > each * 2 ** 20) throw new Error(`${path} is larger than the limit of ${each} MiB.`);
    if (this.#bytes > all * 2 ** 20) throw new Error(`Together the files are larger than the limit of ${all} MiB.`);
    if (this.#files.size > MOST_FILES) throw new Error(`There are more files than the limit of ${MOST_FILES}.`);
  }

  async addEntry(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      return this.add(entry.fullPath.slice(1), file);
    }
    if (IGNORED.test(entry.name)) return;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives a folder's entries a batch at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const inner of batch) await this.addEntry(inner);
    }
  }

  finish(): Files {
    if (this.#files.size === 0) throw new Error("There is nothing there that the lab can read.");
    return this.#files;
  }
}

export function picked(files: File[]): Files {
  const intake = new Intake();
  for (const file of files) intake.add(file.name, file);
  return intake.finish();
}

/** With all that is in any folder. */
export async function dropped(transfer: DataTransfer): Promise<Files> {
  // The items are gone once the event has been handled.
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const intake = new Intake();
  for (const item of items) {
    if (item instanceof File) intake.add(item.name, item);
    else if (item) await intake.addEntry(item);
  }
  return intake.finish();
}

export function download(path: string, bytes: Uint8Array<ArrayBuffer>): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.download = path.slice(path.lastIndexOf("/") + 1);
  anchor.click();
  // Nothing says when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
