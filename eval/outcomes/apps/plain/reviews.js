import { api, el } from "./site.js";

const list = document.querySelector(".reviews");

function item(review) {
  return el("li", {}, el("img", { src: review.photo, alt: "The reader's photo" }), el("p", {}, review.text));
}

// There is at most one notice, and it is one short line.
api("notices").then(([notice]) => {
  if (notice) list.before(el("p", { className: "notice" }, notice.text));
});

// Newest first. People post new ones all day.
const reviews = await api("reviews?offset=0&limit=10");
list.append(...reviews.map(item));
