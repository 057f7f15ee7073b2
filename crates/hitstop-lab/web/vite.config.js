import { statSync } from "node:fs";
import { defineConfig } from "vite";

export default defineConfig({
  // The page works from any folder of a site.
  base: "./",
  define: { WASM_BYTES: statSync(new URL("generated/hitstop_lab_bg.wasm", import.meta.url)).size },
  worker: { format: "es" },
});
