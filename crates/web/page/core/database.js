// IndexedDB, for what is too large for the browser's plain storage.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<unknown>} settles once the changes to it are stored, or have failed
 */
export const completionOf = ({ transaction }) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/**
 * @param {string} name of a database
 * @param {string} store its only one, whose things each have an `id`
 */
export async function openStore(name, store) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath: "id" });
  const database = await resultOf(opening);
  const transaction = database.transaction(store, "readwrite");
  // It closes once the transaction is over.
  database.close();
  return transaction.objectStore(store);
}
