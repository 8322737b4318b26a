/** How Playwright starts the system's browser, which `cargo xtask` names in CHROMIUM. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) {
    throw new Error("Run this through `cargo xtask`, or set CHROMIUM to the browser's path.");
  }
  return { executablePath };
}
