// The board's sounds, made from oscillators and noise. Nothing is heard, or even set up, until asked for.
const STORED = "partyhost-sound";
const VOLUME = 0.5;
// Several tables may ask for one sound at once.
const REPEAT_SECONDS = 0.12;

let audio = null;
let speaker = null;
let hiss = null;
let on = false;
const lastPlayed = new Map();

// Semitones above middle C.
const pitch = (semitones) => 261.63 * 2 ** (semitones / 12);

function sound(source, last, at, length, level, attack = 0.008) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  last.connect(envelope).connect(speaker);
  source.start(start);
  source.stop(start + length);
}

function glide(frequency, to, at, length) {
  frequency.setValueAtTime(frequency.value, audio.currentTime + at);
  frequency.exponentialRampToValueAtTime(to, audio.currentTime + at + length);
}

function tone(note, at, length, { type = "triangle", level = 0.3, to = note } = {}) {
  const oscillator = new OscillatorNode(audio, { type, frequency: pitch(note) });
  glide(oscillator.frequency, pitch(to), at, length);
  sound(oscillator, oscillator, at, length, level);
}

function noise(frequency, at, length, { level = 0.3, to = frequency, attack } = {}) {
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  glide(filter.frequency, to, at, length);
  sound(source, source.connect(filter), at, length, level, attack);
}

function bell(note, at, length = 0.9) {
  tone(note, at, length, { type: "sine" });
  tone(note + 19, at, length / 3, { type: "sine", level: 0.08 });
}

function brass(notes, at, length) {
  for (const note of notes) {
    tone(note, at, length, { type: "sawtooth", level: 0.07 });
    tone(note, at, length, { level: 0.16 });
  }
}

function fanfare() {
  for (const at of [0, 0.14, 0.28]) brass([7, 11], at, 0.16);
  brass([5, 9, 12], 0.44, 0.35);
  brass([7, 11, 14], 0.74, 0.35);
  brass([0, 12, 16, 19], 1.05, 1.8);
  noise(7000, 1.05, 1.6, { level: 0.25 });
}

function drum(ms) {
  for (let at = 0; at < ms / 1000; at += 0.055) noise(1500, at, 0.09, { level: 0.12 + (450 * at) / ms });
}

const SOUNDS = {
  rustle: (ms) => {
    for (let at = 0; at < ms / 1000; at += 0.05 + Math.random() * 0.09) noise(2500 + Math.random() * 3500, at, 0.09);
  },
  open: () => {
    noise(900, 0, 0.12, { level: 0.6 });
    [12, 16, 19, 24].forEach((note, n) => bell(note, n * 0.08));
  },
  // On tiptoe, a snatch, and a groan.
  steal: () => {
    [-12, -9, -6].forEach((note, n) => tone(note, n * 0.2, 0.14, { type: "square", level: 0.14 }));
    noise(600, 0.7, 0.3, { to: 6000, level: 0.7, attack: 0.1 });
    tone(7, 0.7, 0.25, { type: "sine", to: 31 });
    brass([-5, 1], 1.1, 0.3);
    brass([-6, 0], 1.4, 0.9);
  },
  swap: () => {
    tone(7, 0.3, 0.5, { to: 19 });
    tone(19, 0.3, 0.5, { to: 7 });
    [12, 16].forEach((note) => bell(note, 0.95, 0.5));
  },
  pass: () => [0, 2, 4, 7, 9, 12].forEach((note, n) => tone(note + 7, n * 0.11, 0.2)),
  lock: () => {
    noise(3000, 0.35, 0.05, { level: 0.7 });
    tone(-17, 0.45, 0.3, { type: "square", level: 0.2, to: -24 });
  },
  draw: () => noise(1500, 0, 0.16, { to: 6000, level: 0.6, attack: 0.05 }),
  reveal: () => [12, 19].forEach((note, n) => bell(note, n * 0.07, 0.6)),
  chapter: () => [7, 12, 16].forEach((note, n) => brass([note], n * 0.15, n < 2 ? 0.2 : 0.8)),
  move: () => bell(19, 0, 0.3),
  remark: () => tone(12, 0, 0.12, { type: "sine", to: 26 }),
  drum,
  drumroll: () => {
    drum(1800);
    noise(7000, 1.8, 1, { level: 0.35 });
  },
  rising: (share) => bell(7 + Math.round(share * 17), 0, 0.35),
  bringer: () => brass([7, 12, 16], 0, 0.8),
  santa: () => {
    brass([7, 12, 16], 0, 0.8);
    [19, 24, 28].forEach((note, n) => bell(note, 0.2 + n * 0.1));
  },
  rank: () => brass([4, 7, 12], 0, 0.8),
  winner: fanfare,
  curtain: fanfare,
};

export function play(name, ...details) {
  if (!on || audio.state !== "running" || audio.currentTime - (lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name](...details);
}

function setUp() {
  audio = new AudioContext();
  speaker = new GainNode(audio);
  speaker.connect(new DynamicsCompressorNode(audio)).connect(audio.destination);
  hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
}

// A browser may refuse storage, and the switch then lasts as long as the page.
function remember(choice) {
  try {
    if (choice) localStorage.setItem(STORED, choice);
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

export function offerSound(button) {
  if (!window.AudioContext) return;
  // After a reload the browser keeps a page silent until it is touched, and the switch says so.
  const blocked = button.querySelector(".blocked");
  const show = () => {
    button.setAttribute("aria-checked", on);
    blocked.hidden = !on || audio.state === "running";
  };
  const turn = (wanted) => {
    on = wanted;
    if (on && !audio) {
      setUp();
      audio.addEventListener("statechange", show);
    }
    if (speaker) speaker.gain.value = on ? VOLUME : 0;
    show();
  };
  button.addEventListener("click", async () => {
    turn(!on || !blocked.hidden);
    remember(on ? "on" : "off");
    if (on) await audio.resume();
    play("open");
  });
  for (const touch of ["click", "keyup"]) document.addEventListener(touch, () => on && audio.resume());
  turn(remember() === "on");
  button.hidden = false;
}
