// Makes gifts travel between seats when a live part of the page changes, and fits names to their seats.
const TRAVEL_MS = 900;
const SMALLEST_SCALE = 0.45;
const CRAMPED = 0.75;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let before = new Map();

function gifts() {
  const shown = [...document.querySelectorAll("[data-gift]")].filter((gift) => gift.offsetParent);
  return new Map(
    shown.map((gift) => {
      const { x, y, width, height } = gift.getBoundingClientRect();
      const at = { x: x + width / 2, y: y + height / 2 };
      return [gift.dataset.gift, { gift, at, holder: gift.dataset.holder, wrapped: "wrapped" in gift.dataset }];
    }),
  );
}

function travel() {
  for (const [tag, { gift, at, holder, wrapped }] of gifts()) {
    const was = before.get(tag);
    if (was && was.holder !== holder) {
      const [x, y] = [was.at.x - at.x, was.at.y - at.y];
      gift.animate(
        [
          { transform: `translate(${x}px, ${y}px)`, zIndex: 5 },
          { transform: `translate(${x / 2}px, ${y / 2 - 30}px) scale(1.45) rotate(-10deg)` },
          { transform: "none", zIndex: 5 },
        ],
        { id: "travel", duration: TRAVEL_MS, easing: "ease-in-out" },
      );
    } else if (!was || was.wrapped !== wrapped) {
      gift.animate({ scale: [0.2, 1.5, 1], rotate: ["-20deg", "10deg", "0deg"] }, TRAVEL_MS * 0.7);
    }
  }
}

// A name shrinks until its longest word fits its seat. Only one that would get too small to read is broken.
function fitWords() {
  // On a television, board/fit.js does this instead.
  if (document.querySelector("[data-fitted]")) return;
  const names = [...document.querySelectorAll(".seat :is(.name, .holds), .stage h2")];
  for (const { style } of names) Object.assign(style, { fontSize: "", overflowWrap: "normal" });
  // A name that would shrink much takes the whole row instead.
  for (const seat of document.querySelectorAll(".long-name")) seat.classList.remove("long-name");
  const cramped = names.filter((name) => name.matches(".name") && name.clientWidth < CRAMPED * name.scrollWidth);
  for (const name of cramped) name.closest(".seat").classList.add("long-name");
  const tooWide = names.filter((name) => name.scrollWidth > name.clientWidth);
  const sizes = tooWide.map((name) => [(name.clientWidth - 2) / name.scrollWidth, parseFloat(getComputedStyle(name).fontSize)]);
  for (const [place, { style }] of tooWide.entries()) {
    const [scale, size] = sizes[place];
    style.fontSize = `${size * Math.max(scale, SMALLEST_SCALE)}px`;
    if (scale < SMALLEST_SCALE) style.overflowWrap = "anywhere";
  }
}

document.addEventListener("live:before", () => {
  before = gifts();
});
document.addEventListener("live:after", () => {
  fitWords();
  if (!calm.matches) travel();
});
addEventListener("resize", fitWords);
fitWords();
