// Keeps a guest list and the host's corrections to it ("mends") in this tab, since the server stores nothing
// until the host confirms.
"use strict";

(() => {
  const form = document.getElementById("mends");
  const address = form?.dataset.import ?? location.pathname;

  function stored(name) {
    return JSON.parse(sessionStorage.getItem(`${address} ${name}`));
  }

  function store(name, value) {
    sessionStorage.setItem(`${address} ${name}`, JSON.stringify(value));
  }

  function keepPastedText() {
    const text = document.querySelector("[name=text]");
    const returned = performance.getEntriesByType("navigation")[0].type !== "navigate";
    if (returned) text.value ||= stored("text") ?? "";
    store("text", text.value);
    text.addEventListener("input", () => store("text", text.value));
  }

  function previewAgain(source) {
    const again = Object.assign(document.createElement("form"), { method: "post", action: address, hidden: true });
    again.append(document.querySelector("[name=csrfmiddlewaretoken]").cloneNode());
    for (const [name, value] of source) again.append(Object.assign(document.createElement("input"), { name, value }));
    document.body.append(again);
    again.submit();
  }

  // A browser will not show the answer to a POST again, so Back, Forward and Reload ask for it afresh.
  function rememberSource() {
    const source = [...form.querySelectorAll("[data-source] input")].map((input) => [input.name, input.value]);
    if (source.length) history.replaceState({ source }, "", `${address}?preview`);
  }

  function digest(text) {
    let hash = 0;
    for (let place = 0; place < text.length; place++) hash = (Math.imul(hash, 31) + text.charCodeAt(place)) | 0;
    return hash;
  }

  // A mend is kept under two keys. One is its guest's place in this list, which survives another choice of
  // columns. The other is the row as it was read, which survives an edit elsewhere in the list.
  function keepMends() {
    const mends = stored("mends") ?? {};
    const controls = new Map();
    const seen = {};
    const content = form.elements.content?.value;
    const list = digest(content ?? "");
    const keys = (place, asRead) => (content ? [`${list} ${place}`, asRead] : [asRead]);
    for (const row of form.querySelectorAll("[data-origin]")) {
      const origin = row.dataset.origin;
      seen[origin] = (seen[origin] ?? 0) + 1;
      for (const control of row.querySelectorAll("input:not([type=hidden]), select")) {
        const field = control.name.split("-")[1];
        controls.set(control, keys(`${row.dataset.place} ${field}`, `${origin} ${seen[origin]} ${field}`));
      }
    }
    // Consent that the host ticked for one list's guests must not carry over to another list.
    const everyone = Object.keys(seen).map((origin) => origin.slice(0, 6)).join("");
    controls.set(form.elements.consented, keys("consented", `consented ${everyone}`));

    const property = (control) => (control.type === "checkbox" ? "checked" : "value");
    const set = (control, value) => {
      control[property(control)] = value;
      const shown = control.closest("li")?.querySelector(`[data-shows="${control.name.split("-")[1]}"]`);
      if (shown) shown.textContent = control.selectedOptions?.[0]?.text ?? value;
    };
    const restored = new Map();
    for (const [control, own] of controls) {
      const key = own.find((each) => each in mends);
      if (key && mends[key] !== control[property(control)]) {
        restored.set(control, control[property(control)]);
        set(control, mends[key]);
        for (const each of own) mends[each] = mends[key];
      }
    }
    store("mends", mends);
    form.addEventListener("input", ({ target }) => {
      set(target, target[property(target)]);
      for (const key of controls.get(target)) mends[key] = target[property(target)];
      store("mends", mends);
    });

    const notice = document.getElementById("restored");
    notice.hidden = !restored.size;
    notice.querySelector("button").addEventListener("click", () => {
      for (const [control, value] of restored) {
        set(control, value);
        for (const key of controls.get(control)) delete mends[key];
      }
      store("mends", mends);
      notice.hidden = true;
    });
  }

  if (form) {
    rememberSource();
    keepMends();
  } else if (history.state?.source) previewAgain(history.state.source);
  else keepPastedText();
})();
