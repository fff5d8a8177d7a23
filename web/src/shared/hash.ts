import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256, as hex. The browser's own is missing over plain HTTP. */
export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
