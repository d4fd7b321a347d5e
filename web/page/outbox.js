// Hands things out of the page. A browser allows either only just after a touch.

/** @param {string} words */
export function copy(words) {
  // With no clipboard, as over plain HTTP, the player is given the words to copy by hand.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(words))
    .catch(() => prompt("", words));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} png
 */
export function share(name, png) {
  const files = [new File([png], name, { type: "image/png" })];
  const download = () => {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  if (!navigator.canShare?.({ files })) return download();
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download());
}
