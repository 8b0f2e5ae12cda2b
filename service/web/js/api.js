// The public API, which is all that these pages know of the server.

import { apiKey } from "./wallet.js";

export class Problem extends Error {
  name = "Problem";

  constructor({ detail, status = 0, code = "", errors = [] }) {
    super(
      errors.length
        ? errors
            .slice(0, 4)
            .map((fault) => fault.message)
            .join(" ")
        : detail,
    );
    Object.assign(this, { status, code, errors });
  }
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** `as` is the key or token to send, or null for none. A `body` is data, text or a file. */
export async function send(
  method,
  path,
  { as = apiKey(), body, query = {}, headers = {}, signal } = {},
) {
  const raw = typeof body === "string" || body instanceof Blob;
  const request = {
    method,
    signal,
    body: raw ? body : JSON.stringify(body),
    headers: { ...headers },
  };
  if (as) request.headers.Authorization = `Bearer ${as}`;
  if (body instanceof Blob) request.headers["Content-Type"] = "application/octet-stream";
  // With this, a POST whose answer is lost can be sent again without being done twice.
  if (method === "POST")
    request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const search = String(
    new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)),
  );
  const attempt = () => fetch(`/v1${path}${search && "?"}${search}`, request);
  const response = await attempt()
    .catch((error) => (signal?.aborted ? Promise.reject(error) : pause(1).then(attempt)))
    .catch((error) => {
      throw signal?.aborted
        ? error
        : new Problem({ detail: "The server cannot be reached. Is it still running?" });
    });
  if (response.ok || response.status === 304) return response;
  const { status } = response;
  throw new Problem(
    await response.json().catch(() => ({ status, detail: `The server answered ${status}.` })),
  );
}

export const get = async (path, options) => (await send("GET", path, options)).json();
export const post = async (path, body, options) =>
  (await send("POST", path, { ...options, body })).json();
export const patch = async (path, body, options) =>
  (await send("PATCH", path, { ...options, body })).json();
export const put = async (path, body, options) =>
  (await send("PUT", path, { ...options, body })).json();

/** The items of every page of a list. */
export async function every(path, options = {}) {
  let items = [];
  let cursor = null;
  do {
    const page = await get(path, { ...options, query: { limit: 10000, ...options.query, cursor } });
    items = items.concat(page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}

/** Yields a resource now and at each change, and waits out a server that is away. */
export async function* changes(path, options) {
  let etag = null;
  while (true) {
    const waiting = etag && { query: { wait: 30 }, headers: { "If-None-Match": etag } };
    const response = await send("GET", path, { ...options, ...waiting }).catch((error) => {
      if (!etag || error.name !== "Problem" || (error.status > 0 && error.status < 500))
        throw error;
    });
    if (response?.status === 200) {
      etag = response.headers.get("ETag");
      yield await response.json();
    }
    if (!response || response.headers.has("Retry-After")) await pause(2);
  }
}

/** Starts a job and gives its result's path once it has finished. The signal cancels it. */
export async function runJob(path, body, onProgress, signal) {
  const { id } = await post(path, body);
  try {
    for await (const job of changes(`/jobs/${id}`, { signal })) {
      onProgress(job);
      if (job.status === "finished") return `/jobs/${id}/result`;
      if (job.ended_at) throw new Problem({ detail: job.error ?? `The job was ${job.status}.` });
    }
  } catch (error) {
    if (signal?.aborted) await send("DELETE", `/jobs/${id}`);
    throw error;
  }
}
