// A canvas cannot read CSS tokens, so the pictures keep a paint box of their own.

export const INK = '#2b2350';
export const WHITE = '#fff';
export const CREAM = '#fff7e8';
export const SHADE = '#2b235026';
export const GLEAM = '#ffffff59';
export const BLUSH = '#ff6b8a73';

export const RED = '#e5383b';
export const DARK_RED = '#b3261e';
export const CLAY = '#e8643c';
export const LIGHT_CLAY = '#f58b62';
export const ORANGE = '#ff9a1f';
export const GOLD = '#ffd23f';
export const DARK_GOLD = '#f0ae12';
export const PEA = '#8fe04f';
export const LEAF = '#2fa34c';
export const DARK_LEAF = '#17703a';
export const TEAL = '#1fb5a9';
export const ICE = '#bfeaff';
export const SKY = '#6cc4f5';
export const BLUE = '#2a78d6';
export const VIOLET = '#5b4bd6';
export const PINK = '#ff86bd';
export const LIGHT_PINK = '#ffc9e2';
export const WOOD = '#b9773d';
export const DARK_WOOD = '#7d4a22';
export const LIGHT_WOOD = '#f1cf9f';
export const STEEL = '#c3cbdc';
export const DARK_STEEL = '#8a93b0';
