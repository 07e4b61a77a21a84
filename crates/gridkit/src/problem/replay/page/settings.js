// The language, the theme and the speed, which all replays in one browser share.

/** Storage may be forbidden, and the page works without it. */
const settings = {
  /** @type {(name: string) => string | null} */
  get(name) {
    try {
      return localStorage.getItem(`gridkit-${name}`);
    } catch {
      return null;
    }
  },
  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    try {
      localStorage.setItem(`gridkit-${name}`, value);
    } catch {}
  },
};

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {() => boolean} */
const isDark = () => (root.style.colorScheme ? root.style.colorScheme === "dark" : systemIsDark.matches);

/** @type {(english: string, korean: string) => string} */
const either = (english, korean) => (root.lang === "ko" ? korean : english);

/** The markup is in English, with the Korean in `data-ko` and `data-ko-title`. @returns {void} */
function translateMarkup() {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-ko], [data-ko-title]"))) {
    const words = node.dataset;
    if (words.ko) node.textContent = either((words.en ??= node.textContent ?? ""), words.ko);
    if (words.koTitle) node.ariaLabel = node.title = either((words.enTitle ??= node.title), words.koTitle);
  }
}
