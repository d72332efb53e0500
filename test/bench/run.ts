// Prints the figures of the built app. `npm run bench -- sizes ear` runs only those parts.
// Folders among the arguments hold real voices and rooms for the part `voice`.
import { statSync } from 'node:fs';
import { launchChromium } from '../../scripts/chromium.ts';
import { serve } from '../support/static-server.ts';
import { benchBirdTiming } from './bird-timing.ts';
import { danceOffRows } from './dance-off.ts';
import { drumAlongRows } from './drum-along.ts';
import { benchEar } from './ear.ts';
import { benchEndurance } from './endurance.ts';
import { benchGardenBalance } from './garden-guard-balance.ts';
import { benchGardenFrames } from './garden-guard-frames.ts';
import { benchIdle } from './idle.ts';
import { benchFirstVisit } from './first-visit.ts';
import { benchLoudness } from './loudness.ts';
import { picturePairsRows } from './picture-pairs.ts';
import { pitchPairsRows } from './pitch-pairs.ts';
import { benchRestore } from './restore.ts';
import { benchSchool } from './school.ts';
import { benchScreens } from './screens.ts';
import { benchSizes } from './sizes.ts';
import { benchStall } from './stall.ts';
import { table } from './table.ts';
import { benchTapToPaint } from './tap-to-paint.ts';
import { benchTapToSound } from './tap-to-sound.ts';
import { benchXylophone } from './xylophone.ts';
import { benchTrend } from './trend.ts';
import { tuneDetectiveRows } from './tune-detective.ts';
import { benchTwins } from './twins.ts';
import { benchVoice } from './voice.ts';
import { benchUpdate } from './update.ts';
import { benchUpOrDown } from './up-or-down.ts';

const PARTS = {
  taps: benchTapToSound,
  stall: benchStall,
  xylophone: benchXylophone,
  sizes: benchSizes,
  'first-visit': benchFirstVisit,
  paint: benchTapToPaint,
  'garden-frames': benchGardenFrames,
  screens: benchScreens,
  update: benchUpdate,
  idle: benchIdle,
  endurance: benchEndurance,
  loudness: benchLoudness,
  birds: benchBirdTiming,
  restore: benchRestore,
  ear: benchEar,
  school: () => benchSchool(false),
  'school-singing': () => benchSchool(true),
  twins: benchTwins,
  trend: benchTrend,
  'pitch-pairs': pitchPairsRows,
  voice: benchVoice,
  'up-or-down': benchUpOrDown,
  'drum-along': () => drumAlongRows(),
  'tune-detective': () => tuneDetectiveRows(),
  'picture-pairs': picturePairsRows,
  'dance-off': danceOffRows,
  'garden-balance': benchGardenBalance,
};

const isFolder = (name) =>
  !Object.hasOwn(PARTS, name) && statSync(name, { throwIfNoEntry: false })?.isDirectory();
const folders = process.argv.slice(2).filter(isFolder);
const asked = process.argv.slice(2).filter((name) => !folders.includes(name));
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `No part or folder is called "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`,
  );
  process.exit(2);
}

const browser = await launchChromium();
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const site = await serve();
  const began = performance.now();
  const rows = await PARTS[name](browser, site, folders);
  await site.stop();
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`\n${name}, in ${seconds} s\n\n${table(rows)}`);
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
}
await browser.close();
