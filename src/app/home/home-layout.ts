import { msg, str } from '@lit/localize';
import moon from 'icon:fluent-emoji-flat/crescent-moon';
import star from 'icon:fluent-emoji-flat/star';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEntry } from '../../core/game-view.ts';
import { BAND, TODAY, type Destination } from '../../ui/destinations.ts';

/** All but the games and the pictures need the script. */
interface HomeParts {
  readonly games: readonly GameEntry[];
  readonly picture: (id: string) => unknown;
  readonly starsIn?: (game: string) => number;
  readonly isTodayDone?: boolean;
  /** The games that are not music are waiting for Today. */
  readonly isTodayFirst?: boolean;
  /** The daily limit is reached. A lesson that was begun may still be `isTodayOpen`. */
  readonly isDayOver?: boolean;
  readonly isTodayOpen?: boolean;
  readonly controls?: TemplateResult;
  readonly alerts?: TemplateResult;
  readonly footer?: TemplateResult;
}

const GROUPS = [
  { id: 'music', name: () => msg('Music') },
  { id: 'more', name: () => msg('More games') },
] as const;

/** The picture that opens a page. Its id is its route, so that `:target` can mark it unaided. */
export const tile = (
  { id, title }: Destination,
  picture: unknown,
  label = title(),
  { badge = nothing, isClosed = false }: { badge?: unknown; isClosed?: boolean } = {},
): TemplateResult => html`
  <div class="tile" id="/${id}">
    <a class="toy" href="#/${id}" aria-label=${label} draggable="false">
      <span class="art ${isClosed ? 'closed' : ''}">${picture}</span>
      <span class="label"><span class="title">${title()}</span>${badge}</span>
    </a>
  </div>
`;

const closedTile = (
  page: Destination,
  parts: HomeParts,
  label: string,
  sign: unknown,
): TemplateResult => tile(page, parts.picture(page.id), label, { badge: sign, isClosed: true });

const restingTile = (page: Destination, parts: HomeParts): TemplateResult =>
  closedTile(
    page,
    parts,
    msg(str`${page.title()}, resting until tomorrow`),
    html`<span class="sign moon">${moon}</span>`,
  );

function todayTile(parts: HomeParts): TemplateResult {
  if (parts.isDayOver && !parts.isTodayOpen && !parts.isTodayDone) return restingTile(TODAY, parts);
  return tile(TODAY, parts.picture(TODAY.id), parts.isTodayDone ? msg('Today, done') : undefined);
}

function gameTile(entry: GameEntry, parts: HomeParts): TemplateResult {
  const { picture, starsIn, isTodayFirst, isDayOver } = parts;
  if (isDayOver) return restingTile(entry, parts);
  if (isTodayFirst && entry.group === 'more')
    return closedTile(
      entry,
      parts,
      msg(str`${entry.title()}, after Today`),
      html`<span class="sign">${picture('parents')}</span>`,
    );
  const stars = starsIn?.(entry.id) ?? 0;
  if (stars === 0) return tile(entry, picture(entry.id));
  return tile(entry, picture(entry.id), msg(str`${entry.title()}, stars: ${stars}`), {
    badge: html`<span class="stars">${star}${stars}</span>`,
  });
}

const groups = (parts: HomeParts): unknown[] =>
  GROUPS.map(({ id, name }) => {
    const games = parts.games.filter(({ group }) => group === id);
    if (games.length === 0) return nothing;
    return html`
      <section class=${id} data-tiles=${games.length}>
        <h2 data-picture=${id}>${parts.picture(id)} <span class="title">${name()}</span></h2>
        <div class="tiles">${games.map((entry) => gameTile(entry, parts))}</div>
      </section>
    `;
  });

/** What the still home screen and the live one share, so that nothing moves as one replaces the other. */
export const homeLayout = (parts: HomeParts): TemplateResult => html`
  <div class="screen home">
    <header>
      <h1 data-picture="fanfare">
        ${parts.picture('fanfare')} <span class="title">${msg('Fanfare')}</span>
      </h1>
      ${parts.controls}
      <a class="toy round" href="#/parents" aria-label=${msg('Parents')} title=${msg('Parents')}>
        ${parts.picture('parents')}
      </a>
    </header>
    <main>
      <div class="lead ${parts.isTodayDone ? 'done' : ''}">
        ${todayTile(parts)}
        ${parts.isDayOver ? restingTile(BAND, parts) : tile(BAND, parts.picture(BAND.id))}
      </div>
      <div class="groups">${groups(parts)}</div>
    </main>
    ${parts.alerts}
    <footer>${parts.footer}</footer>
  </div>
`;
