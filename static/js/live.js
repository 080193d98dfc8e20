// Polls the contest's pulse. When it moves, or the clock outdates the page, this fetches the
// page again and swaps the parts marked data-live. It announces that as a "news" event.

const SECOND = 1000;

export function keepFresh(main, enhance) {
  let version = Number(main.dataset.version);
  let dueAt = Infinity;
  let dueTimer, pollTimer;

  function expect({ refreshIn }) {
    clearTimeout(dueTimer);
    // The jitter spreads thousands of open pages over two seconds.
    const delay = refreshIn ? Number(refreshIn) + 200 + Math.random() * Math.min(2 * SECOND, refreshIn) : Infinity;
    dueAt = Date.now() + delay;
    if (delay < 2 ** 31) dueTimer = setTimeout(() => refresh().catch(() => {}), delay);
  }

  async function refresh() {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(20 * SECOND) });
    // A link that was revoked must not leave its table on the screen.
    if ([403, 404].includes(response.status) && main.dataset.phase !== "form") location.reload();
    if (!response.ok) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    const freshMain = fresh.querySelector("main[data-pulse]");
    if (!freshMain) return;
    if (freshMain.dataset.phase !== main.dataset.phase) {
      // An answer form stays put when the login is lost: it may hold entries to send.
      if (main.dataset.phase !== "form" || freshMain.dataset.phase === "results") {
        location.replace(response.url);
      }
      return;
    }
    // A puzzle was added or voided. What is typed and not yet saved comes back from its draft.
    const puzzles = (root) => root.querySelector("[data-puzzles]")?.dataset.puzzles;
    if (puzzles(fresh) !== puzzles(main)) return location.replace(response.url);
    enhance(fresh);
    for (const part of freshMain.querySelectorAll("[data-live]")) {
      const shown = document.getElementById(part.id);
      if (shown && content(shown) !== content(part)) swap(shown, part);
    }
    version = Number(freshMain.dataset.version);
    expect(freshMain.dataset);
  }

  async function poll() {
    clearTimeout(pollTimer);
    pollTimer = setTimeout(poll, (15 + Math.random() * 10) * SECOND);
    try {
      const response = await fetch(main.dataset.pulse, { signal: AbortSignal.timeout(10 * SECOND) });
      const moved = response.ok && (await response.json()).version > version;
      if (moved) document.dispatchEvent(new Event("news"));
      if (moved || Date.now() > dueAt) await refresh();
    } catch {
      // Offline. The next poll tries again.
    }
  }

  expect(main.dataset);
  pollTimer = setTimeout(poll, (15 + Math.random() * 10) * SECOND);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  addEventListener("online", poll);
}

/** Without the CSRF token, which differs each time it is served. */
function content(part) {
  return part.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}

/** Replaces a part, and keeps what the reader was doing in it. */
function swap(part, fresh) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  if (focused?.matches("input, select, textarea")) return;
  const scrolled = [...part.querySelectorAll(".scroll[id]")].map((box) => [box.id, box.scrollLeft]);
  part.replaceChildren(...fresh.cloneNode(true).childNodes);
  for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo({ left });
  const twin = [...part.querySelectorAll("a, button, [tabindex]")].find(
    (element) => element.outerHTML === focused?.outerHTML || (element.id && element.id === focused?.id),
  );
  twin?.focus({ preventScroll: true });
}
