// Brings a new question, or the answer to a form, to the guest's notice, wherever on the page or in their tabs they are.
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
  if (isNew && !isTyping) scrollTo(0, 0);
  if (event?.detail.sent) showOutcome(event.detail.sent);
}

// A form is sent in place so that the others keep what is typed in them, and its answer may be off the screen.
function showOutcome(form) {
  const refusal = form.isConnected && form.querySelector("[data-errors]");
  if (refusal) return refusal.focus();
  if (form.matches("[data-stay]")) return;
  if (form.closest("[data-stay]")) return document.querySelector(".notices .error")?.scrollIntoView({ block: "center" });
  form.closest("details")?.removeAttribute("open");
  if (document.getElementById("playing")) scrollTo(0, 0);
  else document.querySelector(".notices .notice")?.scrollIntoView({ block: "center" });
}

document.addEventListener("live:after", notice);
notice();
