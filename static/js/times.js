// The server writes times in the contest's zone, unless the reader has chosen one.
// This rewrites them in the browser's own.

const page = document.documentElement;
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
const timeZone = "zoneChosen" in page.dataset || !own ? page.dataset.zone : own;

const day = { weekday: "short", day: "numeric", month: "short" };
const time = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const STYLES = {
  day: [{ ...day, year: "numeric" }],
  time: [time],
  second: [{ ...time, second: "2-digit" }],
  moment: [day, time],
};

export function format(iso, style) {
  const locale = page.lang === "de" ? "de" : "en-GB";
  const parts = STYLES[style].map((options) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone }).format(new Date(iso)),
  );
  return parts.join(", ");
}

export function localise(root) {
  for (const element of root.querySelectorAll("time[data-style]")) {
    element.textContent = format(element.dateTime, element.dataset.style);
  }
  for (const element of root.querySelectorAll("[data-zone-name]")) {
    element.textContent = timeZone.replaceAll("_", " ");
  }
}
