// Fits the board to a television. Everything is measured in ems, so one font size fits any party to any
// screen. No text is set below 1em: what is too long for its place loses words instead.
const television = matchMedia("(min-width: 56rem) and (min-aspect-ratio: 5/4)");
const SMALLEST_FIT = 0.35;
const LARGEST_FIT = 1.5;
// Tables side by side share this, or a panel with room below would grow too narrow for whose turn it is.
const FIT_ACROSS = 3.3;
const SHRINK = 0.88;
const NAMES = ".seat :is(.name, .from), .stage :is(.mover, .then)";
const LINES = `${NAMES}, .seat .holds, .pile small, .board-top h1`;

const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const tooWide = (element) => element.scrollWidth > element.clientWidth;
// Letters reach a little beyond a tight line, which is no overflow.
const tooTall = (element) => element.scrollHeight > element.clientHeight + sizeOf(element) / 4;

export function fit(board, afresh) {
  const lines = [...board.querySelectorAll(LINES)];
  const headlines = [...board.querySelectorAll(".stage h2")];
  // Off a television, table.js sizes the words.
  if (television.matches || board.dataset.fitted) [...lines, ...headlines].forEach(restore);
  for (const line of board.querySelectorAll(".stage .news")) line.classList.remove("visually-hidden");
  if (!television.matches) {
    delete board.dataset.fitted;
    return void board.style.removeProperty("--fit");
  }
  for (const seat of board.querySelectorAll(".long-name")) seat.classList.remove("long-name");
  arrangeTables(board);
  scale(board, afresh);
  const floor = sizeOf(board);
  const names = [...board.querySelectorAll(".seat .name")];
  const people = names.map((name) => name.textContent);
  // Names go first, since a long one pushes its seat's badge on to the next line.
  shorten(names, floor, people);
  // On a ring there is room to put a name that would be cut above its gift.
  const cut = names.filter((name) => name.matches(".ring .too-long"));
  for (const name of cut) name.closest(".seat").classList.add("long-name");
  cut.forEach(restore);
  shorten(cut, floor, people);
  shorten(lines.filter((line) => !names.includes(line)), floor, people);
  for (const stage of board.querySelectorAll(".stage")) fitStage(stage, floor);
}

function arrangeTables(board) {
  const tables = board.querySelectorAll(".scene").length;
  const rows = tables <= 3 ? 1 : Math.max(2, Math.round(Math.sqrt(tables / 2)));
  board.style.setProperty("--across", Math.ceil(tables / rows) || 1);
}

// The size holds from move to move, so that seats do not jump about.
function scale(board, afresh) {
  const overflows = () => board.scrollHeight > board.clientHeight + 1;
  const shape = board.querySelector("[data-shape]").dataset.shape;
  if (!afresh && shape === board.dataset.fitted && !overflows()) return;
  board.dataset.fitted = shape;
  const fitsAt = (size) => (board.style.setProperty("--fit", size), !overflows());
  const largest = Math.min(LARGEST_FIT, Math.max(1, FIT_ACROSS / board.style.getPropertyValue("--across")));
  let [low, high] = fitsAt(1) ? [1, largest] : [SMALLEST_FIT, 1];
  if (low === 1 && !board.querySelector(".rows")) return;
  for (let step = 0; step < 5; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  board.style.setProperty("--fit", low);
}

// Measures all the lines before changing any, since measuring after a change lays the page out again.
function shorten(lines, floor, people) {
  const misfits = (some) => some.filter((line) => line.clientWidth > 1 && (tooWide(line) || tooTall(line)));
  const long = misfits(lines);
  const sizes = long.map((line) => Math.max(floor, sizeOf(line) * 0.8));
  long.forEach((line, n) => (line.style.fontSize = `${sizes[n]}px`));
  for (let left = long; left.length; ) left = misfits(left).filter((line) => dropWord(line, people));
  for (const line of misfits(long)) line.style.fontSize = `${floor}px`;
  for (const line of misfits(long)) {
    line.classList.add("too-long");
    delete line.dataset.rest;
  }
}

function restore(line) {
  line.style.fontSize = "";
  if (line.querySelector(".dropped")) line.textContent = `${line.textContent}`;
  line.classList.remove("too-long");
  delete line.dataset.rest;
}

// A screen reader still gets the whole. A name keeps its first word, and an initial to tell namesakes apart.
function dropWord(line, people = []) {
  const [, kept, word] = line.firstChild?.data?.match(/^(.*\S)(\s+\S+)$/su) ?? [];
  if (!kept) return false;
  const rest = line.textContent.slice(kept.length);
  if (line.matches(NAMES) && !line.matches(".name") && people.includes(rest.trim())) return false;
  const dropped = document.createElement("span");
  dropped.className = "dropped visually-hidden";
  dropped.textContent = rest;
  line.replaceChildren(kept, dropped);
  const initial = line.matches(NAMES) && word.match(/^\s+(\p{Lu})/u)?.[1];
  line.dataset.rest = initial ? ` ${initial}.` : "…";
  return true;
}

// The headline shrinks, then the lesser lines go, oldest first, and only then is the headline cut.
function fitStage(stage, floor) {
  const headline = stage.querySelector("h2");
  const story = stage.querySelector(".story");
  // By the parts' own heights, since one that is sliding in would count as overflowing.
  const spills = (box) => {
    const parts = [...box.children].filter((part) => part.offsetHeight > 1);
    const [first, last] = [parts[0], parts.at(-1)];
    return first && last.offsetTop + last.offsetHeight - first.offsetTop > box.clientHeight + 2;
  };
  const crowded = () => spills(story) || spills(stage) || tooWide(story);
  const shrinkTo = (least) => {
    // Counted here, since the size that the browser reports lags behind during a transition.
    for (let size = headline ? sizeOf(headline) : 0; size > least + 0.1 && crowded(); ) {
      size = Math.max(least, size * SHRINK);
      headline.style.fontSize = `${size}px`;
    }
  };
  shrinkTo(floor * 1.4);
  for (const line of stage.querySelectorAll(".news")) if (crowded()) line.classList.add("visually-hidden");
  shrinkTo(floor);
  while (headline && crowded() && dropWord(headline));
}

// Shrinks a moment's words until they fit it.
export function fitMoment(moment) {
  const parts = [moment, ...moment.querySelectorAll(".title, .who, .tag, .note")];
  for (let size = 1; size > 0.4 && parts.some((part) => tooWide(part) || tooTall(part)); size *= SHRINK) {
    moment.style.setProperty("--words", size * SHRINK);
  }
}
