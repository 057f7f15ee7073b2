// A file in the fragment of a link, which no server is sent. It is TOML text, deflated, in base64url.

const PREFIX = "#toml=";
/** Of the fragment. Browsers take more, but issue trackers and chats do not. */
const MOST_CHARACTERS = 32_000;
/** Of the text. */
const MOST_BYTES = 1 << 20;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function toFragment(text: string): Promise<string> {
  const tooLarge = new Error("This file is too large for a link. Download it, and send that.");
  const plain = new Blob([text]);
  if (plain.size > MOST_BYTES) throw tooLarge;
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (fragment.length > MOST_CHARACTERS) throw tooLarge;
  return fragment;
}

export async function fromFragment(fragment: string): Promise<Blob> {
  let size = 0;
  const isTooLarge = (): boolean => size > MOST_BYTES || fragment.length > MOST_CHARACTERS;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (isTooLarge()) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).blob();
  } catch (cause) {
    const fault = isTooLarge() ? "holds more than a link may" : "is damaged, or was cut short";
    throw new Error(`This link ${fault}.`, { cause });
  }
}
