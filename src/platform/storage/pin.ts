// Parents reuse their phone's PIN, so only a salted, slow hash of it is kept.
import * as v from 'valibot';

export const PinHashSchema = v.object({ salt: v.string(), rounds: v.number(), hash: v.string() });
export type PinHash = v.InferOutput<typeof PinHashSchema>;

/** OWASP's figure for PBKDF2 with SHA-256. */
const ROUNDS = 600_000;

const inHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

async function derive(
  { subtle }: Crypto,
  pin: string,
  salt: string,
  rounds: number,
): Promise<string> {
  const bytes = (text: string): Uint8Array<ArrayBuffer> =>
    Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const key = await subtle.importKey('raw', bytes(pin), 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: bytes(salt), iterations: rounds };
  return inHex(new Uint8Array(await subtle.deriveBits(method, key, 256)));
}

/** Web Crypto's hashes are missing on plain HTTP. */
export const canHash = (crypto: Crypto): boolean => 'subtle' in crypto;

export async function hashPin(crypto: Crypto, pin: string): Promise<PinHash> {
  const salt = inHex(crypto.getRandomValues(new Uint8Array(16)));
  return { salt, rounds: ROUNDS, hash: await derive(crypto, pin, salt, ROUNDS) };
}

export const isPin = async (
  crypto: Crypto,
  typed: string,
  { salt, rounds, hash }: PinHash,
): Promise<boolean> => /^\d+$/.test(typed) && (await derive(crypto, typed, salt, rounds)) === hash;
