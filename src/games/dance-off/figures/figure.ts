// Puts a costume's parts together in a pose.
import { nothing, svg, type TemplateResult } from 'lit';
import { cssVars } from '../../../ui/css-vars.ts';
import { CAST, type Costume, type Role } from './cast.ts';
import {
  HIP_HALF_WIDTH,
  legOf,
  POSES,
  THIGH,
  type Limb,
  type Mood,
  type Point,
  type Pose,
  type PoseName,
} from './poses.ts';

/** Holds every pose. The figure stands on y = 0. */
export const FIGURE_BOX = '-62 -148 124 154';

const UPPER_ARM = 18;

/** The attribute places a part in a still picture. The properties let a style sheet move it. */
const joint = ([x, y]: Point, turn: number, part: unknown): TemplateResult => svg`
  <g class="joint" transform="translate(${x} ${y}) rotate(${turn})"
    ${cssVars({ '--place': `${x}px ${y}px`, '--angle': `${turn}deg` })}>${part}</g>`;

const bone = (length: number, colour: string, width: number): TemplateResult =>
  svg`<path d="M0 0v${length}" stroke=${colour} stroke-width=${width} />`;

const bothSides = (draw: (side: 0 | 1) => TemplateResult): TemplateResult =>
  svg`${draw(0)}<g transform="scale(-1 1)">${draw(1)}</g>`;

function arm({ skin, top }: Costume, [shoulder, elbow]: Limb): TemplateResult {
  const forearm = svg`${bone(15, skin, 8.5)}<circle cy="18" r="6" fill=${skin} />`;
  const sleeve = svg`${bone(UPPER_ARM, skin, 8.5)}${bone(9, top, 12)}`;
  return joint([-13, -28], shoulder, [sleeve, joint([0, UPPER_ARM], elbow, forearm)]);
}

function leg({ trousers, shoes }: Costume, [hip, knee]: Limb, isPlanted: boolean): TemplateResult {
  const shoe = svg`<path d="M5-2v7h-17q0-7 9-7z" fill=${shoes} stroke=${shoes} stroke-width="4" />`;
  const ankle = joint([0, THIGH], isPlanted ? -hip - knee : -25, shoe);
  const shin = joint([0, THIGH], knee, [bone(THIGH - 3, trousers, 11), ankle]);
  return joint([-HIP_HALF_WIDTH, 0], hip, [bone(THIGH, trousers, 12.5), shin]);
}

const line = (path: string): TemplateResult =>
  svg`<path d=${path} fill="none" stroke="var(--ink)" stroke-width="2.2" />`;

const OPEN_EYES = svg`
  <g fill="var(--ink)"><ellipse cx="-8" cy="1" rx="3" ry="3.8" /><ellipse cx="8" cy="1" rx="3" ry="3.8" /></g>
  <path d="M-7-.4h0M9-.4h0" stroke="var(--white)" stroke-width="2.2" />`;

const OPEN_MOUTH = svg`
  <path d="M-6.5 8h13a6.5 7.5 0 0 1-13 0" fill="var(--ink)" />
  <ellipse cy="13.2" rx="3.4" ry="2" fill="var(--note-b)" />`;

const FACES: Record<Mood, readonly TemplateResult[]> = {
  smile: [OPEN_EYES, line('M-6 9q6 6 12 0')],
  sing: [OPEN_EYES, OPEN_MOUTH],
  glee: [line('M-12 2q4-6 8 0M4 2q4-6 8 0'), OPEN_MOUTH],
  oops: [line('m-11-2 6 3-6 3M11-2 5 1l6 3M-6 12q2-3 4 0t4 0 4 0')],
};

const face = ({ mood, gaze = [0, 0] }: Pose): TemplateResult =>
  joint(gaze, 0, [
    svg`<path d="M-13 8h0M13 8h0" stroke="var(--note-c)" stroke-opacity=".25" stroke-width="7" />`,
    FACES[mood],
  ]);

const rounded = (parts: unknown): TemplateResult =>
  svg`<g stroke-linecap="round" stroke-linejoin="round">${parts}</g>`;

/** A dancer's head, in a box from -36 to 36. */
export const portrait = (role: Role): TemplateResult =>
  rounded([CAST[role].head, face(POSES.rest)]);

export function figure(role: Role, poseName: PoseName): TemplateResult {
  const costume = CAST[role];
  const pose = POSES[poseName];
  const { hip, feet, arms, lean = 0, tilt = 0, spin = 0 } = pose;
  const legs = bothSides((side) => leg(costume, legOf(pose, side), feet[side][1] > -8));
  const trunk = joint([0, 0], lean, [
    svg`<rect x="-14" y="-35" width="28" height="39" rx="9" fill=${costume.top} />`,
    costume.trim,
    joint([0, -53], tilt, [costume.head, costume.isFaceless ? nothing : face(pose)]),
    bothSides((side) => arm(costume, arms[side])),
  ]);
  return rounded(joint(hip, spin, [legs, trunk]));
}
