// A tap that was queued behind another is answered straight after it, so the first one's error is put back.
let refusals = [];
document.addEventListener("live:before", () => {
  refusals = [...document.querySelectorAll("#flash .error")].map((notice) => notice.cloneNode(true));
});

// After a button is pressed in place: show a refusal, or keep the keyboard at the next question.
document.addEventListener("live:after", ({ detail }) => {
  if (!detail.sent) return;
  if (detail.waited) document.querySelector("#flash")?.prepend(...refusals);
  const refusal = document.querySelector("#flash .error");
  if (refusal) return refusal.scrollIntoView({ block: "center" });
  if (document.activeElement !== document.body) return;
  const next = document.querySelector(".whose");
  next?.focus({ preventScroll: true });
  const card = next?.closest(".card");
  if (card?.getBoundingClientRect().top < 0) card.scrollIntoView();
});

// What is typed outlives a refresh that takes its field away, and a visit to another table or page.
const FIELDS = "#console :is(textarea, input[name=name])[id]";
const draftKey = (field) => `draft ${location.pathname} ${field.id}`;

function restoreDrafts() {
  for (const field of document.querySelectorAll(FIELDS)) field.value ||= sessionStorage.getItem(draftKey(field)) ?? "";
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(FIELDS)) sessionStorage.setItem(draftKey(target), target.value);
});
// A form is reset once it has been sent.
document.addEventListener("reset", ({ target }) => {
  for (const field of target.querySelectorAll("[id]")) sessionStorage.removeItem(draftKey(field));
});
document.addEventListener("live:after", restoreDrafts);
restoreDrafts();
