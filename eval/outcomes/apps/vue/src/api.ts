export type Guest = { id: number; name: string; photo: string; tags: string[]; notes: string };
export type Booking = {
  id: number;
  guest: string;
  room: number;
  kind: string;
  arrives: string;
  nights: number;
  paid: boolean;
};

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
