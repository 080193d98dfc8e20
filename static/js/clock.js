// The server's time. It never counts ticks, and never trusts the device's clock to be right.

export class ServerClock {
  #offset = 0;
  #lastWall = Date.now();
  #lastSteady = performance.now();

  /** `iso` is the server's time in a reply that took `took` milliseconds. */
  set(iso, took = 0) {
    // A slow reply has mostly waited in the server's queue, before its time was read.
    this.#offset = Date.parse(iso) + Math.min(took / 2, 250) - Date.now();
  }

  now() {
    return Date.now() + this.#offset;
  }

  /** Whether, since the last call, the device has slept or its clock was set. */
  jumped() {
    const wall = Date.now() - this.#lastWall;
    const steady = performance.now() - this.#lastSteady;
    this.#lastWall += wall;
    this.#lastSteady += steady;
    return Math.abs(wall - steady) > 1000 || (steady > 5000 && !document.hidden);
  }
}

export function asClock(milliseconds) {
  const total = Math.max(0, Math.floor(milliseconds / 1000));
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}
