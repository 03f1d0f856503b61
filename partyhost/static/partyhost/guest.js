// Brings a new question to the guest's notice, wherever on the page or in their tabs they are.
const title = document.title;
let asked = document.querySelector("[data-question]")?.id;

function notice(event) {
  const question = document.querySelector("[data-question]");
  document.title = question ? `${question.dataset.question} · ${title}` : title;
  const isNew = question && question.id !== asked;
  const isTyping = document.activeElement?.matches("input, textarea, select");
  asked = question?.id;
  if (isNew && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  if (isNew && !isTyping) question.querySelector("h2").focus({ preventScroll: true });
  if ((isNew && !isTyping) || (event?.detail.sent && document.getElementById("playing"))) scrollTo(0, 0);
}

document.addEventListener("live:after", notice);
notice();
