// When the page may fetch what nobody has asked for yet.

/**
 * @param {() => void} start
 * @param {number} quietMs how long what the player asks for at once has the line to itself
 */
export function whenIdle(start, quietMs) {
  // Safari has no idle callback.
  setTimeout(() => ("requestIdleCallback" in window ? requestIdleCallback(() => start(), { timeout: quietMs }) : start()), quietMs);
}

export function savesData() {
  return /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData;
}
