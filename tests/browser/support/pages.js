// Where the built game is.

/** The page as it is in a checkout. */
export const PAGE = new URL("../../../www/index.html", import.meta.url);

/** The same game in one file. */
export const DIST = new URL("../../../dist/index.html", import.meta.url);

/** The folder for a static host. */
export const SITE = new URL("../../../dist/site/", import.meta.url);
