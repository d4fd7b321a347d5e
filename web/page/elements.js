// The parts of index.html that the scripts use.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = element("game");

/** Whether the page is inside another. */
export const isFramed = window.parent !== window;
