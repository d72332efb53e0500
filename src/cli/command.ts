import { parseArgs } from 'node:util';

const DEFAULT_HOST = '127.0.0.1';
/** Browsers keep progress by address, so another default would hide a family's games. */
const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65535;

export const HELP = `Fanfare: children's games that play offline and train the ear for pitch.

Usage:
  fanfare [--port N] [--host ADDRESS]   Serve the app
  fanfare export DIR                    Write the site into DIR, for any static host

Options:
  -p, --port N         The port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host ADDRESS   The address to listen on (default ${DEFAULT_HOST}, this computer only)
  -h, --help           Show this help
  -v, --version        Show the version

An export updates an earlier export, and never overwrites a file that is not its own.
A phone needs HTTPS to install the app, so put an export on a host that has it.`;

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; host: string; port: number }
  | { name: 'export'; folder: string };

/** A mistake in what was typed. */
export class UsageError extends Error {}

/** The strict mode of parseArgs finds the same mistakes, but words them for programmers. */
function checkOption(name: string, typed: string, value: string | undefined): void {
  if (!Object.hasOwn(OPTIONS, name)) throw new UsageError(`There is no option ${typed}.`);
  if (OPTIONS[name as keyof typeof OPTIONS].type === 'boolean') {
    if (value !== undefined) throw new UsageError(`${typed} takes no value.`);
  } else if (!value?.trim() || /^-\D/.test(value)) {
    // An empty host would listen on every interface.
    throw new UsageError(`${typed} needs a value.`);
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

export function parseCommand(args: string[]): Command {
  const { tokens, positionals } = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const given = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    checkOption(token.name, token.rawName, token.value);
    given.set(token.name, token.value);
  }
  if (given.has('help')) return { name: 'help' };
  if (given.has('version')) return { name: 'version' };

  const [name, folder, ...extra] = positionals;
  if (name === undefined) {
    const port = parsePort(given.get('port') ?? String(DEFAULT_PORT));
    return { name: 'serve', host: given.get('host') ?? DEFAULT_HOST, port };
  }

  if (name !== 'export') throw new UsageError(`There is no command "${name}".`);
  const [option] = given.keys();
  if (option) throw new UsageError(`--${option} is for serving, not for export.`);
  if (!folder) throw new UsageError('export needs a folder, as in "fanfare export site".');
  if (extra.length > 0) {
    throw new UsageError('export takes one folder. Put quotes round a name that has spaces.');
  }
  return { name, folder };
}
