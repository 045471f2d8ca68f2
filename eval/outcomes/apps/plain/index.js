import { api, el } from "./site.js";

const search = document.querySelector("#search");
const results = document.querySelector("#results");

search.addEventListener("input", async () => {
  if (!search.value) {
    results.replaceChildren();
    return;
  }
  const books = await api(`books?q=${search.value}`);
  results.replaceChildren(...books.map((book) => el("li", {}, `${book.title} by ${book.author}`)));
});

function card(book) {
  return el(
    "li",
    { className: "card" },
    el("div", { className: "cover" }),
    el("h3", {}, book.title),
    el("p", { className: "muted" }, book.author),
  );
}

const books = await api("books");
for (const shelf of document.querySelectorAll(".shelf")) {
  shelf.append(...books.filter((book) => book.shelf === shelf.dataset.shelf).map(card));
}
