// Every sound is a few notes, so that there is nothing to download.

export interface Note {
  /** "noise" is hiss, filtered round the pitch. */
  voice: "sine" | "triangle" | "noise";
  hertz: number;
  /** The pitch that it slides to. */
  toHertz?: number;
  /** Seconds. */
  at: number;
  length: number;
  gain: number;
}

/** Plucks notes one after another, each given in semitones above D. */
const plucked = (semitones: number[], gap: number, length = 0.5): Note[] =>
  semitones.map((semitone, index) => ({
    voice: "triangle",
    hertz: 293.66 * 2 ** (semitone / 12),
    at: index * gap,
    length,
    gain: 0.35,
  }));

const slide = (
  voice: Note["voice"],
  hertz: number,
  toHertz: number,
  length: number,
  gain: number,
) => ({
  voice,
  hertz,
  toHertz,
  at: 0,
  length,
  gain,
});

const drum = (at: number): Note => ({ ...slide("sine", 150, 50, 0.25, 0.9), at });

const gong = [110, 167, 233, 311].map((hertz) => slide("sine", hertz, hertz * 0.98, 1.6, 0.2));

export const SCORE = {
  click: plucked([12], 0, 0.07),
  confirm: plucked([7, 12], 0.06, 0.18),
  coin: plucked([26, 31], 0.07, 0.25),
  step: [0, 0.11, 0.22].map((at) => ({ ...slide("noise", 420, 240, 0.06, 0.5), at })),
  turn: plucked([0, 7, 12], 0.11),
  drums: [drum(0), drum(0.18)],
  hit: [drum(0), slide("noise", 2600, 700, 0.14, 0.9)],
  miss: [slide("noise", 700, 3000, 0.18, 0.45)],
  heal: plucked([12, 16, 19, 24], 0.07),
  spell: [slide("noise", 250, 1800, 0.4, 0.7), slide("sine", 220, 660, 0.35, 0.2)],
  fall: [slide("triangle", 220, 55, 0.45, 0.5)],
  glory: plucked([7, 9, 12, 16, 19], 0.08),
  alarm: plucked([18, 19, 18, 19], 0.08, 0.14),
  ping: plucked([24, 19], 0.12, 0.4),
  victory: [...gong, ...plucked([0, 4, 7, 9, 12, 16, 19, 24], 0.11, 0.9)],
  defeat: [...gong, ...plucked([9, 7, 2, -3], 0.3, 0.9)],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SCORE;
