// The board's page. Each of the scripts in board/ has one job, and this one says when they do it.
import { fit } from "./board/fit.js";
import { turnPages } from "./board/pages.js";
import { follow, offerFinaleButtons } from "./board/show.js";
import { offerSound } from "./board/sounds.js";
import { heckle } from "./board/talk.js";

// What arrives this soon after a tab comes back happened while nobody was looking.
const CATCHING_UP_MS = 1500;
const board = document.getElementById("board");
let backAt = -Infinity;

board.addEventListener("live:after", () => {
  const missed = board.dataset.connection === "lost" || performance.now() - backAt < CATCHING_UP_MS;
  follow(board, !missed);
  fit(board, false);
  heckle(board, !missed);
});
document.addEventListener("visibilitychange", () => (backAt = performance.now()));
addEventListener("resize", () => fit(board, true));
offerSound(document.querySelector("[data-sound]"));
offerFinaleButtons(document.querySelector("[data-skip]"), document.querySelector("[data-replay]"));
follow(board, false);
fit(board, true);
heckle(board, false);
turnPages(board);
document.body.dataset.ready = "";

const fullScreen = document.querySelector("[data-full-screen]");
if (document.fullscreenEnabled) {
  fullScreen.hidden = false;
  fullScreen.addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

// A board is watched, not touched, so the screen would otherwise go dark in mid-game.
const stayAwake = () => !document.hidden && navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
