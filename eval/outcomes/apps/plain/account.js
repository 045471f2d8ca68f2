import { api, el } from "./site.js";

const body = document.querySelector(".loans tbody");
const filter = document.querySelector("#filter");
const day = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC" });
const loans = await api("loans");

function row(loan) {
  const box = el("input", { type: "checkbox", value: loan.id });
  box.setAttribute("aria-label", loan.title);
  const cells = [box, loan.title, loan.author, day.format(new Date(loan.due)), `£${loan.fine.toFixed(2)}`];
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}

body.append(...loans.map(row));

filter.addEventListener("input", () => {
  for (const tr of body.rows) tr.hidden = !tr.textContent.toLowerCase().includes(filter.value.toLowerCase());
});

document.querySelector("#renew").addEventListener("click", async () => {
  const boxes = [...body.querySelectorAll("input:checked")];
  await Promise.all(boxes.map((box) => api(`loans/${box.value}`, "PATCH", { renewed: true })));
  document.querySelector("#renewed").textContent = `Renewed ${boxes.length}.`;
});

for (const chip of document.querySelectorAll(".chip")) {
  chip.addEventListener("click", () => {
    chip.setAttribute("aria-pressed", chip.getAttribute("aria-pressed") !== "true");
  });
}
