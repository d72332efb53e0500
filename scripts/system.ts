// Finds and installs the programs that the tests need.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these commands that is on the PATH. */
export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
}

/** A shell command that installs Debian packages, and fails rather than ask for a password. */
export function aptInstall(packages: string): string {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  return `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`;
}
