// What figures are made of.
export interface Shape {
  path: string;
  fill: string;
  /** Scale, then offset. */
  place?: readonly [scale: number, x: number, y: number];
}

export interface Livery {
  cloth: string;
  dark: string;
  light: string;
}

export const STEEL = "#d5dbe0";
export const IRON = "#79828c";
export const GOLD = "#edbf4f";
export const WOOD = "#9a6a38";
export const STRAW = "#dcc07a";
export const SILK = "#f6efdd";

export const shape = (fill: string, path: string): Shape => ({ fill, path });
export const disc = (fill: string, x: number, y: number, r: number) =>
  shape(fill, `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`);
