// What every page may use. Each page also works without it.
//   <form data-confirm="Sure?"> or <button data-confirm="Sure?">   asks before sending
//   <form data-repeatable>                       may be sent again at once, as a download is
//   <button data-copy="text" data-copied="Copied">   copies the text
//   <time datetime="..." data-format="datetime|date|time">   is shown in the reader's time zone
//   <button data-print>                          prints the page
//   <input type="file" data-most-bytes="9" data-too-large="Why">   refuses a larger file before it is sent
"use strict";

(() => {
  const BUSY_MS = 8000;
  const DAY = { weekday: "short", month: "short", day: "numeric" };
  const HOUR = { hour: "numeric", minute: "2-digit" };
  const FORMATS = { datetime: { ...DAY, ...HOUR, timeZoneName: "short" }, date: DAY, time: HOUR };

  // This listens in the capture phase so that it runs before htmx does.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
    if (form.getAttribute("aria-busy") === "true" || (question && !confirm(question))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method") !== "post" || "repeatable" in form.dataset) return;
    form.setAttribute("aria-busy", "true");
    setTimeout(() => form.removeAttribute("aria-busy"), BUSY_MS);
  });

  addEventListener("pageshow", () => {
    for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
  });

  function judgeFile(input, tooLarge) {
    if (tooLarge) input.value = "";
    input.nextElementSibling.textContent = tooLarge ? input.dataset.tooLarge : "";
  }

  document.addEventListener("change", ({ target }) => {
    if (target.matches("[data-most-bytes]")) judgeFile(target, target.files[0]?.size > target.dataset.mostBytes);
  });

  // The server, or a proxy with a lower limit, has refused a form that was sent in place.
  document.addEventListener("too-large", ({ target }) => {
    const input = target.querySelector("[data-most-bytes]");
    judgeFile(input, true);
    input.focus();
  });

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Browsers keep the clipboard API from plain HTTP, which is how a party on the home Wi-Fi is served.
      const box = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden", readOnly: true });
      const focused = document.activeElement;
      focused.after(box);
      box.select();
      const copied = document.execCommand("copy");
      box.remove();
      focused.focus();
      return copied;
    }
  }

  document.addEventListener("click", async (event) => {
    if (event.target.closest("[data-print]")) print();
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const label = (button.dataset.label ??= button.textContent);
    if (!(await copy(button.dataset.copy))) return void prompt(label.trim(), button.dataset.copy);
    const announcer = document.getElementById("announcer");
    button.textContent = announcer.textContent = button.dataset.copied ?? announcer.dataset.copied;
    setTimeout(() => {
      button.textContent = label;
      announcer.textContent = "";
    }, 2000);
  });

  // The page's language, as it is written in the reader's region if the browser says which.
  function locale() {
    const language = document.documentElement.lang;
    return navigator.languages.find((tag) => tag.split("-")[0] === language) ?? (language || undefined);
  }

  function localiseTimes() {
    for (const time of document.querySelectorAll("time[datetime*='T']:not([data-local])")) {
      const moment = new Date(time.dateTime);
      const format = FORMATS[time.dataset.format ?? "datetime"];
      if (!format || isNaN(moment)) continue;
      time.dataset.local = "";
      time.textContent = moment.toLocaleString(locale(), format);
    }
  }

  localiseTimes();
  // A live update keeps a <time> in place, but puts back the server's words and takes off the mark.
  const watched = { childList: true, subtree: true, attributeFilter: ["data-local"] };
  new MutationObserver(localiseTimes).observe(document.body, watched);
  document.querySelector("[data-errors]")?.focus();
})();

// A [data-remember] field keeps what is typed in it while another of the page's forms is sent.
for (const field of document.querySelectorAll("[data-remember]")) {
  // What was typed over one saved value is not put over a newer one.
  const key = `${location.pathname}#${field.id} ${field.defaultValue}`;
  if (field.value === field.defaultValue) field.value = sessionStorage.getItem(key) || field.value;
  field.addEventListener("input", () => sessionStorage.setItem(key, field.value));
  field.form.addEventListener("submit", () => sessionStorage.removeItem(key));
}
