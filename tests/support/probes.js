// Watches what a page does. Each `watch…` must be called before the page loads.
import { newPage, newSite } from "./browser.js";
import { visit } from "./controls.js";

/** As `openGame`, with each of `probes` called on the page before it loads. */
export async function openWatched(t, probes, query = "", options = {}) {
  const site = await newSite(t);
  const page = await newPage(t, options);
  for (const probe of probes) await probe(page);
  await visit(page, site.url + query);
  return { page, site };
}

/** Logs in `window.heard` each line that enters a live region, as a screen reader would get it. */
export function watchSpeech(page) {
  return page.addInitScript(() => {
    window.heard = [];
    const lineOf = (node) => (node.closest ? node : node.parentElement)?.closest("#announcements > *, #message > *");
    new MutationObserver((changes) => {
      // A line that is added and filled in one task is heard once.
      const touched = changes.flatMap(({ target, addedNodes }) => [target, ...addedNodes]);
      for (const line of new Set(touched.map(lineOf).filter(Boolean))) {
        window.heard.push({ region: line.parentElement.id, text: line.textContent.trim() });
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** What has been said since the last call: the text of `#announcements` and of `#message`. */
export async function takeSpeech(page) {
  const heard = await page.evaluate(() => window.heard.splice(0));
  const texts = (id) => heard.filter(({ region }) => region === id).map(({ text }) => text);
  return { announced: texts("announcements"), messages: texts("message") };
}

/** Counts in `window.sounds` the audio contexts made, the notes started and the vibrations. */
export function watchSound(page) {
  return page.addInitScript(() => {
    const sounds = (window.sounds = { contexts: [], notes: 0, buzzes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        sounds.contexts.push(this);
      }
      createOscillator() {
        sounds.notes++;
        return super.createOscillator();
      }
    };
    navigator.vibrate = () => Boolean(++sounds.buzzes);
  });
}
