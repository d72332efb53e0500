const randomWords = (count: number): number[] => [
  ...crypto.getRandomValues(new Uint32Array(count)),
];

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP, where the games still play. */
export const newId = (): string =>
  randomWords(4)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');

export const newSeed = (): number => randomWords(1)[0] ?? 0;
