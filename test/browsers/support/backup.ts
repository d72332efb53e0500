import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** WebKit's driver cannot reach a download, so the file is read as the app hands it over. */
export async function saveBackup(app, path) {
  await app.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      window.offered = file;
      return createObjectURL(file);
    };
  });
  await app.press(/^Save backup/);
  await expect.poll(() => app.evaluate(() => window.offered?.name ?? '')).toMatch(/\.json$/);
  writeFileSync(path, await app.evaluate(() => window.offered.text()));
}

/** Runs in the page. */
function fileInput() {
  const search = (root) =>
    root.querySelector('input[type=file]') ??
    [...root.querySelectorAll('*')]
      .map(({ shadowRoot }) => shadowRoot && search(shadowRoot))
      .find(Boolean);
  return search(document);
}

export async function restoreBackup(app, path) {
  await app.find('button', /^Restore backup/);
  await app.upload(fileInput, path);
  await app.press(/^Restore$/);
  await app.find('[role=status]', /^Restored/);
}
