// Keeps what a guest has typed or sent from being dropped unseen by the live part of their page.
const box = document.getElementById("unsaved");
let typed = [];

document.addEventListener("live:before", ({ target }) => {
  typed = [...target.querySelectorAll("input[type=text], input:not([type]), textarea")]
    .filter((field) => field.value.trim() && field.value !== field.defaultValue)
    .map((field) => ({ field, text: field.value, label: field.labels[0]?.textContent ?? "" }));
});

// A form can go while it is being filled in, as when the game ends or a housemate marks the parcel as sent.
document.addEventListener("live:after", () => {
  for (const { field, text, label } of typed) {
    if (field.isConnected && field.value === text) continue;
    const [term, words] = [document.createElement("dt"), document.createElement("dd")];
    [term.textContent, words.textContent, words.className] = [label, text, "lines"];
    box.querySelector("dl").append(term, words);
    box.hidden = false;
  }
});

box.querySelector("button").addEventListener("click", () => {
  box.querySelector("dl").replaceChildren();
  box.hidden = true;
});

// One form is sent at a time, and a photo can take minutes. Any other that is sent meanwhile waits its turn.
const waiting = new Map();
const busyForm = () => document.querySelector("form[aria-busy]");

document.addEventListener(
  "submit",
  ({ target, submitter }) => {
    if (target.matches("[data-in-place]") && busyForm() && busyForm() !== target) {
      waiting.set(target, { submitter, as: purposeOf(target, submitter) });
    }
  },
  { capture: true },
);

// A redrawn form may be for another question or parcel, which the guest has not answered.
function purposeOf(form, submitter) {
  const hidden = [...form.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken], [name=drawn])")];
  return JSON.stringify([form.getAttribute("action"), submitter?.value, ...hidden.map((field) => field.value)]);
}

new MutationObserver(() => {
  for (const [form, { submitter, as }] of waiting) {
    if (busyForm()) return;
    waiting.delete(form);
    const isWhole = form.isConnected && (!submitter || submitter.form === form);
    if (isWhole && purposeOf(form, submitter) === as) form.requestSubmit(submitter);
  }
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
