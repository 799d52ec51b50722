// Checks of the layout. Each runs in the page, and returns a sentence for every fault that it finds.

/** Scrolling, clipped text, small buttons and overlaps. With `mayScroll`, the game may scroll downwards. */
export function layoutFaults({ mayScroll = false } = {}) {
  const SLACK = 1;
  const faults = [];
  const game = document.getElementById("game");
  const layer = document.querySelector("dialog[open]") ?? game;
  const box = (thing) => thing.getBoundingClientRect();
  const name = (element) => `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const lineage = (element) => (element ? [element, ...(element.open ? [] : lineage(element.parentElement))] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    box(element).height > 0 &&
    lineage(element).every((each) => getComputedStyle(each).clipPath === "none");
  const shown = (selector) => [...layer.querySelectorAll(selector)].filter(isShown);

  for (const element of [document.documentElement, game, ...shown(".start, .dialog-body")]) {
    const scrollsDown = (mayScroll && element !== document.documentElement) || element.matches(".dialog-body");
    if (element.scrollWidth > element.clientWidth + SLACK)
      faults.push(`${element.className || element.localName} is too wide`);
    if (element.scrollHeight > element.clientHeight + SLACK && !scrollsDown) {
      faults.push(`${element.className || element.localName} is too tall`);
    }
  }

  const isOwnBar = (bar, element) => bar.matches(".seat") && element.closest(".who");

  /** Whether `rect` pokes out of a button or of something that clips it, with no scrolling to reach it. */
  const isClipped = (rect, element) =>
    [
      ["overflowX", "left", "right", innerWidth],
      ["overflowY", "top", "bottom", innerHeight],
    ].some(([axis, from, to, screen]) => {
      // A font's line box is taller than its ink.
      const slack = SLACK + (axis === "overflowY" && rect.isText ? rect.height / 8 : 0);
      for (const each of lineage(element)) {
        const overflow = getComputedStyle(each)[axis];
        if (overflow === "auto" || overflow === "scroll") return false;
        const confines = overflow !== "visible" || each.matches("button, .bubble") || isOwnBar(each, element);
        if (confines && (rect[from] < box(each)[from] - slack || rect[to] > box(each)[to] + slack)) return true;
      }
      return rect[from] < -slack || rect[to] > screen + slack;
    });

  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const range = new Range();
    range.setStart(texts.currentNode, 0);
    range.setEnd(texts.currentNode, data.trimEnd().length);
    const lines = [...range.getClientRects()].map((line) => ({ ...line.toJSON(), isText: true }));
    if (lines.some((line) => isClipped(line, parentElement))) faults.push(`the text ${name(parentElement)} is clipped`);
  }

  const controls = shown("button, a");
  if (controls.length === 0) faults.push("no control is shown");
  for (const control of controls) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9)
      faults.push(`${name(control)} is only ${Math.round(width)}×${Math.round(height)}`);
  }

  const parts = shown(
    "button, a, #board, .bubble:not([data-mood='silent']), .seat, .counters, .graph, .tagline, .side, .hero .name span",
  ).filter((part) => !part.closest(".moves"));
  /** What a dialog has scrolled out of sight lies over nothing. */
  const seen = (part) => {
    const [own, body] = [box(part), box(part.closest(".dialog-body") ?? part)];
    return { left: own.left, right: own.right, top: Math.max(own.top, body.top), bottom: Math.min(own.bottom, body.bottom) };
  };
  const overlap = ([a, b]) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  // A long message covers a player's bar and counts by design, so that it moves nothing.
  const coversBar = (a, b) => a.closest(".seat, .counters") && b.closest(".bubble");
  for (const [index, a] of parts.entries()) {
    if (isClipped(box(a), a.parentElement)) faults.push(`${name(a)} is clipped`);
    for (const b of parts.slice(index + 1)) {
      const scrollTogether = a.closest(".dialog-body")?.contains(b);
      if (!a.contains(b) && !coversBar(a, b) && overlap([a, b].map(scrollTogether ? box : seen)))
        faults.push(`${a.id || name(a)} overlaps ${name(b)}`);
    }
  }
  return faults;
}

/** Blurred canvases, and squares whose element is not exactly over their paint. */
export function canvasFaults() {
  const faults = [];
  for (const canvas of document.querySelectorAll("canvas")) {
    const { width, height } = canvas.getBoundingClientRect();
    const fits = (pixels, length) => Math.abs(pixels - Math.min(4096, length * devicePixelRatio)) <= 1;
    if (width > 0 && !(fits(canvas.width, width) && fits(canvas.height, height))) {
      faults.push(
        `canvas.${canvas.id || canvas.className} has ${canvas.width} pixels for ${Math.round(width * devicePixelRatio)}`,
      );
    }
  }
  const canvas = document.getElementById("canvas");
  const squares = document.querySelectorAll("[data-square]");
  if (!canvas || squares.length === 0) return [...faults, "no board is shown"];
  const board = canvas.getBoundingClientRect();
  const scale = canvas.width / board.width;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const colourAt = (x, y) =>
    pixels[Math.floor((y - board.y) * scale) * canvas.width + Math.floor((x - board.x) * scale)];
  const isOnBoard = (x, y) => x > board.left && x < board.right && y > board.top && y < board.bottom;
  const light = colourAt(board.x + 5, board.y + 5);
  for (const square of squares) {
    const { x, y, width, height } = square.getBoundingClientRect();
    // Just inside the middle of each edge the paint is dark, and just outside it is light.
    const edgeFits = ([across, down]) => {
      const point = (reach) => [
        x + width / 2 + across * (width / 2 + reach),
        y + height / 2 + down * (height / 2 + reach),
      ];
      return colourAt(...point(-1.5)) !== light && (!isOnBoard(...point(1.5)) || colourAt(...point(1.5)) === light);
    };
    if (
      ![
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].every(edgeFits)
    )
      faults.push(`square ${square.dataset.square} is off its paint`);
  }
  return faults;
}
