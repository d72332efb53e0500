import { msg, str } from '@lit/localize';
import {
  BackupRefusal,
  LARGEST_BACKUP_MB,
  type Archive,
  type BackupFault,
} from '../../platform/storage/backup/service.ts';
import { ANIMALS } from '../../core/records.ts';
import { storageCause } from '../../ui/storage-words.ts';

const listName = (list: keyof Archive): string =>
  ({
    children: msg('Children'),
    removedIds: msg('Removed children'),
    joinings: msg('Joined profiles'),
    settings: msg('Difficulty'),
    tunes: msg('Tunes'),
    keptReports: msg('Shared reports'),
    setAside: msg('Records set aside'),
    plays: msg('Games'),
  })[list];

function faultInWords(fault: BackupFault): string {
  switch (fault.kind) {
    case 'empty':
      return msg('The file is empty. It may not have finished downloading.');
    case 'too-big':
      return msg(
        str`The file is too large to be a Fanfare backup: it is over ${LARGEST_BACKUP_MB} MB.`,
      );
    case 'too-deep':
      return msg('The file is nested too deeply to be a Fanfare backup.');
    case 'too-many-children':
      return msg(
        str`There would be more than ${ANIMALS.length} children on this device. Remove some first.`,
      );
    case 'foreign':
      return msg(
        'The file is not a Fanfare backup. Look for one whose name starts with “fanfare-backup”, and unzip it if it is zipped.',
      );
    case 'cut':
      return msg('The backup is incomplete: its end is cut off. Copy or download it again.');
    case 'encoding':
      return msg(
        'The backup was saved again in another text encoding, and some of its letters cannot be read. Use the original file, or save it as UTF-8.',
      );
    case 'garbled':
      return msg(
        'The backup is damaged: part of its text has been changed or lost. Use another copy.',
      );
    case 'newer':
      return msg(
        str`The backup was made by a newer version of Fanfare (format ${fault.version}). Update the app, by opening it with a connection, and try again.`,
      );
    case 'damaged':
      return fault.place
        ? msg(
            str`The backup is damaged: entry ${fault.place} under “${listName(fault.list)}” does not say what it is or whose it is. Use another copy.`,
          )
        : msg(
            str`The backup is damaged: it has no list of “${listName(fault.list)}”. Use another copy.`,
          );
  }
}

/** Why a backup could not be made or restored. */
export const failureInWords = (error: unknown): string =>
  error instanceof BackupRefusal ? faultInWords(error.fault) : storageCause(error);
