// One field of the answer form. It has one save under way at a time, and says "saved" only
// for what the server has confirmed.

import { format } from "./times.js";

const LOGIN_LOST = ["login", "csrf", "other-attempt", "not-started"];

export class Field {
  /** The server's entry: {code, at, revision}. */
  #entry;
  /** What is typed and has no receipt, or null. */
  #pending = null;
  /** The revision that #pending means to replace. */
  #base;
  /** Codes that were sent and got no reply, and so may have been saved after all. */
  #unanswered = [];
  #sending = false;
  #failures = 0;
  #conflict = false;
  #refusal = "";
  #late;
  #closed = false;
  #timer;
  loginLost = false;

  /** `form` gives: words, save(puzzle, code, revision), pause(), changed(), tooLate(), drafts. */
  constructor(row, form) {
    const { puzzle, code, at, revision, late } = row.dataset;
    Object.assign(this, { row, form, puzzle, drafts: form.drafts(puzzle) });
    this.input = row.querySelector("input.code");
    this.#entry = { code, at, revision: Number(revision) };
    this.#base = this.#entry.revision;
    this.#late = late;
    this.#conflict = "conflict" in row.dataset;

    this.input.addEventListener("input", () => this.#typed());
    this.input.addEventListener("blur", () => this.send());
    for (const button of row.querySelectorAll("[data-keep]")) {
      button.hidden = false;
      button.addEventListener("click", () => this.#resolve(button.dataset.keep));
    }
  }

  /** Takes up what was typed before this script ran, or before a crash. */
  resume() {
    const draft = this.drafts.read();
    if (this.input.value !== oneLine(this.#entry.code)) {
      this.#pending = this.input.value;
    } else if (draft?.code === this.#entry.code && !draft.unanswered.length) {
      this.drafts.forget(draft.code);
    } else if (draft) {
      this.input.value = this.#pending = draft.code;
      this.#base = draft.base;
      this.#unanswered = draft.unanswered;
    }
    this.send();
    this.#show();
  }

  get state() {
    if (this.#pending === null) return this.#entry.code ? "saved" : "empty";
    return this.#failures || this.#conflict || this.#refusal ? "failed" : "saving";
  }

  async send() {
    if (this.#pending === null || this.#sending || this.#conflict || this.#refusal) return;
    clearTimeout(this.#timer);
    const code = this.#pending;
    const earlier = this.#unanswered;
    this.#unanswered = [...new Set([...earlier, code])];
    this.#keepDraft();
    this.#sending = true;
    const { status, body } = await this.form.save(this.puzzle, code, this.#base);
    this.#sending = false;
    this.loginLost = LOGIN_LOST.includes(body.error);

    if (status === 200 && body.revision) {
      this.#confirmed(body);
    } else if (status === 409) {
      const own = earlier.includes(body.code) || body.code === this.#pending;
      if (own) this.#confirmed(body);
      else [this.#entry, this.#conflict, this.#unanswered] = [body, true, []];
    } else if (body.error === "late") {
      this.#wasLate(code);
    } else if (status === 422 || status === 404) {
      if (this.#pending === code) this.#refusal = body.message;
    } else {
      this.#failures += 1;
      const wait = Math.min(500 * 2 ** this.#failures, 4000, this.form.pause() * 10 + 300);
      this.#timer = setTimeout(() => this.send(), wait);
      return this.#show();
    }
    this.#failures = 0;
    this.#show();
    await this.send(); // it may have been typed on meanwhile
  }

  /** Takes the server's entry, as of a moment that may lie before this tab's last receipt. */
  adopt(entry, closed) {
    this.#closed = closed;
    const changed = entry && entry.revision > this.#entry.revision;
    if (changed && (this.#pending === null || closed)) {
      this.#entry = entry;
      if (this.#pending === null) this.#base = entry.revision;
      if (this.#late === entry.code) this.#late = ""; // an extension has come to cover it
    }
    if (closed && (this.#conflict || this.#refusal)) this.#wasLate(this.#pending, false);
    const shown = oneLine(closed ? this.#entry.code : (this.#pending ?? this.#entry.code));
    if (this.input.value !== shown) this.input.value = shown;
    this.#show();
  }

  #typed() {
    if (this.#pending === null) this.#base = this.#entry.revision;
    this.#pending = this.input.value;
    this.#refusal = this.#late = "";
    if (this.#conflict) [this.#conflict, this.#base] = [false, this.#entry.revision];
    this.#keepDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), this.form.pause());
    this.#show();
  }

  #confirmed({ code, at, revision }) {
    this.#entry = { code, at, revision };
    this.#base = revision;
    this.#unanswered = [];
    if (this.#closed) this.input.value = code;
    if (this.#pending === code) this.#dropPending();
    else this.#keepDraft();
  }

  #wasLate(code, tell = true) {
    this.#late = code;
    this.#conflict = false;
    this.#refusal = "";
    if (this.#pending === code) this.#dropPending();
    // Until the server has said what counts, the field must not pair this text with a receipt.
    if (this.#pending === null) this.input.value = this.#entry.code;
    if (tell) this.form.tooLate();
  }

  #resolve(keep) {
    this.#conflict = false;
    this.#base = this.#entry.revision;
    if (keep === "theirs") {
      this.#dropPending();
      this.input.value = this.#entry.code;
    }
    this.input.focus();
    this.send();
    this.#show();
  }

  #keepDraft() {
    this.drafts.write({ code: this.#pending, base: this.#base, unanswered: this.#unanswered });
  }

  #dropPending() {
    this.drafts.forget(this.#pending);
    this.#pending = null;
  }

  #show() {
    const { words } = this.form;
    const { code, at } = this.#entry;
    const part = (selector) => this.row.querySelector(selector);
    let text = words.empty;
    if (this.#pending !== null) text = this.state === "failed" ? words.failed : words.saving;
    else if (at) text = `${code ? words.saved : words.cleared} ${format(at, "second")}`;
    if (this.#failures) text += `, ${words.retrying}`;
    this.row.dataset.state = this.state;
    part(".state").textContent = text;

    const late = (this.#closed && this.#pending) || this.#late;
    const remark = this.#refusal || (late && late !== code ? `${words.late} ${late}` : "");
    part(".remark").textContent = remark;
    part(".remark").hidden = !remark;
    part(".conflict").hidden = !this.#conflict;
    part(".theirs").textContent = code || `(${words.empty})`;
    part(".mine").textContent = this.#pending || `(${words.empty})`;
    this.form.changed();
  }
}

function oneLine(text) {
  return text.replace(/[\r\n]/g, "");
}
