// npm's `prepare` step: builds the app when it is packed, linked or installed from git.
// Plain JavaScript, because nothing that could compile TypeScript may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isHere = (path) => existsSync(path ?? '') && realpathSync(path) === realpathSync('.');

/** `npm ci` or `npm install` in the checkout. `npm run build` starts one, and must not recurse. */
const isOwnInstall =
  ['ci', 'install'].includes(env.npm_command) && !isGlobal && isHere(env.npm_config_local_prefix);

/** For a git URL npm clones, runs an install in the clone, then runs this again and packs. */
const isTemporaryClone = basename(process.cwd()).startsWith('git-clone');
const isInstallInClone = isTemporaryClone && '_PACOTE_NO_PREPARE_' in env;

/**
 * The install in the clone inherits --global, so it links the clone into the place of the package.
 * npm would unpack through that link and then delete the clone. This puts the folder back.
 */
function undoGlobalLink() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (!isHere(place)) return;
  unlinkSync(place);
  mkdirSync(place);
}

function build() {
  // These describe the outer command, and would derail the build's own `npm ci`.
  const outer = /^npm_config_(global|location|dry_run|allow_scripts)$/i;
  const { status } = spawnSync('npm run -s build -- --logLevel warn', {
    shell: true,
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !outer.test(name))),
    // Standard output is left to `npm pack`, which prints the tarball's name there.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

if (!isOwnInstall && !isInstallInClone) {
  if (isGlobal && isTemporaryClone) undoGlobalLink();
  build();
}
