// Nobody scrolls a television, so a list that is too long for it turns its own pages.
const PAGE_MS = 10000;

export function turnPages(board) {
  setInterval(() => {
    const list = board.querySelector(".scene:not(.building) .paged:not(:hover, :focus)");
    if (!list) return;
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTop = isAtEnd ? 0 : list.scrollTop + list.clientHeight - list.firstElementChild.offsetHeight;
  }, PAGE_MS);
}
