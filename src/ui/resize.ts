import type { ReactiveControllerHost } from 'lit';

/** Calls back once an element has a size, and whenever that changes while it is in the page. */
export function onResize(host: ReactiveControllerHost & Element, callback: () => void): void {
  const observer = new ResizeObserver(callback);
  host.addController({
    hostConnected: () => observer.observe(host),
    hostDisconnected: () => observer.disconnect(),
  });
}
