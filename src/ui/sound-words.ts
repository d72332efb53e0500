import { msg, str } from '@lit/localize';

/** Why nothing can be heard, if anything is wrong. */
export function soundProblem(
  loadFailure: string | undefined,
  isBlocked: boolean,
): string | undefined {
  if (loadFailure) return msg(str`A recording could not be loaded: ${loadFailure}`);
  return isBlocked ? msg('The sound could not start. Is another app using it?') : undefined;
}
