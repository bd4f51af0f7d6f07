import { AdminConsole } from './console.ts';

// Our own server forbids framing by a header, but PartyKit serves files with none.
if (self === top) document.body.append(new AdminConsole());
