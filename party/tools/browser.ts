import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

interface Kind {
  name: string;
  /** The environment variable that overrides the search. */
  variable: string;
  commands: string[];
  files: string[];
  debian: string;
  cask: string;
  /** A command that installs it where there is no apt. */
  download?: string;
}

const CHROMIUM: Kind = {
  name: 'Chrome or Chromium',
  variable: 'CHROME_PATH',
  // The first has no window or toolbar, and runs the tests in an eighth less time.
  commands: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome-stable',
    'google-chrome',
  ],
  files: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ],
  debian: 'chromium-headless-shell',
  cask: 'google-chrome',
  download: 'npx playwright-core install chromium',
};

const FIREFOX: Kind = {
  name: 'Firefox',
  variable: 'FIREFOX_PATH',
  commands: ['firefox-esr', 'firefox'],
  files: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
  debian: 'firefox-esr',
  cask: 'firefox',
};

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

/**
 * With no memory for tiles, Chromium styles, lays out and paints as ever, but fills in no pixels,
 * which takes a sixth of a page's time. A canvas keeps its own pixels; a screenshot would be blank.
 */
export const TEST_BROWSER_ARGS = [...BROWSER_ARGS, '--force-gpu-mem-available-mb=0'];

function find({ commands, files }: Kind): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = commands.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...files].find(existsSync);
}

function install(kind: Kind): string | undefined {
  const canUseApt = isRoot && existsSync('/usr/bin/apt-get');
  const apt = `apt-get update && apt-get install -y --no-install-recommends ${kind.debian} fonts-dejavu-core`;
  for (const command of [canUseApt && apt, kind.download]) {
    if (!command) continue;
    console.error(`Installing ${kind.name}: ${command}`);
    spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
    const found = find(kind);
    if (found) return found;
  }
  return undefined;
}

function pathOf(kind: Kind): string {
  const { name, variable, debian, cask } = kind;
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names no file: ${chosen}`);
  const found = (chosen ?? '') || (find(kind) ?? install(kind));
  if (found) return found;
  throw new Error(`The tests need ${name}, and none could be found or installed. Do one of these:
  Debian:  sudo apt-get install ${debian}
  macOS:   brew install --cask ${cask}
  or set ${variable} to the full path of one that you have.`);
}

/** The full path of a Chrome or Chromium, which is installed if there is none. */
export const browserPath = (): string => pathOf(CHROMIUM);

/** The same for Firefox. */
export const firefoxPath = (): string => pathOf(FIREFOX);
