// Every pack, in the order of need. tools/web writes the list in place of the name in double braces.

/** @type {{name: string, stage: string, url: string, bytes: number, lengths: Record<string, number>}[]} */
export const ENTRIES = JSON.parse(`{{packs}}`);
