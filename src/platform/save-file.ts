// The one way in which a file leaves the app.

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

/** There a download may do nothing, and gives no sign. */
const isIosApp = (): boolean =>
  'standalone' in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

/** Never on Windows, where `share()` resolves as its popup opens, whether or not anything is shared. */
const isHandheld = (): boolean =>
  isIosApp() ||
  (matchMedia('(pointer: coarse)').matches && !navigator.userAgent.includes('Windows'));

/** Chrome's share sheet refuses a .json file, though it says beforehand that it will take it. */
const forSharing = (file: File): File =>
  file.name.endsWith('.json')
    ? new File([file], file.name.replace(/json$/, 'txt'), { type: 'text/plain' })
    : file;

/** Shares the file on a phone or tablet, and downloads it elsewhere. Returns whether it left the app. */
export async function saveFile(file: File): Promise<boolean> {
  const data = { files: [forSharing(file)] };
  if (isHandheld() && 'canShare' in navigator && navigator.canShare(data)) {
    try {
      await navigator.share(data);
      return true;
    } catch (error) {
      // The sheet also refuses a very large file, and one that took so long that the tap went stale.
      if (isIosApp() || (error instanceof Error && error.name === 'AbortError')) return false;
    }
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return !isIosApp();
}
