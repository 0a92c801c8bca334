/**
 * What the browser remembers between visits. This is a stored format: see docs/board.md.
 * Storage that is blocked, full or written by a newer release leaves the record in memory.
 */

/**
 * @typedef {{moves: number, milliseconds: number}} Result
 * @typedef {{version: number, sizes: Record<string, number>, best: Record<string, Result>,
 *   daily: {day: string, streak: number, best: Result} | null}} Contents
 */

const KEY = "hanoi-edu.board";
const VERSION = 1;
const DAY = 86_400_000;

export class PlayerRecord {
  #contents = cleaned(null);
  #stored = true;

  /** @param {string} variant @returns {number | undefined} */
  size(variant) {
    return this.#read().sizes[variant];
  }

  /** The best result from the usual start. @param {string} variant @param {number} disks */
  best(variant, disks) {
    return /** @type {Result | undefined} */ (this.#read().best[`${variant} ${disks}`]);
  }

  /** A day's best result, and the streak that is alive on that day. @param {string} day */
  daily(day) {
    const { daily } = this.#read();
    const alive = daily && Date.parse(day) - Date.parse(daily.day) <= DAY;
    return { streak: alive ? daily.streak : 0, best: daily?.day === day ? daily.best : undefined };
  }

  /** @param {string} variant @param {number} disks */
  noteSize(variant, disks) {
    if (this.size(variant) === disks) return;
    this.#contents.sizes[variant] = disks;
    this.#write();
  }

  /** @param {string} variant @param {number} disks @param {Result} result */
  noteWin(variant, disks, result) {
    const best = better(this.best(variant, disks), result);
    this.#contents.best[`${variant} ${disks}`] = best;
    this.#write();
  }

  /** @param {string} day @param {Result} result */
  noteDailyWin(day, result) {
    const { streak, best } = this.daily(day);
    if (day < (this.#contents.daily?.day ?? day)) return;
    this.#contents.daily = { day, streak: best ? streak : streak + 1, best: better(best, result) };
    this.#write();
  }

  /** Read afresh each time, as another board or tab may have written. */
  #read() {
    if (!this.#stored) return this.#contents;
    try {
      const found = parsed(localStorage.getItem(KEY));
      if (found?.version > VERSION) this.#stored = false;
      else this.#contents = cleaned(found);
    } catch {
      this.#stored = false;
    }
    return this.#contents;
  }

  #write() {
    try {
      if (this.#stored) localStorage.setItem(KEY, JSON.stringify(this.#contents));
    } catch {
      this.#stored = false;
    }
  }
}

/** Fewer moves win, and then less time. @param {Result | undefined} old @param {Result} result */
function better(old, result) {
  return old && (old.moves - result.moves || old.milliseconds - result.milliseconds) <= 0
    ? old
    : result;
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** The sound entries of a record that may be damaged. @param {any} found @returns {Contents} */
function cleaned(found) {
  const isCount = (/** @type {any} */ n) => Number.isSafeInteger(n) && n > 0;
  const isResult = (/** @type {any} */ r) =>
    isCount(r?.moves) && Number.isSafeInteger(r.milliseconds) && r.milliseconds >= 0;
  /** @param {unknown} table @param {(value: any) => boolean} isSound */
  const sound = (table, isSound) =>
    Object.fromEntries(Object.entries(table ?? {}).filter(([, value]) => isSound(value)));
  const { day, streak, best } = found?.daily ?? {};
  const isDay = typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0;
  return {
    version: VERSION,
    sizes: sound(found?.sizes, isCount),
    best: sound(found?.best, isResult),
    daily: isDay && isCount(streak) && isResult(best) ? { day, streak, best } : null,
  };
}
