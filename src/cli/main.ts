import { HELP, parseCommand, UsageError, type Command } from './command.ts';
import { exportSite } from './export.ts';
import { serve } from './serve.ts';

declare const APP_VERSION: string;

async function run(command: Command, site: string): Promise<string> {
  switch (command.name) {
    case 'help':
      return HELP;
    case 'version':
      return APP_VERSION;
    case 'serve':
      return serve(site, command.host, command.port);
    case 'export':
      return exportSite(site, command.folder);
  }
}

/** Runs the `fanfare` command on the built app in `site`, and returns the exit code. */
export async function main(args: string[], site: string): Promise<number> {
  try {
    console.log(await run(parseCommand(args), site));
    return 0;
  } catch (error) {
    console.error(`fanfare: ${error instanceof Error ? error.message : String(error)}`);
    if (!(error instanceof UsageError)) return 1;
    console.error('Run "fanfare --help" for the commands and options.');
    return 2;
  }
}
