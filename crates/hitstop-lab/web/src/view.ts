// The page around the lab's canvas.

function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

export const view = {
  actions: element("actions", HTMLFieldSetElement),
  examples: element("examples", HTMLSelectElement),
  open: element("open", HTMLButtonElement),
  save: element("save", HTMLButtonElement),
  share: element("share", HTMLButtonElement),
  link: element("link", HTMLInputElement),
  picker: element("picker", HTMLInputElement),
  stage: element("stage", HTMLElement),
  canvas: element("canvas", HTMLCanvasElement),
  keys: element("keys", HTMLTextAreaElement),
  reload: element("reload", HTMLButtonElement),
  afresh: element("afresh", HTMLButtonElement),
};

const notice = element("notice", HTMLElement);
const curtain = element("curtain", HTMLElement);
const status = element("status", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const waysOut = element("ways-out", HTMLElement);
const usualNotice = notice.textContent;
let hasFailed = false;

/** A line beside the buttons. With no text it goes back to the usual one. */
export function tell(text = usualNotice, tone: "plain" | "bad" = "plain"): void {
  notice.textContent = text;
  notice.className = tone;
  view.link.hidden = true;
}

export function showLoading(share: number): void {
  progress.value = share;
}

export function showWorking(): void {
  if (hasFailed) return;
  status.textContent = "Working… A large file can take a while.";
  progress.removeAttribute("value");
  curtain.hidden = waysOut.hidden = false;
}

export function showLab(): void {
  if (hasFailed) return;
  curtain.hidden = true;
  view.actions.disabled = false;
}

/** The first failure stays up, since any other follows from it. */
export function showFailure(message: string, mayRetry: boolean): void {
  if (hasFailed) return;
  hasFailed = view.actions.disabled = progress.hidden = true;
  status.textContent = message;
  curtain.hidden = false;
  waysOut.hidden = !mayRetry;
}
