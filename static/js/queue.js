// The arbiter's queue by keyboard. A key acts only on the case that has the focus.

const cases = () => [...document.querySelectorAll(".case")];

document.addEventListener("keydown", (event) => {
  const current = event.target.closest(".case");
  if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const step = { j: 1, k: -1 }[key];
  if (step) return cases()[cases().indexOf(current) + step]?.focus();
  // A key that is held down must not run through the queue.
  if (event.repeat || (key === "enter" && event.target !== current)) return;
  [...current.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key)?.click();
});

// After a decision, the case that has moved up into its place is next.
const position = Number(new URLSearchParams(location.search).get("case")) || 1;
(cases()[position - 1] ?? cases().at(-1))?.focus({ preventScroll: position === 1 });
