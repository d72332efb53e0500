import {
  FIRST_SCREEN_KB,
  firstScreenKb,
  PAGE_KB,
  pageKb,
  PRECACHE_KB,
  precacheKb,
} from '../bench/sizes.ts';
import { expect, test } from './support/app.ts';

test('the first screen and the precache keep to their budgets', ({ site }) => {
  expect(pageKb(site.folder)).toBeLessThanOrEqual(PAGE_KB);
  expect(firstScreenKb(site.folder)).toBeLessThanOrEqual(FIRST_SCREEN_KB);
  expect(precacheKb(site.folder)).toBeLessThanOrEqual(PRECACHE_KB);
});
