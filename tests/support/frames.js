// Frames and pixels. Each `watch…` must be called before the page loads.

/** Lets `count` frames go by without the game's counter seeing them. */
export function frames(page, count = 2) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++)
      await new Promise((done) => (window.uncountedFrame ?? requestAnimationFrame)(done));
  }, count);
}

/** Counts in `window.drawing` the frames that the game asks for, and the strokes it paints. */
export function watchDrawing(page) {
  return page.addInitScript(() => {
    const drawing = (window.drawing = { frames: 0, strokes: 0 });
    window.uncountedFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => {
      drawing.frames++;
      return window.uncountedFrame(callback);
    };
    const pen = CanvasRenderingContext2D.prototype;
    for (const name of ["fillRect", "drawImage", "fill", "stroke"]) {
      const paint = pen[name];
      pen[name] = function (...args) {
        drawing.strokes++;
        return paint.apply(this, args);
      };
    }
  });
}

/** What the game asks for and paints while `count` frames go by. Needs `watchDrawing`. */
export async function drawingOver(page, count) {
  await page.evaluate(() => Object.assign(window.drawing, { frames: 0, strokes: 0 }));
  await frames(page, count);
  return page.evaluate(() => window.drawing);
}

/** A fingerprint of what the board's canvas shows on each square, by its number. */
export async function paintedSquares(page) {
  await frames(page);
  return page.evaluate(() => {
    const canvas = document.getElementById("canvas");
    const board = canvas.getBoundingClientRect();
    const scale = canvas.width / board.width;
    const fingerprint = (square) => {
      const { x, y, width } = square.getBoundingClientRect();
      // The edge is left out, since a neighbour's mark may graze it.
      const area = [x - board.x + width / 10, y - board.y + width / 10, width * 0.8, width * 0.8];
      const { data } = canvas.getContext("2d").getImageData(...area.map((length) => length * scale));
      return [square.dataset.square, data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0)];
    };
    return Object.fromEntries([...document.querySelectorAll("[data-square]")].map(fingerprint));
  });
}

/** The squares that look different now from `before`, a result of `paintedSquares`. */
export async function repaintedSince(page, before) {
  const now = await paintedSquares(page);
  return Object.keys(now)
    .filter((square) => now[square] !== before[square])
    .map(Number);
}
