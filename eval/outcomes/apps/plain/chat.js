import { api, el } from "./site.js";

const log = document.querySelector(".log");
const form = document.querySelector("#ask");
const message = document.querySelector("#message");

async function refresh() {
  const messages = await api("messages");
  log.replaceChildren(...messages.map(({ text }) => el("p", {}, text)));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = message.value;
  message.value = "";
  await api("messages", "POST", { text });
  await refresh();
});

refresh();
setInterval(refresh, 5000);
