// For each name, its contrast ratio with its seat. A striped seat counts by its first colour.
(names) => {
  const brightness = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((part) => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return names.map((name) => {
    const seat = getComputedStyle(name.closest(".seat"));
    const behind = seat.backgroundImage.match(/rgb\(.*?\)/)?.[0] ?? seat.backgroundColor;
    const ratio = brightness(getComputedStyle(name).color) / brightness(behind);
    return Math.max(ratio, 1 / ratio);
  });
}
