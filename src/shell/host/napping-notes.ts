import { css, svg, type TemplateResult } from 'lit';
import { skyCrest, skyStyles } from './sky-crest.ts';

export const nappingNotesStyles = css`
  ${skyStyles}
  .sleeper {
    animation: breathe calc(var(--dance-time) * 2.5) 2 ease-in-out;
  }
  .snore {
    animation: drift calc(var(--dance-time) * 2) ease-out;
  }
  @keyframes breathe {
    50% {
      transform: scale(1.04, 1.07);
    }
  }
  @keyframes drift {
    from {
      opacity: 0;
      translate: -6px 8px;
    }
  }
`;

const sleeper = (place: string, note: string): TemplateResult => svg`
  <g transform=${place} stroke-linecap="round" stroke-linejoin="round">
    <g class="sleeper" fill="var(--note-${note})">
      <ellipse cy="-11" rx="14" ry="12" />
      <path d="M12-12v-28c1 6 9 6 8 14-1-4-4-6-8-6" stroke="var(--note-${note})" stroke-width="4" />
      <path d="M-9-13q3 3.4 6 0M3-13q3 3.4 6 0M-1.8-7.4q1.8 1.6 3.6 0" fill="none"
        stroke="var(--ink)" stroke-width="1.5" />
      <path d="M-9.5-8h1.5M8-8h1.5" stroke="var(--white)" stroke-opacity=".5" stroke-width="3" />
    </g>
  </g>`;

/** Three quavers asleep on a cloud. */
export const nappingNotes = skyCrest(svg`
  ${sleeper('translate(39 62) rotate(-12)', 'd')} ${sleeper('translate(118 62) rotate(8)', 'b')}
  ${sleeper('translate(78 59) scale(1.2)', 'e')}
  <path
    class="snore"
    d="M65 25h4l-4 4.5h4M73 11h7l-7 8h7"
    fill="none"
    stroke="var(--violet)"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
`);
