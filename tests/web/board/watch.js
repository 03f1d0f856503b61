// Notes each state of the spotlight as a viewer sees it, and each note that is sounded.
{
  Object.assign(window, { seen: [], notes: 0 });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
  new MutationObserver(() => {
    const moment = document.querySelector(".spotlight .moment");
    if (!moment) return;
    const shown = (some) => [...some].filter((e) => e.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
    const parts = [...moment.querySelectorAll(".title, .tag, .who, .mover")];
    const state = {
      kind: moment.dataset.kind,
      move: Number(moment.dataset.move),
      words: parts.filter((part) => part.checkVisibility({ visibilityProperty: true })).map((part) => part.textContent),
      photo: shown(moment.querySelectorAll("img")).length,
      revealed: shown(moment.querySelectorAll(".note, .own-card b, .throw > svg, .tumbler > svg")).length,
      holds: shown(document.querySelectorAll(".seat .holds:not(.muted)")).length,
      bringers: shown(document.querySelectorAll(".seat .from")).length,
      moves: document.getAnimations().length > 0,
    };
    if (JSON.stringify(state) !== JSON.stringify(seen.at(-1))) seen.push(state);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}
