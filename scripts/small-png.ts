import { execFileSync } from 'node:child_process';

/** Writes a PNG with a palette, which makes flat art about a third of the size. Needs ffmpeg. */
export function writeSmallPng(file: string, input: Buffer, colours: number): void {
  const palette = `split[a][b];[a]palettegen=max_colors=${colours}[p];[b][p]paletteuse=dither=none`;
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', '-', '-filter_complex', palette, file], {
    input,
  });
}
