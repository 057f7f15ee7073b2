// Asks the worker for a frame whenever there is a reason, and for one at a time.

import type { PageEvent, Request, ToWorker } from "./protocol.ts";

/** The most seconds that the lab sees pass before a button's release, so that a slow frame does not spoil a click. */
const BEFORE_RELEASE = 0.1;

export class Frames {
  readonly #events: PageEvent[] = [];
  readonly #requests: Request[] = [];
  /** The worker is starting, or has a frame, or is about to be given one. */
  #isWaiting = true;
  #isWanted = true;
  #timer: number | undefined;
  #seconds = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly post: (message: ToWorker) => void,
  ) {
    new ResizeObserver(() => this.#want()).observe(canvas);
  }

  /** Whether all input has been passed on. */
  get isDrained(): boolean {
    return this.#events.length === 0 && this.#requests.length === 0;
  }

  addEvent(event: PageEvent): void {
    if (event.type === "move" && this.#events.at(-1)?.type === "move") this.#events.pop();
    this.#events.push(event);
    this.#want();
  }

  addRequest(request: Request): void {
    this.#requests.push(request);
    this.#want();
  }

  /** The worker is free, and wants a frame after some seconds if nothing happens sooner. */
  resume(delay: number): void {
    this.#isWaiting = false;
    if (this.#isWanted || delay === 0 || !this.isDrained) this.#want();
    else this.#timer = setTimeout(() => this.#want(), 1000 * delay);
  }

  #want(): void {
    this.#isWanted = true;
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    clearTimeout(this.#timer);
    requestAnimationFrame((milliseconds) => {
      this.#isWanted = false;
      const { width, height } = this.canvas.getBoundingClientRect();
      const inPixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
      const size: [number, number] = [inPixels(width), inPixels(height)];
      const events = this.#nextEvents();
      const isRelease = events.some((event) => event.type === "button" && !event.pressed);
      this.#seconds = Math.min(milliseconds / 1000, isRelease ? this.#seconds + BEFORE_RELEASE : Infinity);
      const input = { size, pixelRatio: devicePixelRatio, seconds: this.#seconds, events };
      this.post({ type: "frame", input, requests: this.#events.length === 0 ? this.#requests.splice(0) : [] });
    });
  }

  /** A press or a release has a frame to itself, so that a drag is still a drag when frames are slow. */
  #nextEvents(): PageEvent[] {
    const button = this.#events.findIndex((event) => event.type === "button");
    return this.#events.splice(0, button < 0 ? Infinity : Math.max(button, 1));
  }
}
