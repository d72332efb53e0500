import type { Animal, Child } from '../core/records.ts';
import { newId } from './ids.ts';

export function newChild(animal: Animal): Child {
  const now = Date.now();
  return { id: newId(), name: '', animal, dailyLimitMinutes: null, createdAt: now, changedAt: now };
}
