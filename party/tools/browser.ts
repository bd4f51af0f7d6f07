import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** The first has no window or toolbar, and runs the tests in an eighth less time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
];
const INSTALLED_APPS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_INSTALL = `The tests need Chrome or Chromium, and none could be found or installed. Do one of these:
  Debian:    sudo apt-get install chromium
  macOS:     brew install --cask google-chrome
  anywhere:  npx playwright-core install chromium
  or set CHROME_PATH to the full path of one that you have.`;

const isRoot = process.getuid?.() === 0;

/** This list replaces Playwright's, so it repeats what the tests need of that. */
const DISABLED_FEATURES = [
  // Each new window would start renderers for its own toolbar, at three times the cost of the page.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'WebUIReloadButton'],
  ...['InitialWebUI', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ...['OptimizationHints', 'PreconnectToSearch', 'Translate'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'ThirdPartyStoragePartitioning'],
];

/**
 * Chromium refuses to start its sandbox as root. With no GPU, drawing in software is much cheaper
 * than emulating one. The rest keep it from calling home.
 */
export const BROWSER_ARGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  ...['--disable-quic', '--no-first-run', '--disable-gpu', '--disable-software-rasterizer'],
  `--disable-features=${DISABLED_FEATURES.join()}`,
];

function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...INSTALLED_APPS, chromium.executablePath()].find(existsSync);
}

function installWith(command: string): string | undefined {
  console.error(`Installing Chromium: ${command}`);
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  return findBrowser();
}

/** The full path of a Chrome or Chromium, which is installed if there is none. */
export function browserPath(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const canUseApt = isRoot && existsSync('/usr/bin/apt-get');
  const found =
    (chosen ?? '') ||
    (findBrowser() ??
      (canUseApt
        ? installWith(
            'apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-dejavu-core',
          )
        : undefined) ??
      installWith('npx playwright-core install chromium'));
  if (!found) throw new Error(HOW_TO_INSTALL);
  return found;
}
