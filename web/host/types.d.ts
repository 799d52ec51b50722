/** What the page gives the game: the argument of `run_page`. */
interface Host {
  /** This page's address, without query or fragment. */
  address: string;
  embedded: boolean;
  /** Starts `run_worker` in a new worker. May throw; a later failure is the worker's `error` event. */
  spawnWorker(): Worker;
  /** Reads a file of web/data/ by its name there. */
  asset(name: string): Promise<Uint8Array>;
  /** Reads what `keep` stored. Never rejects. */
  recall(name: string): Promise<Uint8Array | null>;
  keep(name: string, bytes: Uint8Array): void;
  /** Tells the embedding page that a game started or ended, or that a move was played. */
  emit(type: "start" | "move" | "end", detailJson: string): void;
  /** Shows that the game cannot go on. */
  fail(text: string): void;
}

/** What wasm-bindgen generates for crates/web. */
interface Bindings {
  (source: { module_or_path: Uint8Array }): Promise<unknown>;
  initSync(source: { module: Uint8Array }): unknown;
  run_page(host: Host): void | Promise<void>;
  run_worker(): void;
}

/** wasm-bindgen's script, which the build wraps in a function so that its text can be sent to a worker. */
declare function draughtsGlue(): Bindings;

/** Written by the build. */
declare const RELEASE: {
  version: string;
  /** True in single.html. */
  single: boolean;
  wasm: string;
  /** The address of each file in web/data/. */
  data: Record<string, string>;
};
