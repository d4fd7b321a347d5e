// What the page's address asks for: the flags of `play`, and the testers' probe.

const query = new URLSearchParams(location.search);

export const wantsProbe = query.has("probe");

/** `?level=city&touch` gives `--level=city` and `--touch`. */
export const flags = [...query]
  .filter(([name]) => name && name !== "probe")
  .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));

const level = query.get("level") ?? "city";
const street = ["last-stand", "daily"].includes(query.get("mode") ?? "") ? `${level}-night` : level;

/** What the game will most likely ask for first. A wrong guess only costs time. */
export const scenery = [`models/${street}.glb`, `textures/${level}.png`];

let latest = "null";

/** @param {string} json */
export function publishProbe(json) {
  latest = json;
}

if (wantsProbe) Object.assign(window, { redInk: { probe: () => JSON.parse(latest) } });

/** Reloads to the title, which offers to go on, even if the address went straight into a run. */
export function restart() {
  const address = new URL(location.href);
  for (const flag of ["level", "horde", "stand", "wave", "dare"]) address.searchParams.delete(flag);
  history.replaceState(null, "", address);
  location.reload();
}
