// A new remark pops out of its speaker's seat for a few seconds, and a reaction floats up from it.
import { play } from "./sounds.js";

const BUBBLE_MS = 3000;
const MS_PER_LETTER = 40;
const MOST_AT_ONCE = 3;
const MANY_LETTERS = 35;
const MARGIN = 8;

const heckles = document.querySelector(".heckles");
const numberOf = (remark) => Number(remark.id.replace("remark-", ""));
let newest = 0;

// `watched` is false when the screen was hidden or cut off as the remarks were made, and they get no bubble.
export function heckle(board, watched) {
  const remarks = [...board.querySelectorAll(".remark")];
  // What the host has hidden goes at once.
  for (const bubble of [...heckles.children]) if (!document.getElementById(bubble.dataset.of)) bubble.remove();
  for (const remark of remarks) if (watched && numberOf(remark) > newest) pop(board, remark);
  newest = Math.max(newest, ...remarks.map(numberOf));
}

function pop(board, remark) {
  const bubble = document.createElement("p");
  bubble.className = remark.matches(".reaction") ? "heckle cheer" : "heckle";
  bubble.classList.toggle("long", remark.lastElementChild.textContent.length > MANY_LETTERS);
  bubble.dataset.of = remark.id;
  bubble.append(...remark.cloneNode(true).children);
  heckles.append(bubble);
  place(bubble, seatOf(board, remark) ?? remark);
  const others = [...heckles.children].slice(0, -1);
  for (const other of others) if (overlap(other, bubble) || heckles.children.length > MOST_AT_ONCE) other.remove();
  setTimeout(() => bubble.remove(), BUBBLE_MS + remark.lastElementChild.textContent.length * MS_PER_LETTER);
  play("remark");
}

// Null unless exactly one seat has the speaker's name.
function seatOf(board, remark) {
  const name = remark.querySelector("b").textContent;
  const named = [...board.querySelectorAll(".seat .name, #here li")].filter((each) => each.textContent === name);
  return named.length === 1 ? named[0].closest("li") : null;
}

// Above the speaker, or below if that hides less of the news or is the only room, and never off the screen.
function place(bubble, speaker) {
  const seat = speaker.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const within = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));
  const middle = seat.x + seat.width / 2;
  const ceiling = Math.max(0, document.querySelector(".board-tools").getBoundingClientRect().bottom);
  const left = within(middle - width / 2, innerWidth - width);
  const [over, under] = [seat.top - height - MARGIN, within(seat.bottom + MARGIN, innerHeight - height)];
  const below = over < ceiling || newsHidden(left, under, width, height) < newsHidden(left, over, width, height);
  const top = below ? under : over;
  bubble.classList.toggle("below", below);
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
  bubble.style.setProperty("--tail", `${within(middle - left, width - MARGIN * 3)}px`);
}

function overlap(one, other) {
  const reaches = (a, b) => a.offsetLeft + a.offsetWidth > b.offsetLeft && a.offsetTop + a.offsetHeight > b.offsetTop;
  return reaches(one, other) && reaches(other, one);
}

function newsHidden(left, top, width, height) {
  const shared = (from, to, start, end) => Math.max(0, Math.min(to, end) - Math.max(from, start));
  return [...document.querySelectorAll(".stage :is(h2, .turn)")]
    .map((news) => news.getBoundingClientRect())
    .reduce((sum, box) => sum + shared(left, left + width, box.left, box.right) * shared(top, top + height, box.top, box.bottom), 0);
}
