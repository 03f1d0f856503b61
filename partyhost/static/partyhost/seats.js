// The Seats tab has several forms. What is chosen under "How it starts" is saved before another is sent, or a link followed.
const how = document.getElementById("how");
let isEdited = false;

how?.addEventListener("input", () => (isEdited = true));

async function saveThen(event, goOn) {
  event.preventDefault();
  if (!how.reportValidity()) return;
  isEdited = false;
  const options = { method: "POST", body: new URLSearchParams(new FormData(how)), redirect: "manual" };
  const response = await fetch(how.action, options).catch(() => null);
  // Sent again in the ordinary way, a refused form comes back with the reason.
  if (response?.type === "opaqueredirect") goOn();
  else how.submit();
}

document.querySelector("main").addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (!isEdited || target === how) return;
  saveThen(event, () => {
    submitter?.removeAttribute("data-confirm"); // The host has already confirmed.
    target.requestSubmit(submitter);
  });
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (isEdited && link && !event.ctrlKey && !event.metaKey) saveThen(event, () => link.click());
});
