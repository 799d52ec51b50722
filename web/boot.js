// Loads the game and hands it a `Host`.
import { RELEASE, gameGlue } from "./built/release.js";
import { keepBlob, recallBlob } from "./host/blobs.js";
import { listenToParent, reply, takeCommands } from "./host/commands.js";
import { decode } from "./host/decoder.js";
import { overDefaults } from "./host/defaults.js";
import { tellElement } from "./host/element.js";
import { startEngine } from "./host/engine.js";
import { showFatal, showLoadFailure, watchForCrashes } from "./host/fatal.js";
import { readData, readModule } from "./host/files.js";
import { chooseLanguage, chosenLanguage, followHost, loadLanguage, makeDoWithEnglish, shownLanguage } from "./host/language.js";
import { splitLoader, timeToFetchAhead } from "./host/later.js";
import { storeLanguage, storeWhenIdle } from "./host/offline.js";
import { askToKeepSaves } from "./host/persistence.js";
import { draw } from "./host/pictures.js";
import { say } from "./host/words.js";
import { refuse } from "./language/say.js";

const embedded = window.parent !== window;
/** A page on file:// or in a sandbox may not fetch its own files, but it may become the one-file game. */
const mayBecomeSingle = !RELEASE.single && (origin === "null" || location.protocol === "file:");
/** A module that only names a function returning a vector, which is valid where there is SIMD. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** @type {import("./host/host.js").Host} */
const host = {
  address: location.href.replace(/[?#].*/, ""),
  query: overDefaults(location.search),
  embedded,
  get language() {
    return shownLanguage();
  },
  languages: JSON.stringify(RELEASE.languages.map(({ tag, name }) => [tag, name])),
  get chosenLanguage() {
    return chosenLanguage();
  },
  chooseLanguage: (tag) => chooseLanguage(tag).finally(storeLanguage),
  startEngine,
  decode,
  draw,
  asset: readData,
  recall: recallBlob,
  keep: keepBlob,
  timeToFetchAhead,
  reply,
  fail: showFatal,
  emit(type, detailJson) {
    // Any site may embed the game, and the message holds nothing but the game.
    if (embedded) parent.postMessage({ source: "draughts", type, detail: JSON.parse(detailJson) }, "*");
    else if (type === "move") askToKeepSaves();
  },
};

async function download() {
  if (typeof WebAssembly !== "object") refuse("{{page-cause-no-wasm}}");
  if (!WebAssembly.validate(NEEDS_SIMD)) refuse("{{page-cause-no-simd}}");
  const { bytes, module } = await readModule(RELEASE.wasm.game);
  const bindings = gameGlue(() => splitLoader(() => exports));
  /** @type {WebAssembly.Exports} */
  const exports = await bindings({ module_or_path: module });
  return { bindings, bytes };
}

function becomeSingle() {
  location.replace(`single.html${location.search}${location.hash}`);
}

/**
 * The page loads a language, and the game carries out every other command.
 * @type {(game: import("./built/release.js").GameExports) => import("./host/commands.js").Obey}
 */
const obeying = (game) => (command, argument) => {
  if (command !== "language") return game.obey(command, argument);
  followHost(argument)
    .then(game.show_language)
    .then(() => reply(true), () => reply(false, say("{{page-not-loaded.text}}")));
};

// A redirect may have changed the one and dropped the other.
tellElement({ path: location.pathname, query: location.search });

if (embedded) listenToParent();

const loading = document.getElementById("loading");
loading?.classList.add("downloading");
// Neither the game nor a failure shows before the language does.
const worded = loadLanguage().catch(mayBecomeSingle ? becomeSingle : makeDoWithEnglish);
download()
  .finally(() => worded)
  .then(({ bindings, bytes }) => {
    watchForCrashes();
    bindings.run_page(host);
    loading?.remove();
    if (embedded) takeCommands(obeying(bindings));
    else if (!RELEASE.single) storeWhenIdle(bytes);
  }, mayBecomeSingle ? becomeSingle : showLoadFailure)
  .catch((error) => showFatal(String(error)));
