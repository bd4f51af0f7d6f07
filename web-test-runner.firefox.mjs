import { chromeLauncher } from '@web/test-runner';
import { tsImport } from 'tsx/esm/api';
import chromium from './web-test-runner.config.mjs';

const { firefoxPath } = await tsImport('./party/tools/browser.ts', import.meta.url);

const PREFERENCES = {
  // With no proxy and no name lookups it reaches nothing but the runner, at 127.0.0.1.
  'network.proxy.type': 0,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  // Spare processes, started for pages that never come.
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  // A machine with no screen reports no mouse.
  'ui.primaryPointerCapabilities': 6,
  'ui.allPointerCapabilities': 6,
  'ui.prefersReducedMotion': 0,
};

/** Firefox cannot emulate reduced motion, so this changes the real setting, from its own window. */
async function setReducedMotion({ connection }, isOn) {
  const { result } = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  await connection.send('script.evaluate', {
    expression: `Services.prefs.setIntPref('ui.prefersReducedMotion', ${Number(isOn)})`,
    target: { context: result.contexts[0].context },
    awaitPromise: false,
  });
}

/** Without a sound card Firefox never starts an audio context, whereas Chromium pretends to. */
function pretendSoundCard() {
  for (const [method, state] of Object.entries({
    resume: 'running',
    suspend: 'suspended',
    close: 'closed',
  })) {
    AudioContext.prototype[method] = async function () {
      Object.defineProperty(this, 'state', { value: state, configurable: true });
    };
  }
}

async function createPage({ browser, context }) {
  const page = await context.newPage();
  await page.evaluateOnNewDocument(pretendSoundCard);
  page.emulateMediaFeatures = ([{ value }]) => setReducedMotion(browser, value === 'reduce');
  return page;
}

// The launcher is Puppeteer, which drives Firefox over WebDriver BiDi.
const firefox = chromeLauncher({
  createPage,
  launchOptions: {
    browser: 'firefox',
    executablePath: firefoxPath(),
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: PREFERENCES,
  },
});

export default {
  ...chromium,
  hostname: '127.0.0.1',
  browsers: [Object.assign(firefox, { name: 'Firefox' })],
};
