// Two game servers on one PostgreSQL behind a real nginx, set up by the very text that the manual shows.

import { execFile, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PLAIN_HOST } from "./chromium.js";
import { expect } from "./fixtures.js";
import { Server, test as base } from "./server.js";

const MANUAL = new URL("../../../docs/hosting.md", import.meta.url);
const POSTGRES = new URL("../../../server/tests/postgres.sh", import.meta.url);

/** @param {string} variable */
function program(variable) {
  const path = process.env[variable];
  if (!path) throw new Error(`Run this through \`cargo xtask\`, or set ${variable}.`);
  return path;
}

/** nginx cannot be asked which port it was given. */
async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/**
 * The manual's configuration, with only its ports and paths changed.
 * @param {Record<string, string>} changes
 */
async function configuration(changes) {
  let [, text] = /```nginx(.*?)```/s.exec(await readFile(MANUAL, "utf8"));
  for (const [shown, ours] of Object.entries(changes)) {
    expect(text).toContain(shown);
    text = text.replaceAll(shown, ours);
  }
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${buffers.map((it) => `${it}_temp_path ${it};`).join(" ")} ${text} }`;
}

export const test = base.extend({
  certificate: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "gomoku-tls-"));
      const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 1
        -subj /CN=${PLAIN_HOST} -keyout key.pem -out chain.pem`;
      await promisify(execFile)(program("OPENSSL"), request.split(/\s+/), { cwd: folder });
      const { publicKey } = new X509Certificate(await readFile(join(folder, "chain.pem")));
      const key = publicKey.export({ type: "spki", format: "der" });
      await use({ folder, pin: createHash("sha256").update(key).digest("base64") });
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  database: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const script = spawn("sh", [fileURLToPath(POSTGRES), "fsync = off"], {
        stdio: ["pipe", "pipe", "inherit"],
      });
      const [folder] = await once(createInterface(script.stdout), "line");
      await use(`postgres://postgres@/postgres?host=${folder}`);
      script.stdin.end();
      await once(script, "exit");
    },
    { scope: "worker" },
  ],

  /** The browser trusts that one certificate. */
  launchOptions: [
    ({ launchOptions, certificate }, use) => {
      const trust = `--ignore-certificate-errors-spki-list=${certificate.pin}`;
      return use({ ...launchOptions, args: [...launchOptions.args, trust] });
    },
    { scope: "worker" },
  ],

  /** Stands in for the plain server, so that `visit` goes through it. */
  server: async ({ database, certificate }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "gomoku-nginx-"));
    const behind = [new Server(database, "--database"), new Server(database, "--database")];
    await Promise.all(behind.map((it) => it.start()));
    const port = await freePort();
    const text = await configuration({
      "listen 443 ": `listen 127.0.0.1:${port} `,
      ":8081 ": `:${behind[0].port} `,
      ":8082 ": `:${behind[1].port} `,
      "/etc/ssl/gomoku": certificate.folder,
    });
    await writeFile(join(folder, "nginx.conf"), text);
    const nginx = spawn(program("NGINX_PROGRAM"), ["-p", folder, "-c", "nginx.conf"], {
      stdio: "inherit",
    });
    const ended = once(nginx, "exit");
    const stop = () => (nginx.kill("SIGKILL"), ended);
    const read = (name) => readFile(join(folder, name), "utf8");
    try {
      await expect(async () => {
        const socket = connect(port, "127.0.0.1");
        await once(socket, "connect");
        socket.destroy();
      }).toPass({ timeout: 10_000 });
      await use({
        address: () => `https://${PLAIN_HOST}:${port}/gomoku/`,
        behind,
        logs: async () => (await read("access.log")) + (await read("error.log")),
        stop,
      });
    } finally {
      await Promise.all([stop(), ...behind.map((it) => it.kill())]);
      await rm(folder, { recursive: true });
    }
  },
});
