// Light or dark: as the person has chosen, or else as the system is.

import { lasting } from "./storage.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const theme = () => lasting.get("theme") ?? (darkSystem.matches ? "dark" : "light");

export function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

export function switchTheme() {
  lasting.set("theme", theme() === "dark" ? "light" : "dark");
  applyTheme();
}

darkSystem.addEventListener("change", applyTheme);
