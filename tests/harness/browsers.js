// Headless browsers from the PATH. A make target that uses them depends on tests/harness/browsers/$(INSTALLED).
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { pathOf } from './tools.js';

const require = createRequire(new URL('./browsers/', import.meta.url));

/** Neither browser may look up a name, so pages reach only http://127.0.0.1. */
const OPTIONS = {
  chromium: {
    browser: 'chrome',
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--disable-sync',
      '--enable-unsafe-swiftshader', // WebGL without a graphics card, for our own pages
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  firefox: {
    browser: 'firefox',
    // Without this, a release build ignores services.settings.server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'dom.push.connection.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'services.settings.server': 'data:,#remote-settings-dummy/v1', // Firefox's word for none
    },
  },
};

/** Each is also the name of its command, for `needs`. */
export const BROWSERS = Object.keys(OPTIONS);

/**
 * Starts one of BROWSERS with an empty profile, and gives Puppeteer's Browser, to be closed. `args`
 * adds to its command line, and `preferences` to those of Firefox.
 */
export function launch(name, { args = [], preferences } = {}) {
  const options = OPTIONS[name];
  return require('puppeteer-core').launch({
    ...options,
    args: [...(options.args ?? []), ...args],
    extraPrefsFirefox: { ...options.extraPrefsFirefox, ...preferences },
    executablePath: pathOf(name),
    timeout: 180_000,
    protocolTimeout: 600_000,
  });
}

/** Serves a folder on loopback until test `t` ends, and gives its origin. */
export async function serve(t, folder) {
  const server = createServer(require('sirv')(folder, { dev: true })).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
