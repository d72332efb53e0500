// A guest plays in one tab, for a set time. The family is left as it is, and nothing is stored.
import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import * as v from 'valibot';
import { MINUTE_MS } from '../core/days.ts';
import { freeAnimals } from '../core/profiles.ts';
import { GUEST_PREFIX, InstantSchema, type Child } from '../core/records.ts';
import { formatDuration } from '../platform/language/format.ts';
import { VISIT_KEY, type Family, type Visit } from '../platform/storage/family.ts';
import type { Device } from '../platform/storage/service.ts';
import { base } from '../ui/styles.ts';

const LEFT_ALONE_MS = { inSight: 10 * MINUTE_MS, hidden: 2 * MINUTE_MS };
const SIGNS_OF_USE = ['pointerdown', 'keydown', 'visibilitychange'];

/** What outlasts a reload, so that a grown-up does not go on under a child's name. */
const NoteSchema = v.object({
  minutes: v.number(),
  hasMicrophone: v.boolean(),
  startedAt: InstantSchema,
  usedAt: InstantSchema,
  wasHidden: v.boolean(),
});
type Note = v.InferOutput<typeof NoteSchema>;

function keep(note: Note | undefined): void {
  try {
    sessionStorage.setItem(VISIT_KEY, note ? JSON.stringify(note) : '');
  } catch {
    // A reload then ends the visit.
  }
}

/** The bar that stands above every screen for as long as the visit lasts. */
@customElement('guest-bar')
export class Guest extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        position: sticky;
        top: 0;
        z-index: 1;
        display: block;
      }
      aside {
        display: flex;
        align-items: center;
        gap: 10px;
        height: var(--guest-bar);
        padding: env(safe-area-inset-top) max(12px, env(safe-area-inset-right)) 0
          max(12px, env(safe-area-inset-left));
        background: var(--ink);
        color: var(--white);
        font-size: 0.875rem;
        white-space: nowrap;
      }
      b {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      button {
        align-self: stretch;
        min-width: 44px;
        font-weight: 600;
        text-decoration: underline;
        outline-offset: -4px;
      }
      @media print {
        :host {
          display: none;
        }
      }
    `,
  ];

  private readonly child: Child;
  /** What the guest's screens have changed, such as a lesson that was celebrated. */
  private changes: Partial<Device>;
  private seen?: { real: Family; changes: object; family: Family };
  private readonly listening = new AbortController();
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private note: Note,
    { children }: Family,
    private readonly onChange: () => void,
    private readonly onEnd: () => void,
  ) {
    super();
    const id = GUEST_PREFIX + String(note.startedAt);
    this.changes = { microphoneFor: note.hasMicrophone ? [id] : [] };
    this.child = {
      ...{ id, profileIds: [id], isGuest: true, createdAt: note.startedAt },
      ...{ birthYear: null, dailyLimitMinutes: null, lessonMinutes: null },
      ...{
        hiddenGames: [],
        isTodayFirst: false,
        spokenGuide: null,
        isExperienced: false,
        keys: null,
        look: null,
      },
      animal: freeAnimals(children).at(-1) ?? 'owl',
      get name() {
        return msg('Guest');
      },
    };
  }

  /** The family as the guest's screens see it. Picking a child ends the visit. */
  view(real: Family): Family {
    const { changes, child } = this;
    if (this.seen?.real === real && this.seen.changes === changes) return this.seen.family;
    const changeDevice = ({ childId, ...change }: Partial<Device>): void => {
      this.changes = { ...this.changes, ...change };
      if (childId && childId !== child.id) real.actions.changeDevice({ childId });
      this.onChange();
    };
    const family = {
      ...real,
      current: child,
      children: real.device.isChildLocked ? [real.current] : real.children,
      device: { ...real.device, ...changes, isChildLocked: false, takesTurns: false },
      actions: Object.assign(Object.create(real.actions) as Family['actions'], { changeDevice }),
    };
    this.seen = { real, changes, family };
    return family;
  }

  start(): void {
    const { signal } = this.listening;
    document.body.prepend(this);
    document.body.style.setProperty('--guest-bar', 'calc(1.75rem + env(safe-area-inset-top))');
    for (const type of SIGNS_OF_USE)
      document.addEventListener(type, this.noteUse, { capture: true, signal });
    // One long timer would sleep with the device.
    this.timer = setInterval(() => this.check(), 1000);
    this.noteUse();
  }

  end(): void {
    this.listening.abort();
    clearInterval(this.timer);
    keep(undefined);
    document.body.style.removeProperty('--guest-bar');
    this.remove();
    this.onEnd();
  }

  private get msLeft(): number {
    return this.note.startedAt + this.note.minutes * MINUTE_MS - Date.now();
  }

  private check(): void {
    const { usedAt, wasHidden } = this.note;
    const idleMs = Date.now() - usedAt;
    // A clock that was put back hides how long it has been.
    const isLeft = idleMs < -1000 || idleMs >= LEFT_ALONE_MS[wasHidden ? 'hidden' : 'inSight'];
    if (isLeft || this.msLeft <= 0) this.end();
    else this.requestUpdate();
  }

  private readonly noteUse = (): void => {
    this.check();
    if (this.isConnected)
      keep((this.note = { ...this.note, usedAt: Date.now(), wasHidden: document.hidden }));
  };

  protected override render(): TemplateResult {
    const left = formatDuration(Math.ceil(this.msLeft / MINUTE_MS) * MINUTE_MS);
    return html`<aside aria-label=${msg('Guest')}>
      <b>${msg('Guest: nothing is saved')}</b> ${msg(str`${left} left`)}
      <button @click=${() => this.end()}>${msg('End', { desc: 'Ends a guest’s visit.' })}</button>
    </aside>`;
  }
}

/** For a new visit, or for the text that an earlier page of this tab kept. */
export function noteOf(visit: Visit | string): Note | undefined {
  const now = Date.now();
  if (typeof visit !== 'string') return { ...visit, startedAt: now, usedAt: now, wasHidden: false };
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), NoteSchema), visit);
  return read.success ? read.output : undefined;
}
