// Large results that can be computed again, so any failure here just means "not kept".

const BLOB_STORE = "blobs";
// Safari sometimes never answers a request to open a database.
const BLOB_PATIENCE_MS = 4000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, BLOB_PATIENCE_MS, new Error("Storage did not answer."));
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
async function withBlobStore(mode, use) {
  const opening = indexedDB.open("draughts", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(BLOB_STORE);
  const database = await answerTo(opening);
  try {
    return await answerTo(use(database.transaction(BLOB_STORE, mode).objectStore(BLOB_STORE)));
  } finally {
    database.close();
  }
}

/** @type {import("./host.js").Host["recall"]} */
export async function recallBlob(name) {
  const found = await withBlobStore("readonly", (store) => store.get(name)).catch(() => null);
  return found instanceof Uint8Array ? found : null;
}

/** @type {import("./host.js").Host["keep"]} */
export function keepBlob(name, bytes) {
  // The bytes may be a view of wasm memory, which is valid only during this call.
  const copy = bytes.slice();
  withBlobStore("readwrite", (store) => store.put(copy, name)).catch(() => {});
}
