import type { WrittenSong } from './notation.ts';

/**
 * For older children, easiest first. Each is the whole of a tune, or of its best-known strain, moved
 * to the key in which it lies on the eight bars.
 */
export const CLASSICS = {
  // Symphony no. 9, 1824.
  'ode-to-joy': {
    meter: '4/4',
    tempo: 116,
    phrases: [
      '"C"E2 E2 "G7"F2 G2 | "C"G2 F2 E2 "G"D2 |',
      '"C"C2 C2 "G"D2 "C"E2 | E3 D "G"D4 |',
      '"C"E2 E2 "G7"F2 G2 | "C"G2 F2 E2 "G"D2 |',
      '"C"C2 C2 "G"D2 "C"E2 | "G7"D3 C "C"C4',
    ],
  },
  // Shchedryk, a New Year's chant, as Leontovych set it in 1916.
  'carol-of-the-bells': {
    meter: '3/4',
    tempo: 144,
    phrases: [
      '"Dm"F2 E F D2 | F2 E F D2 |',
      '"Gm7"F2 E F D2 | "Dm"F2 E F D2 |',
      'A2 G A F2 | "F"A2 G A F2 |',
      '"Dm"A2 G A F2 | "F"A2 G A F2 |',
      '"Gm7"F2 E F D2 | "Dm"F2 E F D2',
    ],
  },
  // Pierpont, 1857: the chorus.
  'jingle-bells': {
    meter: '2/4',
    tempo: 100,
    phrases: [
      '"C"E E E2 | E E E2 |',
      'E G C3/2 D/2 | E4 |',
      '"F"F F F3/2 F/2 | F "C"E E',
      'E/2 E/2 | E "D7"D D E | "G7"D2 G2 |',
      '"C"E E E2 | E E E2 |',
      'E G C3/2 D/2 | E4 |',
      '"F"F F F3/2 F/2 | F "C"E E',
      'E/2 E/2 | "G7"G G F D | "C"C4',
    ],
  },
  // Symphony no. 9, 1893: the Largo.
  'new-world': {
    meter: '4/4',
    tempo: 84,
    phrases: [
      '"C"E3 G G4 | E3 D C4 |',
      '"G7"D3 E G3 E | D8 |',
      '"C"E3 G G4 | E3 D C4 |',
      '"Dm"D2 E2 "G7"D3 C | "C"C8',
    ],
  },
  // Larionov, 1860: the chorus.
  kalinka: {
    meter: '2/4',
    tempo: 104,
    phrases: [
      '"A7"z2 A2 | G2 E F | G2',
      'E F | G2 F E | "Dm"D2',
      'A A | "A7"G3/2 F/2 E F | G2',
      'E F | G2 F E | "Dm"D4',
    ],
  },
  // Foster, 1848.
  susanna: {
    meter: '2/4',
    tempo: 96,
    phrases: [
      '"C"z3 C/2 D/2 | E G G3/2 A/2 | G E',
      'C3/2 D/2 | E E D C | "G"D3',
      'C/2 D/2 | "C"E G G3/2 A/2 | G E',
      'C3/2 D/2 | E E "G7"D D | "C"C4 |',
      '"F"F2 F2 | A A2',
      'A | "C"G G E C | "G"D3',
      'C/2 D/2 | "C"E G G3/2 A/2 | G E',
      'C3/2 D/2 | E E "G7"D D | "C"C4',
    ],
  },
  // A hauling song that Balakirev printed in 1866: the refrain.
  'volga-boatmen': {
    meter: '4/4',
    tempo: 76,
    phrases: [
      '"Em"G E "Am"A2 "Em"E2 z2 |',
      'G E "Am"A2 "Em"E2 z2 |',
      '"C"G2 c2 "Em"B c/2 B/2 "Am"A2 |',
      '"Em"G E "Am"A2 "Em"E4',
    ],
  },
  // The tune New Britain, printed in 1829.
  'amazing-grace': {
    meter: '3/4',
    tempo: 96,
    phrases: [
      '"F"z4 C2 | F4 A F | A4',
      'G2 | "Bb"F4 D2 | "F"C4',
      'C2 | F4 A F | A4 G2 | "C"c6- | c4',
      'A2 | "F"c3 A c A | F4',
      'C2 | "Bb"D3 F F D | "F"C4',
      'C2 | "Dm"F4 A F | "F"A4 "C7"G2 | "F"F6',
    ],
  },
  // Korobeiniki, from the 1860s: the first strain.
  pedlars: {
    meter: '4/4',
    tempo: 132,
    phrases: [
      '"A7"A2 E F G2 F E |',
      '"Dm"D2 D F A2 G F |',
      '"A7"E3 F G2 A2 | "Dm"F2 D2 D4 |',
      '"A7"A2 E F G2 F E |',
      '"Dm"D2 D F A2 G F |',
      '"A7"E3 F G2 A2 | "Dm"F2 D2 D4',
    ],
  },
  // Mo Li Hua, from the eighteenth century: the first half.
  jasmine: {
    meter: '2/4',
    tempo: 72,
    phrases: [
      '"C"E E/2 G/2 "Am"A/2 c/2 c/2 A/2 |',
      '"C"G G/2 A/2 G2 |',
      'E E/2 G/2 "Am"A/2 c/2 c/2 A/2 |',
      '"C"G G/2 A/2 G2 |',
      'G G G E/2 G/2 | "F"A A "C"G2 |',
      'E D/2 E/2 "G"G E/2 D/2 |',
      '"C"C C/2 D/2 C2',
    ],
  },
  // Peer Gynt, 1875.
  morning: {
    meter: '6/8',
    tempo: 52,
    phrases: ['"C"G E D C D E |', 'G E D C D/2 E/2 D/2 E/2 |', 'G E G "Am"A E A |', '"C"G E D C3'],
  },
  // Wiegenlied, 1868.
  lullaby: {
    meter: '3/4',
    tempo: 92,
    phrases: [
      '"C"z4 E E | G3 E E2 | G2 z2',
      'E G | c2 B3 A | "F"A2 "G7"G2',
      'D E | F2 D2 D E | F2 z2',
      'D F | B A G2 B2 | "C"c2 z2',
      'C C | "F"c4 A F | "C"G4',
      'E C | "G7"F2 G2 A2 | "C"G4',
      'C C | "F"c4 A F | "C"G4',
      'E C | "G7"F2 E2 D2 | "C"C6',
    ],
  },
  // The piano sonata K. 331, 1783: its theme.
  sonata: {
    meter: '6/8',
    tempo: 46,
    phrases: [
      '"C"E3/2 F/2 E G2 G |',
      '"G7"D3/2 E/2 D F2 F |',
      '"Am"C2 C "G"D2 D |',
      '"C"E2 G/2 F/2 E2 "G"D |',
      '"C"E3/2 F/2 E G2 G |',
      '"G7"D3/2 E/2 D F2 F |',
      '"Am"C2 "G"D "C"E2 "Dm"F | "C"E2 "G7"D "C"C3',
    ],
  },
  // Orpheus in the Underworld, 1858.
  'can-can': {
    meter: '2/4',
    tempo: 120,
    phrases: [
      '"C"C4 | "G7"D F E D | "C"G2 G2 |',
      'G A E F | "G7"D2 D2 |',
      'D F E D |',
      '"C"C c B A | "G7"G F E D |',
      '"C"C4 | "G7"D F E D | "C"G2 G2 |',
      'G A E F | "G7"D2 D2 |',
      'D F E D |',
      '"C"C G "G7"D E | "C"C4',
    ],
  },
} satisfies Record<string, WrittenSong>;
