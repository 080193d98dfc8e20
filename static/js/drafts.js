// What was typed and has no receipt yet, kept on the device through a crash or a reload.
// Storage may be switched off or full; the page then goes on without it.

export function draftStore(key) {
  const attempt = (action) => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  const name = `knobel:draft:${key}`;
  const read = () => attempt(() => JSON.parse(localStorage.getItem(name)));
  return {
    read,
    write: (draft) => attempt(() => localStorage.setItem(name, JSON.stringify(draft))),
    /** Leaves alone a draft that another tab has written since. */
    forget: (code) => read()?.code === code && attempt(() => localStorage.removeItem(name)),
  };
}
