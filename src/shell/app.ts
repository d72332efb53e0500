import { msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { causeOf } from '../core/errors.ts';
import type { Child } from '../core/records.ts';
import { GAMES } from '../games/registry.ts';
import type { Emitted } from '../ui/events.ts';
import './home/home-screen.ts';
import './host/game-page.ts';
import { Installer } from './installer.ts';
import { Offline } from './offline.ts';
import { Router } from './router.ts';
import type { Services } from './services.ts';

/** Shows the screen that the route names, and holds what all screens share. */
@customElement('fanfare-app')
export class FanfareApp extends LitElement {
  services!: Services;

  @state() private child?: Child;
  @state() private muted = false;
  @state() private storageFailure?: string;

  private readonly router = new Router(
    this,
    GAMES.map(({ id }) => id),
  );
  private readonly offline = new Offline(this);
  private readonly installer = new Installer(this);

  reportStorageFailure(error: unknown): void {
    this.storageFailure = msg(str`Progress is not being saved on this device: ${causeOf(error)}`);
  }

  protected override firstUpdated(): void {
    this.offline.start();
    void this.readDevice();
  }

  private async readDevice(): Promise<void> {
    const { store } = this.services;
    const [device, children] = await Promise.all([store.device(), store.children()]);
    this.muted = device.muted;
    this.child = children.find(({ id }) => id === device.childId) ?? children[0];
  }

  private setMuted({ detail: muted }: Emitted<'mute'>): void {
    this.muted = muted;
    void this.services.store.changeDevice({ muted });
  }

  protected override updated(): void {
    this.offline.setAtHome(this.router.route.page === '');
  }

  protected override render(): unknown {
    const { route } = this.router;
    const entry = GAMES.find(({ id }) => id === route.page);
    if (!entry) return this.renderHome();
    if (!this.child) return nothing;
    return keyed(
      route,
      html`<game-page
        .entry=${entry}
        .route=${route.options}
        .child=${this.child}
        .services=${this.services}
        .muted=${this.muted}
        @mute=${this.setMuted}
      ></game-page>`,
    );
  }

  private renderHome(): TemplateResult {
    return html`<home-screen
      .store=${this.services.store}
      .child=${this.child}
      .muted=${this.muted}
      .offline=${this.offline.status}
      .installWay=${this.installer.way}
      .storageFailure=${this.storageFailure}
      @mute=${this.setMuted}
      @install=${() => this.installer.prompt()}
      @retry-download=${() => this.offline.retry()}
    ></home-screen>`;
  }
}
