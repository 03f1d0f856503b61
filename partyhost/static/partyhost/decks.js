// The editor of a deck or dice table: previews as she types, and buttons that leave the page in place.
"use strict";

(() => {
  const PAUSE_MS = 250;
  const RETRY_MS = 4000;
  const editor = () => document.getElementById("editor");
  const changed = new Set(); // the rows whose previews are out of date
  let timer, request, leaving;

  async function post(url, body, signal) {
    const response = await fetch(url, { method: "POST", body, signal });
    if (!response.ok || response.redirected) throw new Error(response.status);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  function stopPreview() {
    clearTimeout(timer);
    request?.abort();
  }

  async function preview() {
    const body = new URLSearchParams(new FormData(editor()));
    for (const place of changed) body.append("changed", place);
    const { signal } = (request = new AbortController());
    try {
      const parts = await post(editor().dataset.preview, body, signal);
      if (signal.aborted) return;
      for (const part of [...parts.body.children]) document.getElementById(part.id)?.replaceChildren(...part.childNodes);
      changed.clear();
    } catch {
      if (signal.aborted) return;
      timer = setTimeout(preview, RETRY_MS);
    }
    document.getElementById("offline").hidden = !changed.size;
  }

  document.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-place]");
    if (!row) return;
    if (target.dataset.longest) {
      const length = [...target.value.trim().replace(/\s+/g, " ")].length;
      row.querySelector("[data-length]").textContent = length;
      row.querySelector(".help").classList.toggle("over", length > target.dataset.longest);
    }
    // The preview now says what is still wrong.
    const field = target.closest(".field");
    field.querySelector(".field-error")?.remove();
    field.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    leaving = false;
    changed.add(row.dataset.place);
    stopPreview();
    timer = setTimeout(preview, PAUSE_MS);
  });

  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (form !== editor()) return;
    stopPreview();
    if (submitter?.name !== "act" || submitter.value === "save") return void (leaving = true);
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form));
    body.append("act", submitter.value);
    const place = submitter.closest("[data-place]")?.dataset.place;
    form.inert = true; // What was typed now would not be in the page that comes back.
    try {
      const page = await post(form.getAttribute("action"), body);
      form.replaceWith(page.getElementById("editor"));
      changed.clear();
      const wanted = ["[data-errors]", "[data-note]", "[autofocus]", `#gist-${place}`, `#${submitter.id || "add"}`];
      const next = wanted.map((selector) => editor().querySelector(selector)).find(Boolean);
      next?.focus();
      next?.closest("details")?.scrollIntoView({ block: "nearest" });
    } catch {
      form.inert = false;
      form.removeAttribute("aria-busy");
      document.getElementById("offline").hidden = false;
    }
  });

  // A phone may close the page without asking, so the last keystrokes go to the draft as it is hidden.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || leaving || !changed.size) return;
    navigator.sendBeacon(editor().dataset.preview, new URLSearchParams(new FormData(editor())));
  });

  addEventListener("beforeunload", (event) => {
    if (!leaving && (changed.size || document.querySelector("[data-unsaved]"))) event.preventDefault();
  });
})();
