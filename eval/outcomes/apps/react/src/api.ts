export type Issue = { id: number; title: string; status: "open" | "closed"; starred: boolean };
export type Comment = { id: number; issue: number; text: string };
export type Goal = { id: number; title: string };

/** Call the API. Rejects if the request fails. */
export async function api<T>(path: string, method = "GET", body?: unknown): Promise<T> {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path} failed with ${response.status}`);
  return response.json();
}
