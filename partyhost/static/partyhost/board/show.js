// Plays each table's moments in its spotlight, one at a time. The seats and the turn are always up to date
// underneath, so a moment may be hurried or dropped and nothing is lost.
import { fitMoment } from "./fit.js";
import { play } from "./sounds.js";

// In milliseconds: how long each kind keeps the room guessing, and how long it then stays.
const TIMES = {
  open: [900, 2300],
  steal: [0, 2800],
  swap: [0, 2400],
  pass: [0, 1800],
  lock: [0, 2000],
  draw: [0, 1200],
  reveal: [1100, 1700],
  chapter: [0, 1900],
  drumroll: [0, 2400],
  bringer: [1700, 1700],
  rank: [1300, 1700],
  winner: [2600, 3600],
  curtain: [0, 2600],
  // A draw's are timed by the server, to end before its texts leave.
  santa: [0, 0],
};
const FINALE = ["drumroll", "roll", "bringer", "rank", "winner", "santa", "curtain"];
const LAST_TEASE_MS = 3000;
const ROLL_MS = 18000;
const LONGEST_SEAT_IN_ROLL_MS = 1000;
// With a later move waiting, a moment goes this much faster. One that has waited too long is dropped.
const HURRY = 2.5;
const STALE_MS = 3000;
const TICK_MS = 50;
const MARKS = ["showing", "building", "ranking", "veiled", "unopened", "robbed", "robber", "lit"];

const shows = new Map();
let buttons = {};

const read = (node) => ({
  node: node.cloneNode(true),
  kind: node.dataset.kind,
  move: Number(node.dataset.move),
  seats: node.dataset.about.split(" ").filter(Boolean),
  inFinale: FINALE.includes(node.dataset.kind),
  queuedAt: performance.now(),
});

class Show {
  seen = -1;
  queue = [];
  current = null;
  running = false;

  moments() {
    return [...this.scene.querySelectorAll(".moments > .moment")].map(read);
  }

  update(scene, watched) {
    const move = Number(scene.dataset.move);
    const moved = move > this.seen;
    this.scene = scene;
    if (move < this.seen || !watched) this.stop();
    else this.queue.push(...this.moments().filter((moment) => moment.move > this.seen));
    this.seen = move;
    if (watched && moved && !this.queue.length) play("move");
    this.run();
    this.mark();
  }

  stop() {
    this.queue = [];
    this.current = null;
  }

  replay() {
    this.queue = this.moments().filter((moment) => moment.inFinale);
    this.run();
  }

  get pending() {
    return this.current ? [this.current, ...this.queue] : this.queue;
  }

  get building() {
    return this.pending.some((moment) => moment.inFinale);
  }

  async run() {
    if (this.running) return;
    this.running = true;
    while (this.queue.length) {
      const moment = this.queue.shift();
      const stale = performance.now() - moment.queuedAt > STALE_MS && this.isOvertaken(moment);
      if (!stale || moment.inFinale) await this.perform(moment);
    }
    this.current = null;
    this.running = false;
    this.spotlight.replaceChildren();
    this.mark();
  }

  get spotlight() {
    return this.scene.querySelector(".spotlight");
  }

  isOvertaken(moment) {
    return this.queue.some((later) => later.move > moment.move);
  }

  async perform(moment) {
    const { node, kind } = moment;
    this.current = moment;
    this.spotlight.replaceChildren(node);
    this.mark();
    // Measured at rest, since a part that is on its way in would count as overflowing.
    fitMoment(node);
    node.classList.add("playing");
    node.style.setProperty("--pace", this.isOvertaken(moment) ? 1 / HURRY : 1);
    if (kind === "roll") return this.roll(moment);
    const isLast = kind === "bringer" && this.queue[0]?.kind === "curtain";
    const guessing = isLast ? LAST_TEASE_MS : Number(node.dataset.drumroll ?? TIMES[kind][0]);
    const tease = (kind === "reveal" || node.querySelector(".teaser")) && guessing;
    const holding = ["draw", "reveal"].includes(kind) ? this.holdGifts() : [];
    await this.tell(moment, tease);
    for (const journey of await holding) journey.play();
  }

