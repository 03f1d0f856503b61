// A page that is open when a rematch begins goes on to it. One that was opened later was asked for, and stays.
const link = () => document.querySelector("a[data-follow]");

if (!link()) document.addEventListener("live:after", () => link()?.click());
