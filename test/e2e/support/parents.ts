import jsQR from 'jsqr';
import { playedBy } from '../../support/simulated-histories.ts';
import { button, store, stored } from './app.ts';

export async function passGate(page) {
  const question = await page.getByText(/What is \d+ × \d+\?/).textContent();
  const [a, b] = question.match(/\d+/g);
  await page.getByRole('textbox', { name: 'Answer' }).fill(String(a * b));
  await button(page, 'Enter').click();
}

export async function openParents(page, tab = 'Progress') {
  await page.goto('#/parents');
  await passGate(page);
  await page.getByRole('tab', { name: tab }).click();
}

/** Gives the device's first child these plays, and leaves the page on the home screen. */
export async function giveHistory(page, plays) {
  await page.goto('#/');
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
  const [child] = await stored(page, 'children');
  await store(page, 'plays', playedBy(child.id, plays));
  return child;
}

/** Clicks, and returns the path of the file that is downloaded. */
export async function downloadOf(page, target) {
  const [download] = await Promise.all([page.waitForEvent('download'), target.click()]);
  return download.path();
}

/** On the Backup tab, picks a file: a path, or its content. */
export async function chooseBackup(page, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore backup').click(),
  ]);
  await chooser.setFiles(
    typeof file === 'string'
      ? file
      : { name: 'copy (1).txt', mimeType: 'text/plain', buffer: file },
  );
}

export async function restoreBackup(page, file) {
  await chooseBackup(page, file);
  await button(page, 'Restore').click();
  await page.getByText('Restored.').waitFor();
}

/** Reads the QR code from a picture of the screen, as a camera would. */
export async function scan(page) {
  const code = page.getByRole('img', { name: 'QR code' });
  await code.scrollIntoViewIfNeeded();
  const png = (await code.screenshot({ scale: 'css' })).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
}
