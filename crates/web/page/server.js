// Requests to the server, beside the table's socket.

/** The page's language, or a locale for the server to pick one by. */
export const language = () => localStorage.getItem("language") ?? navigator.language;

/**
 * Throws an Error whose message is fit to show, or a TypeError if the server cannot be reached.
 * @template T
 * @param {string} route
 * @param {object | Blob} [body] makes it a POST
 * @param {Record<string, string>} [parameters]
 * @returns {Promise<T>}
 */
export async function ask(route, body, parameters = {}) {
  const owner = localStorage.getItem("owner");
  const response = await fetch(`api/${route}?${new URLSearchParams({ lang: language(), ...parameters })}`, {
    method: body ? "POST" : "GET",
    headers: owner ? { Authorization: `Bearer ${owner}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
