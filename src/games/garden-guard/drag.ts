import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Tool } from './rules/state.ts';

/** A finger that slides less than this is tapping. */
const DRAG_PX = 12;

interface DragHandlers {
  /** The picture that follows the finger. */
  picture(): HTMLElement;
  start(tool: Tool): void;
  drop(tool: Tool, event: PointerEvent): void;
}

/** Follows the one finger that came down on a tool in the menu, whatever other fingers do. */
export class ToolDrag implements ReactiveController {
  private following?: AbortController;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    private readonly handlers: DragHandlers,
  ) {
    host.addController(this);
    host.addEventListener('pointerdown', (down) => {
      const button = (down.composedPath()[0] as Element).closest<HTMLElement>('[data-tool]');
      if (button && down.button === 0) this.follow(button.dataset.tool as Tool, down);
    });
  }

  hostDisconnected(): void {
    this.following?.abort();
  }

  private follow(tool: Tool, down: PointerEvent): void {
    this.following?.abort();
    const following = (this.following = new AbortController());
    const { signal } = following;
    const picture = this.handlers.picture();
    signal.addEventListener('abort', () => (picture.hidden = true));
    const on = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      act: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
        signal,
      });

    on('pointermove', ({ clientX: x, clientY: y }) => {
      if (picture.hidden) {
        if (Math.hypot(x - down.clientX, y - down.clientY) < DRAG_PX) return;
        this.handlers.start(tool);
        picture.hidden = false;
      }
      picture.style.translate = `${x}px ${y}px`;
    });
    on('pointerup', (event) => {
      following.abort();
      this.handlers.drop(tool, event);
    });
    on('pointercancel', () => following.abort());
  }
}
