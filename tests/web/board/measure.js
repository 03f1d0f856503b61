// What a person on the sofa would object to. Gives the smallest text, as a share of the screen's height.
() => {
  const board = document.getElementById("board");
  const faults = [];
  const cutShort = [];
  let smallest = Infinity;
  const visible = (element) => element.checkVisibility({ opacityProperty: true }) && !element.closest(".visually-hidden");
  const within = (a, b, slack) =>
    a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const meet = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  if (board.scrollHeight > board.clientHeight + 1 || document.documentElement.scrollHeight > innerHeight) faults.push("scrolls");

  const words = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !visible(element) || element.closest("svg")) continue;
    const talk = element.closest(".talk")?.getBoundingClientRect();
    if (talk && element.getBoundingClientRect().top > talk.bottom) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    smallest = Math.min(smallest, size);
    if (element.scrollWidth > element.clientWidth && getComputedStyle(element).textOverflow === "ellipsis") {
      cutShort.push(text.data);
      continue;
    }
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const box = range.getBoundingClientRect();
      if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
      for (let parent = element; parent; parent = parent.parentElement) {
        const holds = getComputedStyle(parent).overflowX !== "visible" || parent.matches("body");
        if (holds && !within(box, parent.getBoundingClientRect(), size / 4)) faults.push(`clipped: ${word}`);
      }
      if (!element.closest(".spotlight")) words.push({ word, box, size });
    }
  }
  words.forEach((a, n) => {
    for (const b of words.slice(n + 1)) if (meet(a.box, b.box, a.size / 3)) faults.push(`${a.word} is over ${b.word}`);
  });
  const seats = [...board.querySelectorAll(".seat, .talk")];
  seats.forEach((a, n) => {
    for (const b of seats.slice(n + 1)) {
      if (meet(a.getBoundingClientRect(), b.getBoundingClientRect(), 1)) faults.push(`${a.id} is over ${b.id}`);
    }
  });
  return { smallest: smallest / innerHeight, faults, cutShort };
}
