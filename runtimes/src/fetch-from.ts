/** A `fetch` that answers from files in memory, by their names. Both runtimes insist on fetching their own. */
export function fetchFrom(files: Record<string, BodyInit>): typeof fetch {
  const headers = { "content-type": "application/wasm" };
  return async (url) => new Response(files[String(url).replace(/.*\//, "")], { headers });
}
