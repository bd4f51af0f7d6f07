// Runs before the suites start side by side, so that no two of them install Chromium at once.
import { browserPath } from '../browser.ts';

console.error(`The tests' browser is ${browserPath()}`);
