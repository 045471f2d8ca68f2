import { api } from "./site.js";

const form = document.querySelector("#join");
const outcome = document.querySelector("#outcome");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const member = Object.fromEntries(new FormData(form));
  await api("members", "POST", member);
  form.reset();
  outcome.textContent = "Welcome to the library!";
});
