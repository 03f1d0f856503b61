// After a button is pressed in place: show a refusal, or keep the keyboard at the next question.
document.addEventListener("live:after", ({ detail }) => {
  if (!detail.sent) return;
  const refusal = document.querySelector("#flash .error");
  if (refusal) return refusal.scrollIntoView({ block: "center" });
  if (document.activeElement !== document.body) return;
  const next = document.querySelector(".whose");
  next?.focus({ preventScroll: true });
  const card = next?.closest(".card");
  if (card?.getBoundingClientRect().top < 0) card.scrollIntoView();
});
