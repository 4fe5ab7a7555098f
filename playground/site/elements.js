/**
 * @param {string} id
 * @returns {any} since the caller knows what kind of element it is
 */
export const byId = (id) => document.getElementById(id);

/**
 * A string among the children stays text.
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {any}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * An element with no text is hidden. A screen reader speaks a status each time that it is set.
 * @param {HTMLElement} place
 * @param {string} text
 */
export function showText(place, text) {
  if (place.textContent !== text) place.textContent = text;
  place.hidden = text === "";
}

/**
 * Setting a value would move the caret.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
export function showValue(box, value) {
  if (box.value !== value) box.value = value;
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isPressed
 */
export const press = (button, isPressed) => button.setAttribute("aria-pressed", String(isPressed));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {string} path Of a file of this site.
 * @param {AbortSignal} [signal]
 */
export async function download(path, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(`${path} did not load`);
  return response;
}
