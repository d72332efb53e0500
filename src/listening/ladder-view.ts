// A ladder's screens: its map, its start screen, its news in a result, and the step that follows.
import mapIcon from 'icon:fluent-emoji-flat/world-map';
import { html, type TemplateResult } from 'lit';
import type { GameState, Rules } from '../core/game-rules.ts';
import type { GameView, NextLevel, PictureOption, StartScreen } from '../core/game-view.ts';
import type { PastPlay } from '../core/marks.ts';
import { NEW_LEARNER, type Child, type Learner } from '../core/records.ts';
import type { Sound } from '../core/sound.ts';
import { isWin, type LadderStep } from '../learning/ladder.ts';
import { ladderNews, placeOn } from '../learning/place.ts';
import type { MapLook, MapPlace } from './map/ladder-look.ts';
import './map/ladder-map.ts';
import './map/ladder-result.ts';
import { cheering, mascotCard, type Mascot } from './mascot-card.ts';
import {
  indexPlayed,
  optionsOnLadder,
  stepAt,
  type LadderGame,
  type StepOptions,
} from './rules/ladder-game.ts';
import { resultTitle, roundName, waysToPlay } from './words.ts';

export interface LadderLook<
  O extends StepOptions = StepOptions,
  S extends LadderStep = LadderStep,
> {
  readonly ladder: LadderGame<O, S>;
  /** The map's accessible name. */
  label(): string;
  /** In order. The first begins with the first step. */
  places(): readonly MapPlace[];
  name(step: S, index: number): string;
  /** For the button that leads to a step, where its name is too long for that. */
  shortName?(index: number): string;
  /** An svg that fits a square. */
  picture(step: S, index: number): TemplateResult;
  /** Answers a tap on a step's stone. */
  sound?(index: number, options: O): Sound | undefined;
  readonly mascot?: Mascot;
}

/** Who has come to a start screen, and what is chosen on it. */
interface Visit<O> {
  readonly options: O;
  readonly plays: readonly PastPlay[];
  readonly child: Child;
  readonly learner: Learner;
  /** Adds what the game keeps beside a step's own options. */
  readonly adapt?: (options: O) => O;
}

const mapLook = <O extends StepOptions>(look: LadderLook<O>): MapLook => ({
  label: look.label(),
  steps: look.ladder.steps,
  places: look.places(),
  name: (index) => look.name(stepAt(look.ladder.steps, index), index),
  picture: (index) => look.picture(stepAt(look.ladder.steps, index), index),
});

/** The place in which a step lies. A play off the ladder is in the first. */
export function sceneryAt<Place extends MapPlace>(
  places: readonly Place[],
  steps: readonly LadderStep[],
  step: string | null,
): Place {
  const passed = steps.slice(0, steps.findIndex(({ id }) => id === step) + 1);
  const place = places.findLast(({ from }) => passed.some(({ id }) => id === from)) ?? places[0];
  if (!place) throw new RangeError('A ladder needs a place');
  return place;
}

function ladderMap<O extends StepOptions>(
  look: LadderLook<O>,
  { options, plays, child, learner, adapt = (each: O) => each }: Visit<O>,
): TemplateResult {
  const optionsFor = (index: number): O =>
    adapt(optionsOnLadder(look.ladder, plays, learner, index));
  const place = placeOn(look.ladder, plays, learner);
  return html`<ladder-map
    .ladder=${mapLook(look)}
    .place=${learner.isGuest ? { ...place, furthest: look.ladder.steps.length - 1 } : place}
    .plays=${plays}
    .chosen=${indexPlayed(look.ladder, options)}
    .animal=${child.animal}
    .optionsFor=${optionsFor}
    .soundFor=${(index: number) => look.sound?.(index, optionsFor(index))}
  ></ladder-map>`;
}

interface StartExtras<O extends StepOptions> {
  /** The other ways to play. While one is selected, the game brings the scene. */
  readonly modes?: readonly PictureOption<O>[];
  /** The ladder's name among them, if not its map's. */
  readonly label?: string;
  /** Written under its picture, where the name is too long for that. */
  readonly shortLabel?: string;
  /** Beside the mascot: what will be asked, if not the step's own picture. */
  readonly pictures?: readonly TemplateResult[];
}

