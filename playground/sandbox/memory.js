// A worker cannot ask how much memory it has, and past the browser's limit its whole tab may end. So the containers
// that a loop fills are weighed as they grow.

import { mostBytes } from "./solution.js";

/**
 * Roughly, and to that depth.
 * @param {any} value
 * @param {number} depth
 * @returns {number}
 */
function bytesOf(value, depth) {
  if (typeof value === "string") return 16 + Math.min(value.length, 1024); // a longer one may share its letters
  if (typeof value !== "object" || value === null || depth === 0) return 4;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const items = Array.isArray(value) ? value : Object.values(value);
  return 32 + items.length * bytesOf(items[0], depth - 1);
}

/** @type {unknown} */
let lastWeighed;

/**
 * @param {number} count
 * @param {unknown} item Stands for them all.
 */
function weigh(count, item) {
  const isShared = item === lastWeighed;
  lastWeighed = item;
  if (count * bytesOf(item, isShared ? 0 : 3) > mostBytes) throw new RangeError("out of memory");
}

/** That slows a solution a little, so it is only for one that has the time to fill a browser's memory. */
export function limitContainers() {
  const { push } = Array.prototype;
  const { set } = Map.prototype;
  const { add } = Set.prototype;
  const isDue = (/** @type {number} */ count) => count % 64 === 63;
  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    if (isDue(this.length)) weigh(this.length, items[0]);
    return push.apply(this, items);
  };
  Map.prototype.set = function (/** @type {unknown} */ key, /** @type {unknown} */ value) {
    if (isDue(this.size)) weigh(this.size, value);
    return set.call(this, key, value);
  };
  Set.prototype.add = function (/** @type {unknown} */ value) {
    if (isDue(this.size)) weigh(this.size, value);
    return add.call(this, value);
  };
}
