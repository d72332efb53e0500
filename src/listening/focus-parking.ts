import type { LitElement, ReactiveController } from 'lit';
import { isFocusLost } from '../ui/focus.ts';

type Answers = HTMLElement & Partial<Pick<LitElement, 'updateComplete'>>;

/**
 * Keeps a screen reader from talking over the notes. The focus waits on the host's `quietSpot`
 * while they sound, and goes to the answers, if there are any, on the child's turn.
 */
export class FocusParking implements ReactiveController {
  private wasAsking?: boolean;

  constructor(
    private readonly host: LitElement,
    private readonly isAsking: () => boolean,
    private readonly answers?: () => Answers,
  ) {
    host.addController(this);
  }

  /** For the host's own `focus()`. */
  place(): void {
    void this.placeWhenDrawn();
  }

  park(): void {
    this.host.renderRoot.querySelector<HTMLElement>('.quiet-spot')?.focus();
  }

  hostUpdate(): void {
    const [was, is] = [this.wasAsking, (this.wasAsking = this.isAsking())];
    if (was === undefined || was === is) return;
    const focused = this.host.shadowRoot?.activeElement;
    // A child who has tabbed to Pause must not find an answer under their key.
    if (!focused && !isFocusLost()) return;
    // The focus leaves before the buttons are disabled, which would be spoken.
    if (!is) this.park();
    else if (focused !== this.answers?.()) this.place();
  }

  private async placeWhenDrawn(): Promise<void> {
    await this.host.updateComplete;
    const answers = this.answers?.();
    await answers?.updateComplete;
    if (answers && this.isAsking()) answers.focus();
    else this.park();
  }
}
