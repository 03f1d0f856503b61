// Sets a new party's time zone to the browser's. The server goes from there to the country and currency.
"use strict";

(() => {
  const select = document.getElementById("id_timezone");
  const show = () => (document.getElementById("zone-chosen").textContent = select.selectedOptions[0].text);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ("guessZone" in select.form.dataset && [...select.options].some((option) => option.value === here)) {
    select.value = here;
  }
  select.addEventListener("change", show);
  show();
})();

// Shows only the options of the game that is picked.
(() => {
  const show = () => {
    const picked = document.querySelector('[name="game"]:checked')?.value;
    for (const options of document.querySelectorAll("[data-game]")) options.hidden = options.dataset.game !== picked;
  };
  document.addEventListener("change", show);
  window.addEventListener("pageshow", show);
  show();
})();
