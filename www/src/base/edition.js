// Which edition of the page this is.

/** The player alone, inside someone's blog. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** `gearsim.html`, which works from disk and runs no code. */
export const isOneFile = import.meta.env.MODE === "one-file";
