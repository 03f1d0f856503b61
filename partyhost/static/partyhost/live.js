// Keeps part of a page up to date. Load it with <script type="module">.
//
//   <div id="now" data-live="/live/TOKEN/" data-src="/fragment/" data-version="7"> ... </div>
//
// data-src answers with the element's content, with a page that holds an element of the same id, or with 204
// when the X-Live-Version header is current. Focus, open <details> and edited fields survive a refresh.
// The stream may spare that fetch, by carrying the whole content or a patch of the parts that changed.
// The element gets "live:before" and "live:after" events, and data-connection="lost" while it is cut off,
// when every [data-live-lost] is shown. A <form data-in-place> inside it is sent without leaving the page.
// So is one outside it whose data-region is its id, and that form is then redrawn from the answer too.
// With data-in-place="or-page", one that is refused with a page of its own goes to that page.
// While it holds a [data-pending], it is fetched again without waiting for a new version.
// Each [data-deadline="ISO time"] counts down by the server's clock, and gets data-urgent near the end.
// At zero it shows its data-over, and well after that its data-overdue, if it has one.
import { Idiomorph } from "./vendor/idiomorph.js";

// A browser has six connections to a host for all its tabs. Hidden tabs hold none, and the rest share these.
const STREAM_SLOTS = 3;
const POLL_MS = 2000;
const PENDING_MS = 250;
const POLLS_BETWEEN_STREAMS = 5;
const SILENCE_MS = 40000;
const FETCH_MS = 15000;
const UPLOAD_MS = 300000;
const OVERDUE_SECONDS = 20;

let clockAhead = 0;
let leftAt = -Infinity;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

function isEdited(node) {
  if (node.matches?.("select")) return node.dataset.edited === "yes";
  if (node.matches?.("[type=checkbox], [type=radio]")) return node.checked !== node.defaultChecked;
  return node.matches?.("input:not([type=hidden]), textarea") && node.value !== node.defaultValue;
}

// Whether to keep this node as it is. `sent` is the form whose answer is being painted, or null for a refresh.
function stays(old, fresh, sent) {
  if (isEdited(old) && old.name === fresh.name) return true;
  // This field holds the values that the form first showed, from which the server tells an edit that would
  // overwrite someone else's. It must not change while the form is being edited.
  if (old.matches?.("[name=drawn]")) return [...old.form.elements].some(isEdited);
  // [data-keep] holds what only the answer to a form carries, such as why it was refused.
  if (!old.matches?.("[data-keep]")) return false;
  return !sent || (old.querySelector("form") !== null && !old.contains(sent));
}

function morph(element, content, sent) {
  Idiomorph.morph(element, [...content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !stays(old, fresh, sent),
      // The answer to a form may open the next step. Nothing else opens or shuts what the reader has set.
      beforeAttributeUpdated: (name, node, change) =>
        name !== "open" || !node.matches("details, dialog") || (sent !== null && change === "update"),
    },
  });
}

class Region {
  constructor(element) {
    this.element = element;
    // The version that the page shows, and the one that it knows it should.
    this.shown = Number(element.dataset.version);
    this.wanted = this.shown;
    this.fetching = false;
    this.sending = false;
    // The forms that are being sent or wait to be, and the last of them to finish.
    this.unanswered = new Set();
    this.queue = Promise.resolve();
    this.paints = 0;
    for (const part of [element, ...document.querySelectorAll(`form[data-region="${element.id}"]`)]) {
      part.addEventListener("submit", (event) => this.submit(event));
    }
    element.addEventListener("change", ({ target }) => {
      if (target.matches("select")) target.dataset.edited = "yes";
    });
    // A form that has been sent is reset, and then takes its values from the answer.
    element.addEventListener("reset", ({ target }) => {
      for (const field of target.elements) delete field.dataset.edited;
    });
    // Ignores the second click of a double click, which could land on the next question's button.
    element.addEventListener("click", (event) => {
      if (event.detail > 1 && event.target.closest("form[data-in-place] button")) event.preventDefault();
    });
  }

