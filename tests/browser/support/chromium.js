/** A name for this computer under which a page is not a secure context. */
export const PLAIN_HOST = "gomoku.test";

/**
 * How Playwright starts the system's browser, which `cargo xtask` names in CHROMIUM.
 * @param {string[]} more Further arguments.
 */
export function launchOptions(more = []) {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) {
    throw new Error("Run this through `cargo xtask`, or set CHROMIUM to the browser's path.");
  }
  return { executablePath, args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, ...more] };
}
