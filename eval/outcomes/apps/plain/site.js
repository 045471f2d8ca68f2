/** Call the API. Returns the parsed reply. */
export async function api(path, method = "GET", body = undefined) {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** Make an element: el("p", {className: "note"}, "Text"). */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

for (const link of document.querySelectorAll(".masthead nav a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}