  async run() {
    this.followUp();
    for (;;) {
      await this.untilVisible();
      const heard = await this.inSlot(() => this.listen());
      for (let polls = heard ? 1 : POLLS_BETWEEN_STREAMS; polls > 0 && !document.hidden; polls--) {
        const wasLost = this.element.dataset.connection === "lost";
        await this.fetchContent();
        if (wasLost && this.element.dataset.connection !== "lost") break;
        await pause(heard ? POLL_MS / 4 : POLL_MS);
      }
    }
  }

  async untilVisible() {
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
  }

  async inSlot(work) {
    if (!navigator.locks) return work();
    for (let slot = 0; slot < STREAM_SLOTS; slot++) {
      const options = { ifAvailable: true };
      const heard = await navigator.locks.request(`live-${slot}`, options, (lock) => lock && work());
      if (heard !== null) return heard;
    }
    return false;
  }

  // Resolves when the stream ends, to whether any event came.
  listen() {
    return new Promise((resolve) => {
      const source = new EventSource(this.element.dataset.live);
      const listening = new AbortController();
      let heard = false;
      const end = () => {
        source.close();
        listening.abort();
        clearTimeout(silence);
        resolve(heard);
      };
      // A proxy that buffers the stream never lets the first event through.
      let silence = setTimeout(end, SILENCE_MS / 5);
      const hear = (event) => {
        const { version, now, html, patch } = JSON.parse(event.data);
        heard = true;
        clockAhead = now - Date.now();
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        if (patch && this.canApply(patch)) this.apply(patch);
        else this.wanted = version;
        if (html && version !== this.shown) this.paint(html, version);
        if (this.wanted === this.shown) this.setLost(false);
        else this.catchUp();
      };
      source.addEventListener("message", hear);
      source.addEventListener("beat", hear);
      source.addEventListener("error", end);
      document.addEventListener("visibilitychange", end, { signal: listening.signal });
      addEventListener("offline", end, { signal: listening.signal });
    });
  }

  async catchUp() {
    if (this.fetching || this.sending) return;
    this.fetching = true;
    while (this.wanted !== this.shown && !this.sending && !document.hidden) {
      if (!(await this.fetchContent(this.wanted))) await pause(POLL_MS);
    }
    this.fetching = false;
  }

  async fetchContent(version) {
    const paints = this.paints;
    try {
      const response = await fetch(this.element.dataset.src, {
        headers: { "X-Live-Version": this.shown },
        cache: "no-store",
        redirect: "manual",
        signal: AbortSignal.timeout?.(FETCH_MS),
      });
      // Signed out, or the link was replaced. A reload shows the page that explains it.
      if (response.type === "opaqueredirect" || [403, 404].includes(response.status)) {
        // A form that is being submitted may be what ended the link, and a reload would cancel its answer.
        if (performance.now() - leftAt > FETCH_MS) location.reload();
        await pause(FETCH_MS);
      }
      if (!response.ok) throw new Error(response.statusText);
      // Its reader has changed language by text, and the rest of the page must follow.
      const language = response.headers.get("Content-Language") ?? document.documentElement.lang;
      const isTyping = [...document.querySelectorAll("input, textarea, select")].some(isEdited);
      if (language !== document.documentElement.lang && !isTyping && performance.now() - leftAt > FETCH_MS) location.reload();
      const html = await response.text();
      const ahead = Date.parse(response.headers.get("Date")) - Date.now();
      if (Math.abs(ahead - clockAhead) > 3000) clockAhead = ahead;
      const current = Number(response.headers.get("X-Live-Version") ?? version ?? this.shown);
      if (response.status === 204) this.shown = version ?? this.shown;
      else if (paints === this.paints && !this.sending) this.paint(html, current);
      if (version === undefined || this.wanted === version) this.wanted = Math.max(this.shown, version ?? 0);
      this.setLost(false);
      return true;
    } catch {
      this.setLost(true);
      return false;
    }
  }

  // What is sent is what the form held when it was tapped, though it waits for the taps before it.
  submit(event) {
    const form = event.target;
    if (!form.matches("[data-in-place]")) return;
    event.preventDefault();
    if (this.unanswered.has(form)) return;
    const uploads = form.enctype === "multipart/form-data";
    const body = uploads ? new FormData(form) : new URLSearchParams(new FormData(form));
    if (event.submitter?.name) body.append(event.submitter.name, event.submitter.value);
    const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
    const waited = this.sending;
    this.sending = true;
    this.unanswered.add(form);
    form.setAttribute("aria-busy", "true");
    this.queue = this.queue.then(() => this.send(form, address, body, waited));
  }

