"use strict";

// A search box that narrows a long list. What is ticked stays in sight.
for (const box of document.querySelectorAll("[data-finds]")) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const rows = [...document.getElementById(box.dataset.finds).children].map((row) => [row, plain(row.textContent)]);
  box.hidden = false;
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  box.addEventListener("input", () => {
    const wanted = plain(box.value);
    for (const [row, words] of rows) row.hidden = !words.includes(wanted) && !row.querySelector(":checked");
  });
}

// A half-filled form outlasts the press of a button in another.
for (const form of document.querySelectorAll("form[data-remembers]")) {
  const key = `unsent ${location.pathname}`;
  const kept = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  if (kept) {
    const values = new URLSearchParams(kept);
    for (const select of form.querySelectorAll("select")) select.value = values.get(select.name);
    for (const box of form.querySelectorAll("[type=checkbox]")) box.checked = values.getAll(box.name).includes(box.value);
  }
  document.addEventListener("submit", ({ target }) => {
    if (target !== form) sessionStorage.setItem(key, new URLSearchParams(new FormData(form)));
  });
}
