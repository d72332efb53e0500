import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../../scripts/other-browsers.ts';

/** Starts a program in a process group of its own, so that `stop` ends its children too. */
export function start(program, args, env) {
  const child = spawn(findProgram(program), args, {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  return {
    output: child.stdout.resume(),
    async stop() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await exited;
    },
  };
}
