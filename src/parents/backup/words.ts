import { msg, str } from '@lit/localize';
import { LARGEST_BACKUP_MB, type BackupFault } from '../../core/backup.ts';

function causeInWords(fault: BackupFault): string {
  switch (fault.kind) {
    case 'empty':
      return msg('The file is empty. It may not have finished downloading.');
    case 'too-big':
      return msg(
        str`The file is too large to be a Fanfare backup: it is over ${LARGEST_BACKUP_MB} MB.`,
      );
    case 'too-deep':
      return msg('The file is nested too deeply to be a Fanfare backup.');
    case 'foreign':
      return msg(
        'The file is not a Fanfare backup. Look for one whose name starts with “fanfare-backup”, and unzip it if it is zipped.',
      );
    case 'cut':
      return msg('The backup is incomplete: its end is cut off. Copy or download it again.');
    case 'newer':
      return msg(
        str`The backup was made by a newer version of Fanfare (format ${fault.version}). Update the app, by opening it with a connection, and try again.`,
      );
    case 'damaged':
      return msg(str`The backup is damaged (${fault.where}).`);
  }
}

export const faultInWords = (fault: BackupFault): string =>
  `${causeInWords(fault)} ${msg('Nothing was changed.')}`;
