// Writes the game's events under it.
const gameElement = document.querySelector("draughts-game");
const caption = document.querySelector("output");

gameElement?.addEventListener("draughts-start", (event) => {
  const { variant, resumed } = /** @type {CustomEvent} */ (event).detail;
  const name = variant === "english" ? "5 vs 10" : "International draughts";
  caption?.replaceChildren(`A game of ${name} has ${resumed ? "resumed" : "started"}.`);
});

gameElement?.addEventListener("draughts-end", (event) => {
  const { variant, result } = /** @type {CustomEvent} */ (event).detail;
  const [first, second] = variant === "english" ? ["The Fives", "The Tens"] : ["White", "Black"];
  caption?.replaceChildren(result === "draw" ? "The game was drawn." : `${result === "first" ? first : second} won.`);
});
