// A host page with the `<draughts-game>` element in it.
import { newPage, newSite } from "./browser.js";
import { gameIn, hostPage } from "./embedding.js";
import { button } from "./game.js";

/**
 * Opens a page of another origin than the game's, which records the element's events. With `crossSite` it is of
 * another site too, so the browser gives the frame a store of its own.
 */
export async function openHost(t, body, { options, headers, crossSite = false } = {}) {
  const site = await newSite(t);
  const pages = { "/": hostPage(`<script defer src="${site.url}embed.js"></script>${body}`) };
  const host = await newSite(t, { pages, headers: headers?.(site) });
  const page = await newPage(t, { ...options, storesApart: crossSite });
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["draughts-start", "draughts-move", "draughts-end"]) {
      addEventListener(type, ({ target, detail }) => window.heard.push({ type, id: target.id, detail }));
    }
  });
  await page.goto(crossSite ? host.origin.replace("127.0.0.1", "localhost") : host.origin);
  return { page, site };
}

export async function pressPlay(page, selector = "draughts-game") {
  await button(page.locator(selector), "Play").click();
  return gameIn(page.locator(`${selector} iframe`));
}

export async function heard(page, count) {
  await page.waitForFunction((count) => window.heard.length >= count, count);
  return page.evaluate(() => window.heard);
}
