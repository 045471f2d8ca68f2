import { api, el } from "./site.js";

const list = document.querySelector("#events");
const events = await api("events");
let month = "";

// An all-day event has a `date`. The others are streamed, and have a `start` and an `end`.
for (const event of events) {
  const when = new Date(event.date ?? event.start);
  const heading = when.toLocaleDateString("en-GB", { month: "long", year: "numeric" });
  if (heading !== month) list.append(el("h2", {}, heading));
  month = heading;

  let text = when.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  if (event.start) text += `, ${when.toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
  if (when.toISOString().slice(0, 10) === new Date().toISOString().slice(0, 10)) text += " (today)";

  list.append(
    el(
      "article",
      { className: "event" },
      el("h3", {}, event.title),
      el("span", { className: "kind muted" }, event.date ? "All day" : "Online"),
      el("p", {}, text),
      el("p", {}, `Host ${event.host} ${event.seats} seats`),
      el("p", { className: "muted" }, event.about),
    ),
  );
}