  async tell(moment, tease) {
    const { node, kind } = moment;
    if (tease) {
      node.classList.add("teasing");
      play(kind === "open" ? "rustle" : "drum", this.isOvertaken(moment) ? tease / HURRY : tease);
      if (!(await this.wait(moment, tease))) return;
      node.classList.remove("teasing");
    }
    moment.told = true;
    this.mark();
    play(kind);
    await this.wait(moment, TIMES[kind][1] + Number(node.dataset.reading ?? 0));
  }

  // The gifts that a card or a throw moves wait until it has been seen. table.js sets them off after this refresh.
  async holdGifts() {
    await Promise.resolve();
    const journeys = this.scene.getAnimations({ subtree: true }).filter(({ id }) => id === "travel");
    for (const journey of journeys) journey.pause();
    return journeys;
  }

  async roll(moment) {
    const each = Math.min(LONGEST_SEAT_IN_ROLL_MS, ROLL_MS / moment.seats.length);
    const count = moment.seats.length;
    while (await this.wait(moment, each)) {
      moment.lit = moment.seats.shift();
      if (!moment.lit) return;
      this.mark();
      play("rising", 1 - moment.seats.length / count);
    }
  }

  // Resolves to whether the moment is still on.
  async wait(moment, ms) {
    for (let last = performance.now(); ms > 0 && this.current === moment; ) {
      await new Promise((resolve) => setTimeout(resolve, Math.ceil(Math.min(ms, TICK_MS))));
      const now = performance.now();
      ms -= (now - last) * (this.isOvertaken(moment) ? HURRY : 1);
      last = now;
    }
    return this.current === moment;
  }

  // Keeps the table from giving away what is about to be shown. Each refresh wipes these classes.
  mark() {
    const { scene, current } = this;
    const marks = new Map();
    const add = (name, ...elements) => elements.forEach((e) => marks.set(e, [...(marks.get(e) ?? []), name]));
    const seats = (...players) => players.map((player) => scene.querySelector(`[id="seat-${player}"]`));
    if (current) add("showing", scene);
    if (this.building) add("building", scene);
    for (const moment of this.pending.filter(({ told }) => !told)) {
      if (moment.kind === "open") add("unopened", ...seats(...moment.seats));
      if (moment.kind === "winner") add("ranking", scene);
      if (moment.inFinale) add("veiled", ...seats(...moment.seats));
    }
    if (current?.kind === "steal") {
      add("robber", ...seats(current.seats[0]));
      add("robbed", ...seats(current.seats[1]));
    } else if (current?.told || current?.lit) add("lit", ...seats(...(current.lit ? [current.lit] : current.seats)));
    for (const element of [scene, ...scene.querySelectorAll(".seat")]) {
      for (const name of MARKS) element.classList.toggle(name, marks.get(element)?.includes(name) ?? false);
    }
    this.showTurn();
    showButtons();
  }

  // The spotlight covers the stage, so it says whose turn it is.
  showTurn() {
    const turn = this.scene.querySelector(".stage .turn");
    this.spotlight.querySelector(".turn")?.remove();
    if (turn && this.current && !this.scene.matches(".ranking")) this.current.node.append(turn.cloneNode(true));
  }
}

// `watched` is false when the screen was hidden or cut off as the moves were made, and their moments are skipped.
export function follow(board, watched) {
  const scenes = new Map([...board.querySelectorAll(".scene")].map((scene) => [scene.dataset.match, scene]));
  for (const [match, show] of shows) {
    if (scenes.has(match)) continue;
    show.stop();
    shows.delete(match);
  }
  for (const [match, scene] of scenes) {
    if (!shows.has(match)) shows.set(match, new Show());
    // A draw's reveal also waits for a screen that comes a little late, as when the host switches tabs.
    shows.get(match).update(scene, watched || Date.parse(scene.dataset.until) > Date.now());
  }
  showButtons();
}

function showButtons() {
  const all = [...shows.values()];
  const building = all.some((show) => show.building);
  buttons.skip.hidden = !building;
  buttons.replay.hidden = building || !all.length || !all.every((show) => show.scene.matches(".finished"));
}

export function offerFinaleButtons(skip, replay) {
  buttons = { skip, replay };
  skip.addEventListener("click", () => {
    for (const show of shows.values()) {
      if (show.building) show.stop();
      show.mark();
    }
    replay.focus();
  });
  replay.addEventListener("click", () => {
    for (const show of shows.values()) show.replay();
    skip.focus();
  });
}
