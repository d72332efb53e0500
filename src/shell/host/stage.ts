import type { RouteOptions } from '../../core/game-rules.ts';
import type { Game, GameEntry } from '../../core/game-view.ts';
import type { Child } from '../../core/records.ts';
import type { SoundPlayer } from '../../core/sound.ts';
import type { Store } from '../../core/store.ts';
import { ChildRecord } from './child-record.ts';
import './game-host.ts';

/** Everything that hosting one game takes, loaded. */
export interface Stage {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly player: SoundPlayer;
  readonly route: RouteOptions;
  readonly child: Child;
  readonly record: ChildRecord;
}

export async function loadStage(parts: Omit<Stage, 'record'>, store: Store): Promise<Stage> {
  const { entry, child } = parts;
  return { ...parts, record: await ChildRecord.read(await store.recordsOf(child.id), entry.id) };
}