  async send(form, address, body, waited) {
    const uploads = body instanceof FormData;
    form.setAttribute("aria-busy", "true");
    try {
      const signal = AbortSignal.timeout?.(uploads ? UPLOAD_MS : FETCH_MS);
      const response = await fetch(address, { method: "POST", body, signal });
      if (uploads && response.status === 413) return void form.dispatchEvent(new Event("too-large", { bubbles: true }));
      if (response.status >= 500) throw new Error(response.statusText);
      if (!response.ok) return location.reload();
      const html = await response.text();
      if (form.dataset.inPlace === "or-page" && !response.redirected) return form.submit();
      form.reset();
      this.paint(html, Number(response.headers.get("X-Live-Version") ?? this.shown), form, waited);
      this.wanted = Math.max(this.wanted, this.shown);
      this.setLost(false);
    } catch {
      this.setLost(true);
    } finally {
      form.removeAttribute("aria-busy");
      this.unanswered.delete(form);
      this.sending = this.unanswered.size > 0;
      this.catchUp();
    }
  }

  paint(html, version, sent = null, waited = false) {
    const parsed = parse(html);
    const content = (this.element.id && parsed.getElementById(this.element.id)) || parsed.body;
    const outside = sent?.dataset.region && parsed.getElementById(sent.id);
    this.redraw(version, { sent, waited }, () => {
      morph(this.element, content, sent);
      if (outside) morph(sent, outside, sent);
    });
  }

  // A patch holds only what differs from one version, so the page must show that one and be waiting for no other.
  canApply(patch) {
    return patch.from === Number(this.element.dataset.version) && this.wanted === this.shown && !this.sending;
  }

  apply(patch) {
    this.wanted = patch.to;
    this.redraw(patch.to, { sent: null, waited: false }, () => {
      for (const [selector, html] of Object.entries(patch.parts)) {
        const [old, fresh] = [this.element.querySelector(selector), parse(html).body.firstElementChild];
        if (old?.id === fresh.id) Idiomorph.morph(old, fresh);
        else old?.replaceWith(fresh);
      }
    });
  }

  redraw(version, detail, change) {
    const { element } = this;
    element.dispatchEvent(new CustomEvent("live:before", { bubbles: true }));
    change();
    this.paints++;
    this.shown = element.dataset.version = version;
    window.htmx?.process(element);
    countDown();
    this.followUp();
    element.dispatchEvent(new CustomEvent("live:after", { bubbles: true, detail }));
  }

  followUp() {
    clearTimeout(this.pending);
    if (!this.element.querySelector("[data-pending]")) return;
    this.pending = setTimeout(async () => {
      await this.untilVisible();
      await this.fetchContent();
      this.followUp();
    }, PENDING_MS);
  }

  setLost(lost) {
    this.element.dataset.connection = lost ? "lost" : "open";
    for (const notice of document.querySelectorAll("[data-live-lost]")) notice.hidden = !lost;
  }
}

function timeLeft(seconds) {
  const inUnits = (unit, count) =>
    new Intl.NumberFormat(document.documentElement.lang || undefined, { style: "unit", unit }).format(count);
  if (seconds >= 2 * 86400) return inUnits("day", Math.floor(seconds / 86400));
  const minutes = Math.floor(seconds / 60);
  if (seconds >= 3600) return `${inUnits("hour", Math.floor(minutes / 60))} ${inUnits("minute", minutes % 60)}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function countDown() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const left = Math.ceil((Date.parse(clock.dataset.deadline) - Date.now() - clockAhead) / 1000);
    if (Number.isNaN(left)) continue;
    // An answer that is still on its way is waited for, so the turn may not end at zero.
    const overdue = left < -OVERDUE_SECONDS && clock.dataset.overdue;
    const words = left > 0 ? timeLeft(left) : overdue || clock.dataset.over;
    if (clock.textContent !== words) clock.textContent = words;
    clock.toggleAttribute("data-urgent", left <= 10 && !overdue);
  }
}

addEventListener("submit", (event) => {
  if (!event.defaultPrevented) leftAt = performance.now();
});
for (const element of document.querySelectorAll("[data-live]")) new Region(element).run();
countDown();
setInterval(countDown, 250);
