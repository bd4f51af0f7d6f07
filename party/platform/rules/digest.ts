import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const utf8 = new TextEncoder();

/** SHA-256 of UTF-8 text, in hex. Synchronous, so that pure rules can use it. */
export const digest = (text: string): string => bytesToHex(sha256(utf8.encode(text)));
