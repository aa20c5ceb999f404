// What the user has chosen for this browser. The language, the list and the plan are the workspace's.
import { stored } from "./storage";

export type Theme = "system" | "light" | "dark";

export const theme = stored<Theme>("theme", "system");
export const usesVim = stored("vim", false);
export const fontSize = stored("font-size", 14);

function apply(): void {
  const { style } = document.documentElement;
  style.colorScheme = theme.value === "system" ? "light dark" : theme.value;
  style.setProperty("--code-size", `${fontSize.value}px`);
}

theme.subscribe(apply);
fontSize.subscribe(apply);
apply();
