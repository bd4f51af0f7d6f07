// `vira-arcade serve`, on the build that the end-to-end tests share.
import { serveCommand } from '../../party/tools/serve-command.ts';

const [built, ...args] = process.argv.slice(2);
process.exitCode = await serveCommand(args, built);
