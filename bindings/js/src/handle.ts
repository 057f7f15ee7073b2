import { HitstopError } from "./error.js";
import type { Library } from "./library.js";

const collected = new FinalizationRegistry<() => void>((free) => free());

/** Owns something in WebAssembly's memory. */
export class Handle {
  /** @internal */
  readonly library: Library;
  #address: number;
  readonly #free: (address: number) => void;

  /**
   * `make` is a call that writes the new thing's address at the one that it is given.
   * @internal
   */
  constructor(library: Library, make: (result: number) => number, free: (address: number) => void) {
    const top = library.top;
    try {
      const result = library.reserve(4);
      library.check(make(result));
      this.#address = library.view.getUint32(result, true);
    } finally {
      library.top = top;
    }
    this.library = library;
    this.#free = free;
    // A closure made here could share a scope with `make`, and so keep alive all that that holds.
    collected.register(this, free.bind(undefined, this.#address), this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new HitstopError("stale", "it has been freed");
    return this.#address;
  }

  /** @internal */
  addressIn(library: Library): number {
    if (library === this.library) return this.address;
    throw new HitstopError("invalid", 'what is made by "hitstop" and by "hitstop/full" cannot be mixed');
  }

  /** Frees it now. The collector does so too in the end, but does not know how much memory is at stake. */
  free(): void {
    if (this.#address === 0) return;
    collected.unregister(this);
    this.#free(this.#address);
    this.#address = 0;
  }
}
