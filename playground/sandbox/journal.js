// A solution may assign to any global, so this is taken first.
const clock = performance.now.bind(performance);

/** What a hunt has learnt from outside, so that it can be done again. site/sandbox.js says why. */
export class Journal {
  /** @param {any[] | undefined} past None for a command that is no hunt. */
  constructor(past) {
    this.past = past?.reverse() ?? [];
    /** @type {unknown[] | undefined} What the site has not been sent. */
    this.fresh = past && [];
    /** The hunt's time, less the worker's. */
    this.offset = 0;
  }

  /** @param {() => any} find Called if there is nothing to play back. */
  next(find) {
    if (this.past.length > 0) return this.past.pop();
    const entry = find();
    this.fresh?.push(entry);
    return entry;
  }

  now() {
    const isPast = this.past.length > 0;
    const time = this.next(() => clock() + this.offset);
    if (isPast) this.offset = time - clock();
    return time;
  }

  /** @param {() => object} find */
  reply(find) {
    const entry = this.next(find);
    this.offset += entry.waited ?? 0;
    return entry;
  }

  takeFresh() {
    return this.fresh?.splice(0) ?? [];
  }
}
