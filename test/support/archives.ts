import { linesOf, writeFile } from '../../src/platform/storage/backup/file.ts';

export const EMPTY = {
  children: [],
  removedIds: [],
  joinings: [],
  settings: [],
  tunes: [],
  keptReports: [],
  setAside: [],
  plays: [],
};

export const NO_CHOICES = { bringBack: [], keepAsHere: [] };

export const profileOf = (id, changes) => ({
  id,
  name: '',
  animal: 'fox',
  dailyLimitMinutes: null,
  createdAt: 1,
  changedAt: 1,
  stamps: {},
  ...changes,
});

export const fileOf = (archive, savedAt = Date.now()) =>
  writeFile({ ...EMPTY, ...archive }, [linesOf(archive.plays ?? [])], savedAt);
