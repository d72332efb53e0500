import { msg } from '@lit/localize';
import flute from 'icon:fluent-emoji-flat/flute';
import piano from 'icon:fluent-emoji-flat/musical-keyboard';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import { html, type TemplateResult } from 'lit';
import type { Instrument } from '../core/sound.ts';

const harp = html`
  <svg viewBox="0 0 32 32" aria-hidden="true">
    <path stroke="#9b8bb4" stroke-width=".9" d="M11 6v20M14.5 7v16M18 9v10M21.5 10v5" />
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path stroke="#b9773d" stroke-width="3.6" d="M26.5 9 12 27.5" />
      <path stroke="#f59a23" stroke-width="3" d="M7 28V5c8-4 10 8 19.5 3.5" />
      <path stroke="#8a5426" stroke-width="3" d="M5 29h10" />
    </g>
    <circle cx="7" cy="4.2" r="2.6" fill="#f59a23" />
  </svg>
`;

const xylophone = html`
  <svg viewBox="0 0 32 32" aria-hidden="true">
    <g fill="none" stroke-linecap="round">
      <path stroke="#b9773d" stroke-width="2.4" d="m1.5 8 29 4M1.5 25l29-4" />
      <g stroke-width="5.4">
        <path stroke="var(--note-c)" d="M6 5.5v22" />
        <path stroke="var(--note-d)" d="M12.7 7v19" />
        <path stroke="var(--note-f)" d="M19.3 8.5v16" />
        <path stroke="var(--note-g)" d="M26 10v13" />
      </g>
      <path stroke="#8a5426" stroke-width="1.8" d="m15 16 14 14" />
    </g>
    <circle cx="14" cy="15" r="3.4" fill="#fff" stroke="var(--ink)" />
  </svg>
`;

export const INSTRUMENT_PICTURES: Record<Instrument, TemplateResult> = {
  trumpet,
  piano,
  flute,
  harp,
  xylophone,
};

export const instrumentName = (instrument: Instrument): string =>
  ({
    trumpet: msg('Trumpet'),
    piano: msg('Piano'),
    flute: msg('Flute'),
    harp: msg('Harp'),
    xylophone: msg('Xylophone'),
  })[instrument];
