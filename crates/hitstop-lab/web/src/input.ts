// The pointer, the keys and the clipboard, as events for the lab.

import type { PageEvent } from "./protocol.ts";

/** With Ctrl or Command, these are the lab's. The rest stay the browser's, and the clipboard has events of its own. */
const SHORTCUTS = /^([adosyz]|arrow\w+|backspace|delete|home|end)$/i;
/** Reload, full screen and the like. */
const BROWSERS_KEYS = /^F([3-9]|1\d)$/;

/** `keys` is a field out of sight, since only a field is given what an input method composes. */
export function listen(canvas: HTMLCanvasElement, keys: HTMLTextAreaElement, send: (event: PageEvent) => void): void {
  let held = "";
  const noteModifiers = (event: MouseEvent | KeyboardEvent): void => {
    const now = { alt: event.altKey, ctrl: event.ctrlKey, shift: event.shiftKey, meta: event.metaKey };
    if (JSON.stringify(now) !== held) send({ type: "modifiers", ...now });
    held = JSON.stringify(now);
  };
  const place = (event: MouseEvent): { x: number; y: number } => {
    noteModifiers(event);
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  // A button that goes down or up while another is held comes as a move, so each is followed by its bit.
  let buttons = 0;
  const onPointer = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const at = place(event);
    send({ type: "move", ...at });
    for (const [button, bit] of [1, 4, 2].entries()) {
      if ((event.buttons ^ buttons) & bit) send({ type: "button", ...at, button, pressed: (event.buttons & bit) !== 0 });
    }
    buttons = event.buttons;
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, onPointer);
  }
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    keys.focus({ preventScroll: true });
  });
  canvas.addEventListener("pointerleave", () => send({ type: "leave" }));
  // These would take the focus from `keys`, and cover the lab's own menus.
  for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    noteModifiers(event);
    send({ type: "wheel", x: event.deltaX, y: event.deltaY, mode: event.deltaMode });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });

  keys.addEventListener("keydown", (event) => {
    noteModifiers(event);
    // AltGr, which types a letter, is Ctrl and Alt on Windows.
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    const isComposing = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (isComposing || (isCommand ? !SHORTCUTS.test(event.key) : BROWSERS_KEYS.test(event.key))) return;
    event.preventDefault();
    send({ type: "key", key: event.key, pressed: true });
    if (!isCommand && /^.$/u.test(event.key)) send({ type: "text", text: event.key });
  });
  keys.addEventListener("keyup", (event) => {
    noteModifiers(event);
    send({ type: "key", key: event.key, pressed: false });
  });
  const takeText = (): void => {
    if (keys.value !== "") send({ type: "text", text: keys.value });
    keys.value = "";
  };
  keys.addEventListener("input", (event) => event.isComposing || takeText());
  keys.addEventListener("compositionend", takeText);
  keys.addEventListener("blur", () => send({ type: "blur" }));
  for (const type of ["copy", "cut"] as const) keys.addEventListener(type, () => send({ type }));
  keys.addEventListener("paste", (event) => {
    event.preventDefault();
    send({ type: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });
}
