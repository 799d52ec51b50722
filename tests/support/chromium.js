import { chromium } from "playwright-core";
import { findProgram } from "./paths.js";

/** Starts the machine's own Chromium, headless. */
export function launch(args = []) {
  const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("Chromium is missing. `cargo xtask test browser` installs it.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
