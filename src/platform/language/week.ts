// The day on which a week starts. The lists are those of CLDR 48, because Firefox has no
// `Intl.Locale.getWeekInfo`: https://bugzilla.mozilla.org/show_bug.cgi?id=1693576
import { addDays, weekdayOf } from '../../core/days.ts';
import { locale } from './format.ts';
import { spokenFor } from './languages.ts';

/** From Monday, with which every other region starts. */
const REGIONS_BY_WEEKDAY = [
  ...['', '', '', '', 'MV'],
  'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY',
  `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH
   MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
];

/** 0 for Monday, up to 6 for Sunday. */
export function firstWeekdayIn(tag: string): number {
  const { region = '001' } = new Intl.Locale(tag).maximize();
  return Math.max(
    0,
    REGIONS_BY_WEEKDAY.findIndex((regions) => regions.includes(region)),
  );
}

/** A family whose language Fanfare does not speak reads English, but keeps its own week. */
function firstWeekday(): number {
  const wish = typeof navigator === 'undefined' ? '' : navigator.language;
  const [device] = /^([a-z]{2,3})(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(wish) ?? [];
  return firstWeekdayIn(device && !spokenFor(device) ? device : locale());
}

export const startOfWeek = (day: string): string =>
  addDays(day, -((weekdayOf(day) - firstWeekday() + 7) % 7));
