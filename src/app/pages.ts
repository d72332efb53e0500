// Every page but home, each with what it must load. The first screen needs none of this.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Family } from '../platform/storage/family.ts';
import type { GameEntry } from '../core/game-view.ts';
import type { Tune } from '../core/records.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { GAMES } from '../games/registry.ts';
import { replaceRoute } from '../ui/navigation.ts';
import { BAND, FIRST_GRADE, TODAY, type Destination } from '../ui/destinations.ts';
import { offlineFailure, offlineNote } from './home/offline-note.ts';
import './lazy-page.ts';
import type { OfflineStatus } from '../platform/offline/offline.ts';
import { PRACTICE, type Route } from './router.ts';
import type { Services } from '../platform/services.ts';
import type { LessonSetup } from '../today/position.ts';

interface PageContext {
  readonly route: Route;
  readonly services: Services;
  readonly family: Family;
  /** The same, unless a guest is playing. */
  readonly players: Family;
  readonly trouble: StorageTrouble | undefined;
  readonly offline: OfflineStatus;
}

const lazyPage = <Loaded>(
  load: () => Promise<Loaded>,
  content: (loaded: Loaded) => unknown,
  destination?: Destination,
): TemplateResult =>
  html`<lazy-page .game=${destination} .load=${load} .content=${content}></lazy-page>`;

function gamePage(entry: GameEntry, { route, services, family, trouble }: PageContext): unknown {
  const { id, hiddenGames, isTodayFirst } = family.current;
  const mayBeClosed = hiddenGames.includes(entry.id) || (isTodayFirst && entry.group === 'more');
  return lazyPage(
    async () => {
      const [game, player, microphone, records, closing] = await Promise.all([
        entry.load(),
        services.loadPlayer(),
        entry.needsMicrophone ? services.loadMicrophone() : undefined,
        services.store.recordsOf(id),
        mayBeClosed ? import('../today/closed-game.ts') : undefined,
        import('../host/game-host.ts'),
      ]);
      const setup = { entry, game, player, microphone, records, route: route.options };
      return { setup, closed: await closing?.closedGame(entry, family, records) };
    },
    ({ setup, closed }) =>
      closed ??
      html`<game-host
        .setup=${setup}
        .family=${family}
        .trouble=${trouble}
        @leave-route=${() => replaceRoute(entry.id)}
      ></game-host>`,
    entry,
  );
}

async function lessonSetup({ services, family }: PageContext): Promise<LessonSetup> {
  const [player, records] = await Promise.all([
    services.loadPlayer(),
    services.store.recordsOf(family.current.id),
    import('../today/today-screen.ts'),
  ]);
  return { player, records, loadMicrophone: services.loadMicrophone };
}

const todayPage = (context: PageContext, { family, trouble } = context): unknown =>
  lazyPage(
    () => lessonSetup(context),
    (setup) =>
      html`<today-screen .setup=${setup} .family=${family} .trouble=${trouble}></today-screen>`,
    TODAY,
  );

const firstGradePage = (context: PageContext, { family, trouble } = context): unknown =>
  lazyPage(
    async () =>
      (await import('../today/first-grade-screen.ts')).withLatestRun(await lessonSetup(context)),
    (setup) =>
      html`<first-grade-screen
        .setup=${setup}
        .family=${family}
        .trouble=${trouble}
      ></first-grade-screen>`,
    FIRST_GRADE,
  );

const bandPage = ({ route, services, family }: PageContext): unknown =>
  lazyPage(
    async () => {
      const [{ loadBand }] = await Promise.all([
        import('../band/setup.ts'),
        import('../parents/share/send-tune.ts'),
      ]);
      return loadBand(services, family.current, route.options.tune);
    },
    (setup) =>
      html`<band-screen
        .setup=${setup}
        .family=${family}
        .sendDialog=${(tune: Tune) => html`<send-tune .tune=${tune} .pin=${family.device.pin}></send-tune>`}
      ></band-screen>`,
    BAND,
  );

const parentsPage = ({ route, services, family, trouble, offline }: PageContext): unknown =>
  lazyPage(
    async () => (await import('../parents/parents-area.ts')).loadParentServices(services),
    (loaded) =>
      html`<parents-area
        .services=${loaded}
        .family=${family}
        .linkToKeep=${route.options.keep}
        .classLink=${route.options.class}
        .offlineNote=${offlineFailure(offline) ?? offlineNote(offline)}
        .trouble=${trouble}
      ></parents-area>`,
  );

const practicePage = ({ services, family, trouble }: PageContext): unknown =>
  lazyPage(
    async () => (await import('../parents/practice/practice-page.ts')).loadParentServices(services),
    (loaded) =>
      html`<practice-page
        .services=${loaded}
        .family=${family}
        .trouble=${trouble}
      ></practice-page>`,
  );

const sharedReportPage = (): unknown =>
  lazyPage(
    () => import('../parents/share/shared-report.ts'),
    () => html`<shared-report></shared-report>`,
  );

const sharedTunePage = (services: Services): unknown =>
  lazyPage(
    async () => {
      const [player, { readTuneLink }] = await Promise.all([
        services.loadPlayer(),
        import('../parents/share/tune-link.ts'),
        import('../band/shared-tune.ts'),
      ]);
      const tune = readTuneLink(location.hash);
      if (typeof tune !== 'string') return { player, tune };
      return {
        player,
        tune: (await import('../parents/share/link-view.ts')).linkFaultInWords(tune),
      };
    },
    ({ player, tune }) => html`<shared-tune .player=${player} .tune=${tune}></shared-tune>`,
    BAND,
  );

/** Its link holds all that it shows, and so it needs no family. */
export const sharedPage = ({ page }: Route, services: Services): unknown =>
  page === 'tune' ? sharedTunePage(services) : sharedReportPage();

/** A child's page starts afresh for another child. */
export function familyPage(context: PageContext): unknown {
  const { route, players: family } = context;
  const play = { ...context, family };
  const entry = GAMES.find(({ id }) => id === route.page);
  if (entry) return keyed(family.current.id, gamePage(entry, play));
  if (route.page === TODAY.id) return keyed(family.current.id, todayPage(play));
  if (route.page === FIRST_GRADE.id) return keyed(family.current.id, firstGradePage(play));
  if (route.page === BAND.id) return keyed(family.current.id, bandPage(play));
  return route.page === PRACTICE ? practicePage(context) : parentsPage(context);
}
