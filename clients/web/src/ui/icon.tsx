// Line drawings in a 24 by 24 box. They are hidden from screen readers, so a label goes with each.
const OUTLINES = {
  banner: "M6 3v18M6 5h13l-4 4 4 4H6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  bowl: "M3 10h18q0 8-6 9v2H9v-2q-6-1-6-9M9 3l6 4M15 3L9 7",
  brush: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  close: "M6 6l12 12M18 6L6 18",
  closer: "M12 5v14M5 12h14",
  coin: "M12 3a9 9 0 1 0 .01 0M9.5 9.5h5v5h-5z",
  crack: "M2 13h4l3-8 5 15 3-9 2 2h3",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5m10-5h3q0 5-3 5m-5 4v5m-4 0h8",
  danger: "M12 3.5L22 20H2zM12 10v4M12 17v.1",
  download: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  eye: "M2 12q10-13 20 0-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  flame: "M12 2q1 5 5 9a6.5 6.5 0 1 1-11 2l3 2q-1-7 3-13",
  further: "M5 12h14",
  grain:
    "M12 22V9M12 9Q8 6 12 2q4 4 0 7M12 14Q6 14 6 8q6 0 6 6 0-6 6-6 0 6-6 6M12 20q-6 0-6-6 6 0 6 6 0-6 6-6 0 6-6 6",
  help: "M8 9q0-4.5 4-4.5T16 8.5q0 2-4 4V15M12 19.5v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14",
  next: "M5 5l7 7-7 7M13 5l7 7-7 7",
  person: "M12 4a4 4 0 1 0 .01 0M4 21q1-6 8-6t8 6",
  scroll: "M7 4h11a2 2 0 0 1 0 4h-2v10a2 2 0 0 1-2 2H5a2 2 0 0 1 0-4h2zM10 9h3m-3 4h3",
  seal: "M5 20h14v-5H5zM9 15l1-5a3.5 3.5 0 1 1 4 0l1 5",
  severed: "M2 12h5M17 12h5M12 4L8 20M16 4l-4 16",
  shield: "M12 3l8 3v6q0 6-8 10-8-4-8-10V6z",
  silence: "M4 9h4l5-4v14l-5-4H4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  skull: "M8 21v-4C1 13 4 3 12 3s11 10 4 14v4zM9 11v1M15 11v1",
  snow: "M12 2v20M3 7l18 10M21 7L3 17",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9q2.5 3 0 6M19 6q5 6 0 12",
  star: "M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
  swords: "M4 4l13 13M20 4L7 17m7 2l5-5M5 14l5 5m7-2l3 3M7 17l-3 3",
  tent: "M2 20L12 5l10 15zM12 5V2M9 20l3-7 3 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  wall: "M3 20V6h4v3h3V6h4v3h3V6h4v14zM9 20v-3a3 3 0 0 1 6 0v3",
  waves: "M2 9q5-6 10 0t10 0M2 17q5-6 10 0t10 0",
  whirl: "M3 5h18M5 10h13M9 15h8M10 20h3",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
