// Shows a guest any text that they had typed and not saved, when a live update takes its field away.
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
