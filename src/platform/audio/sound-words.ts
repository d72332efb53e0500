import { msg, str } from '@lit/localize';
import { causeOf } from '../../core/errors.ts';
import { LoadError } from './service.ts';

const LOAD_WORDS: Record<LoadError['reason'], (file: string) => string> = {
  offline: () => msg('The sounds could not be loaded, as there is no connection.'),
  stalled: () => msg('The sounds are taking too long to load. Check the connection.'),
  missing: (file) => msg(str`The recording ${file} is missing from the server.`),
  damaged: (file) => msg(str`The recording ${file} arrived damaged.`),
};

/** Why nothing can be heard, if anything is wrong. */
export function soundProblem(loadError: unknown, isBlocked: boolean): string | undefined {
  if (loadError instanceof LoadError) return LOAD_WORDS[loadError.reason](loadError.file);
  if (loadError) return msg(str`A recording could not be loaded: ${causeOf(loadError)}`);
  return isBlocked ? msg('The sound could not start. Is another app using it?') : undefined;
}
