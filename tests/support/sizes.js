import { frames } from "./frames.js";

const SIZES = [
  [320, 480],
  [360, 640],
  [375, 553],
  [390, 844],
  [480, 320],
  [568, 320],
  [667, 300],
  [844, 390],
  [768, 1024],
  [640, 480],
  [1920, 1080],
  [3840, 2160],
];

/** Gives the page each size in turn, and returns the faults that `look` finds, named by size. */
export async function atEachSize(page, look, sizes = SIZES) {
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await frames(page);
    faults.push(...(await look(width, height)).map((fault) => `${width}×${height}: ${fault}`));
  }
  return faults;
}