/** The map, the ways to play, and the mascot beside Play. Spread it to replace a part. */
export function ladderStart<O extends StepOptions>(
  look: LadderLook<O>,
  visit: Visit<O>,
  { modes = [], label = look.label(), shortLabel, pictures }: StartExtras<O> = {},
): StartScreen<O> {
  const { ladder, mascot } = look;
  const { options, plays, learner, adapt = (each: O) => each } = visit;
  const other = modes.find(({ selected }) => selected);
  const index = indexPlayed(ladder, options);
  const step = ladder.steps[index];
  const caption = other?.label ?? (step ? look.name(step, index) : roundName());
  const onLadder = {
    label,
    caption: shortLabel,
    picture: mapIcon,
    selected: !other,
    options: adapt(optionsOnLadder(ladder, plays, learner)),
  };
  return {
    choices: [],
    ...(modes.length > 0 && { modes: waysToPlay([onLadder, ...modes]) }),
    ...(!other && { scene: ladderMap(look, visit) }),
    ...(mascot && {
      preview: mascotCard(mascot, pictures ?? (step ? [look.picture(step, index)] : []), caption),
    }),
  };
}

/** A result is drawn from the log, whose last play is the one that has just ended. */
const learnerIn = (plays: readonly PastPlay[]): Learner => plays.at(-1)?.learner ?? NEW_LEARNER;

/** What the last of the plays brought on the ladder, if anything. */
export function ladderResult<O extends StepOptions>(
  look: LadderLook<O>,
  plays: readonly PastPlay[],
  { animal }: Child,
): TemplateResult | undefined {
  const { ladder } = look;
  const news = ladderNews(ladder, plays, learnerIn(plays));
  const played = ladder.steps.find(({ id }) => id === plays.at(-1)?.step);
  return (
    news &&
    html`<ladder-result
      .ladder=${mapLook(look)}
      .news=${news}
      .played=${played}
      .animal=${animal}
    ></ladder-result>`
  );
}

/** Where "Play again" leads, if not to the same again. */
function nextStep<O extends StepOptions>(
  look: LadderLook<O>,
  options: O,
  next: O,
  plays: readonly PastPlay[],
): NextLevel | undefined {
  const { ladder } = look;
  const played = indexPlayed(ladder, options);
  const index = indexPlayed(ladder, next);
  if (index === played) return undefined;
  const step = ladder.steps[index];
  if (!step) return { label: roundName(), isStepOn: false };
  // Going round a step that was lost, or back to one that was passed, is no advance.
  const { passed } = placeOn(ladder, plays);
  const isEarned = played < 0 || (!!passed[played] && isWin(plays.at(-1)?.grade));
  const isStepOn = isEarned && index > played && !passed[index];
  const label = look.shortName?.(index) ?? look.name(step, index);
  return { label, picture: look.picture(step, index), isStepOn };
}

type LadderView<O extends StepOptions, S extends GameState<O>> = Required<
  Pick<GameView<O, S>, 'resultTitle' | 'resultScene' | 'next' | 'describeScore' | 'describeLevel'>
>;

/** The part of a game's view that follows from its ladder. */
export const ladderView = <O extends StepOptions, S extends GameState<O>>(
  rules: Pick<Rules<O, S>, 'outcome' | 'nextOptions'>,
  look: LadderLook<O>,
): LadderView<O, S> => ({
  resultTitle: (state) => resultTitle(rules.outcome(state)),
  resultScene: (_state, plays, child) =>
    ladderResult(look, plays, child) ?? (look.mascot && cheering(look.mascot)),
  next: ({ options }, plays) =>
    nextStep(look, options, rules.nextOptions(plays, options, learnerIn(plays)), plays),
  describeScore: String,
  describeLevel(level) {
    // What follows a colon names a form of the step.
    const index = look.ladder.steps.findIndex(({ id }) => id === level.split(':')[0]);
    const step = look.ladder.steps[index];
    return step ? look.name(step, index) : level === 'round' ? roundName() : level;
  },
});
