// Defines <draughts-game>: a poster that loads the game in a frame when Play is pressed.
// It builds its DOM without innerHTML or inline styles, so it runs under a host's strict policy.
(() => {
  "use strict";
  const TAG = "draughts-game";
  if (customElements.get(TAG)) return;

  const PARAMETERS = ["variant", "opponent", "rank", "side", "clock", "fen", "seed", "think", "theme", "board", "pieces"];
  const SCRIPT = document.currentScript?.getAttribute("src") ?? ".";
  const DEFAULT_GAME = new URL("index.html", new URL(SCRIPT, document.baseURI));
  // How long the game has to make itself known: in all, and once its frame has loaded.
  const PATIENCE_MS = 20_000;
  const LOADED_PATIENCE_MS = 1000;

  const STYLE = `
    :host {
      display: block; position: relative; box-sizing: border-box; width: 100%; overflow: hidden;
      container-type: inline-size; border-radius: 16px; background: var(--page);
      --page: #10161d; --glow: #26364a; --text: #f3f6f9; --soft: #b4c0cc; --gold: #f2bd3f; --teal: #27bfb1;
    }
    :host([hidden]) { display: none; }
    :host([theme="light"]) {
      --page: #f6f2e8; --glow: #fff; --text: #1b2531; --soft: #4d5a68; --gold: #9a6a00; --teal: #0b7c72;
    }
    :host([theme="contrast"]) { --page: #000; --glow: #000; --text: #fff; --soft: #fff; }
    .size { height: max(480px, min(100cqw + 270px, 92svh)); }
    @container (min-width: 640px) { .size { height: max(320px, min(66cqw, 92svh)); } }
    iframe, .poster { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }
    .poster {
      container-type: size; cursor: pointer; color: var(--text); font: 16px/1.4 system-ui, sans-serif;
      direction: ltr; letter-spacing: normal; text-transform: none;
      background: radial-gradient(circle at 70% 35%, var(--glow), var(--page) 70%);
    }
    svg {
      position: absolute; left: 50%; top: 29%; width: min(112cqw, 78cqh); border-radius: 3%;
      transform: translate(-50%, -50%) perspective(170cqmin) rotateX(42deg) rotateZ(-16deg);
      box-shadow: 0 2cqmin 0 #0a0f14, 0 6cqmin 9cqmin #0007; font-weight: 800; text-anchor: middle;
    }
    .words {
      position: absolute; inset: auto 0 0; display: grid; justify-items: center; gap: 6px;
      padding: 72px 20px 6cqh; text-align: center; background: linear-gradient(transparent, var(--page) 38%);
    }
    p { margin: 0; color: var(--soft); text-wrap: balance; }
    .title { font-size: clamp(36px, 13cqmin, 88px); font-weight: 800; line-height: 1.05; letter-spacing: -0.03em; }
    .title.long { font-size: clamp(26px, 7.6cqmin, 56px); color: var(--text); }
    .five { color: var(--gold); }
    .ten { color: var(--teal); }
    button {
      margin-top: 16px; min-width: 190px; min-height: 56px; border: 2px solid transparent; border-radius: 16px;
      background: #f2bd3f; color: #221a05; font: 700 20px system-ui, sans-serif; cursor: pointer;
      box-shadow: 0 8px 28px #f2bd3f38;
    }
    .poster:hover button { background: #ffcf5e; }
    button:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
    @container (min-aspect-ratio: 5/4) {
      .title:not(.long) { font-size: clamp(30px, 8cqw, 88px); }
      svg { left: 77%; top: 44%; width: min(56cqw, 100cqh); }
      .words {
        inset: 0 52% 0 0; align-content: center; justify-items: start; padding: 0 4cqw 0 6cqw; text-align: left;
        background: none;
      }
    }`;

  /** @typedef {{ face: string, edge: string, ink: string, numeral: string }} Coin */
  /** @typedef {{ light: string, dark: string, rows: string[], coins: Record<string, Coin> }} Picture */

  /** @type {Picture} */
  const COINS = {
    light: "#d9cfb8",
    dark: "#2b3a4a",
    rows: ["b.bb", "bbb.", ".b.b", "..b.", ".a..", "a.aa", ".aa.", "aa.a"],
    coins: {
      a: { face: "#f2bd3f", edge: "#a87410", ink: "#553a03", numeral: "{{numeral-black}}" },
      b: { face: "#27bfb1", edge: "#0f7d74", ink: "#063f3b", numeral: "{{numeral-white}}" },
    },
  };

  /** @type {Picture} */
  const INTERNATIONAL = {
    light: "#ead9b8",
    dark: "#8b6240",
    rows: [".bbb.", "b.bbb", "bbb.b", "b.bb.", ".b.b.", "..a..", "aa.a.", ".aaaa", "a.aa.", ".aaa."],
    coins: {
      a: { face: "#f6f0df", edge: "#b5a888", ink: "", numeral: "" },
      b: { face: "#343b48", edge: "#14181f", ink: "", numeral: "" },
    },
  };

  /**
   * @param {Element} element
   * @param {Record<string, string | number>} attributes
   * @param {(Node | string)[]} children
   */
  function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }

  /** @typedef {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => Element} Builder */
  /** @type {Builder} */
  const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
  /** @type {Builder} */
  const svg = (tag, attributes, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  /** @param {Coin} coin */
  function drawCoin({ face, edge, ink, numeral }) {
    const ring = { cx: 50, cy: 45, fill: "none", stroke: edge };
    return [
      svg("circle", { cx: 48, cy: 61, r: 39, opacity: 0.3 }),
      svg("circle", { cx: 48, cy: 54, r: 39, fill: edge }),
      svg("circle", { cx: 50, cy: 45, r: 39, fill: face }),
      svg("circle", { ...ring, r: 29, "stroke-width": 1.5 }),
      numeral
        ? svg("circle", { ...ring, r: 35, "stroke-width": 4, pathLength: 96, "stroke-dasharray": "1 2" })
        : svg("circle", { ...ring, r: 17, "stroke-width": 1.5 }),
      svg("text", { x: 50, y: 57, fill: ink, "font-size": 34 }, numeral),
    ];
  }

  /** @param {Picture} picture */
  function drawBoard({ light, dark, rows, coins }) {
    const side = rows.length * 100;
    const squares = rows.flatMap((row, y) =>
      [...row].map((piece, index) =>
        svg(
          "g",
          { transform: `translate(${(index * 2 + 1 - (y % 2)) * 100} ${y * 100})` },
          svg("rect", { width: 100, height: 100, fill: dark }),
          ...(piece in coins ? drawCoin(coins[piece]) : []),
        ),
      ),
    );
    const ground = svg("rect", { width: side, height: side, fill: light });
    return svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ground, ...squares);
  }

  /**
   * @param {boolean} international
   * @param {boolean} afterFailure
   */
  function drawPoster(international, afterFailure) {
    const [five, ten] = [html("span", { class: "five" }, "{{numeral-black}}"), html("span", { class: "ten" }, "{{numeral-white}}")];
    const title = international
      ? html("p", { class: "title long" }, "{{page-poster-international}}")
      : html("p", { class: "title" }, five, " {{page-poster-versus}} ", ten);
    const tagline = international ? "{{page-tagline-international}}" : "{{page-tagline-english}}";
    const play = html("button", { type: "button", part: "play", "aria-describedby": "title" }, "{{do-play}}");
    title.id = "title";
    const line = afterFailure ? html("p", { role: "alert" }, "{{page-poster-unreachable}}") : html("p", {}, tagline);
    const words = html("div", { class: "words" }, title, line, play);
    return html("div", { class: "poster", part: "poster" }, drawBoard(international ? INTERNATIONAL : COINS), words);
  }

  /** @param {string} text */
  function digest(text) {
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
    return hash.toString(36);
  }

  /**
   * Another site's answer cannot be read, so any answer from one counts.
   * @param {string} address
   */
  async function isServed(address) {
    const response = await fetch(address, { method: "HEAD", mode: "no-cors" }).catch(() => null);
    return response?.ok || response?.type === "opaque";
  }

  /** @type {Set<string>} */
  const slotsInUse = new Set();

  /** @param {string} wanted */
  function claimSlot(wanted) {
    let slot = wanted;
    for (let n = 2; slotsInUse.has(slot); n++) slot = `${wanted.slice(0, 35)}-${n}`;
    slotsInUse.add(slot);
    return slot;
  }

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  class DraughtsGame extends HTMLElement {
    static observedAttributes = ["variant"];
    #root = this.attachShadow({ mode: "open" });
    #slot = "";
    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    #heardFromGame = false;

    connectedCallback() {
      this.#root.adoptedStyleSheets = [sheet];
      this.#slot = claimSlot(this.getAttribute("slot") || `embed-${digest(`${location.pathname}#${this.id}`)}`);
      addEventListener("message", this.#relay);
      this.#showPoster();
    }

    disconnectedCallback() {
      slotsInUse.delete(this.#slot);
      removeEventListener("message", this.#relay);
    }

    attributeChangedCallback() {
      if (this.#slot) this.#showPoster();
    }

    /** Loads the game, as the Play button does, but leaves the focus where it is. */
    play() {
      if (this.#frame) return;
      const frame = (this.#frame = document.createElement("iframe"));
      frame.title = this.title || "{{page-frame}}";
      frame.allow = `fullscreen; clipboard-write${"share" in navigator ? "; web-share" : ""}`;
      // A frame never says that it has failed. The game, seeing this name, says that it has arrived.
      frame.name = TAG;
      frame.src = this.#address();
      frame.addEventListener("load", () => setTimeout(() => this.#giveUpIfSilent(frame), LOADED_PATIENCE_MS));
      setTimeout(() => this.#giveUpIfSilent(frame), PATIENCE_MS);
      this.#show(frame);
    }

    /** @param {HTMLIFrameElement} frame */
    async #giveUpIfSilent(frame) {
      const isSilent = () => frame === this.#frame && !this.#heardFromGame;
      // A `src` may name a release too old to speak, or a single.html that is still downloading.
      if (!isSilent() || (this.hasAttribute("src") && (await isServed(frame.src))) || !isSilent()) return;
      const hadFocus = this.#root.activeElement === frame;
      this.#frame = null;
      this.#showPoster(true);
      if (hadFocus) this.#root.querySelector("button")?.focus({ preventScroll: true });
    }

    #address() {
      const address = new URL(this.getAttribute("src") ?? DEFAULT_GAME, document.baseURI);
      for (const name of PARAMETERS) {
        const value = this.getAttribute(name);
        if (value !== null) address.searchParams.set(name, value);
      }
      if (this.#slot) address.searchParams.set("slot", this.#slot);
      return address.href;
    }

    #showPoster(afterFailure = false) {
      if (this.#frame) return;
      const poster = drawPoster(this.getAttribute("variant") === "international", afterFailure);
      poster.addEventListener("click", () => {
        this.play();
        // The button that held the focus is gone.
        this.#frame?.focus({ preventScroll: true });
        this.scrollIntoView({ block: "nearest" });
      });
      this.#show(poster);
    }

    /** @param {Element} content */
    #show(content) {
      this.#root.replaceChildren(html("div", { class: "size" }), content);
    }

    /** @param {MessageEvent} event */
    #relay = ({ source, data }) => {
      if (!source || source !== this.#frame?.contentWindow) return;
      if (data?.source === TAG) this.#heardFromGame = true;
      if (data?.source !== "draughts") return;
      this.dispatchEvent(new CustomEvent(`draughts-${data.type}`, { detail: data.detail, bubbles: true, composed: true }));
    };
  }

  customElements.define(TAG, DraughtsGame);
})();
