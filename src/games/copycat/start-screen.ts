import { msg, str } from '@lit/localize';
import book from 'icon:fluent-emoji-flat/open-book';
import { html } from 'lit';
import { choiceOf, type Choice, type StartScreen } from '../../core/game-view.ts';
import type { Child, Learner } from '../../core/records.ts';
import { ladderStart } from '../../listening/ladder-view.ts';
import { ladderLook } from './ladder-look.ts';
import { barsPicture, lightsPicture, notesPicture } from './pictures.ts';
import type { CopyPlay } from './rules/log.ts';
import { COUNTS, isFree, type CopyOptions } from './rules/options.ts';
import { nextSong, onSong, songsOpen } from './rules/progress.ts';
import { LIGHTS } from './rules/steps.ts';
import './song-book.ts';
import { lightsName } from './words.ts';

/** For a route that names its own bars, notes or lights. */
const freeChoices = (options: CopyOptions): Choice<CopyOptions>[] => [
  choiceOf(options, msg('Bars'), 'bars', COUNTS, (count) => ({
    label: msg(str`Bars: ${count}`),
    caption: String(count),
    picture: barsPicture(count),
  })),
  choiceOf(options, msg('Notes in a tune'), 'notes', COUNTS, (count) => ({
    label: msg(str`Notes: ${count}`),
    caption: String(count),
    picture: notesPicture(count),
  })),
  choiceOf(options, msg('Lights'), 'lights', LIGHTS, (lights) => ({
    label: lightsName(lights),
    picture: lightsPicture(lights),
  })),
];

export function startScreen(
  options: CopyOptions,
  plays: readonly CopyPlay[],
  child: Child,
  learner: Learner,
): StartScreen<CopyOptions> {
  const { song } = options;
  const open = songsOpen(plays, learner);
  const songs = {
    label: msg('Songs'),
    picture: book,
    selected: song !== null,
    options: onSong(song ?? nextSong(plays, open), plays),
  };
  const visit = { options, plays, child, learner };
  const screen = ladderStart(ladderLook, visit, { label: msg('Tunes'), modes: [songs] });
  if (isFree(options)) return { modes: screen.modes, choices: freeChoices(options) };
  if (!song) return screen;
  return {
    ...screen,
    scene: html`<song-book .open=${open} .chosen=${song} .plays=${plays}></song-book>`,
  };
}
