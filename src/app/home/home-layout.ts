import { msg, str } from '@lit/localize';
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
  badge: unknown = nothing,
): TemplateResult => html`
  <div class="tile" id="/${id}">
    <a class="toy" href="#/${id}" aria-label=${label} draggable="false">
      <span class="art">${picture}</span>
      <span class="label"><span class="title">${title()}</span>${badge}</span>
    </a>
  </div>
`;

function gameTile(entry: GameEntry, { picture, starsIn, isTodayFirst }: HomeParts): TemplateResult {
  const stars = starsIn?.(entry.id) ?? 0;
  const draw = (label?: string, badge?: TemplateResult): TemplateResult =>
    tile(entry, picture(entry.id), label, badge);
  if (isTodayFirst && entry.group === 'more')
    return draw(
      msg(str`${entry.title()}, after Today`),
      html`<span class="lock">${picture('parents')}</span>`,
    );
  if (stars === 0) return draw();
  return draw(
    msg(str`${entry.title()}, stars: ${stars}`),
    html`<span class="stars">${star}${stars}</span>`,
  );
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
        ${tile(TODAY, parts.picture(TODAY.id), parts.isTodayDone ? msg('Today, done') : undefined)}
        ${tile(BAND, parts.picture(BAND.id))}
      </div>
      <div class="groups ${parts.isTodayFirst ? 'waiting' : ''}">${groups(parts)}</div>
    </main>
    ${parts.alerts}
    <footer>${parts.footer}</footer>
  </div>
`;
