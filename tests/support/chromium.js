import { chromium } from "playwright-core";
import { findProgram } from "./paths.js";

/** Starts the machine's own Chromium, headless. The programs in `preferred` are looked for first. */
export function launch(args = [], preferred = []) {
  const executablePath = findProgram("CHROMIUM", ...preferred, "chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("Chromium is missing. `cargo xtask test browser` installs it.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
