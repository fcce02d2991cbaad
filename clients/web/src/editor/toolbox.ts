// How each tool is shown. Icons are line drawings in a 24 by 24 box.
import type { Tool } from "./document/tools";

interface Entry {
  label: string;
  key: string;
  hint: string;
  icon: string;
}

const TOGGLES = "Click or drag to mark cells, and again to clear them.";
const TURNS = "Drag away from the cell to set the facing.";

export const TOOLBOX: Record<Tool, Entry> = {
  select: {
    label: "Select",
    key: "v",
    hint: "Click a thing to edit it, and drag it to move it. Drag bare ground to pan.",
    icon: "M5 3l14 9-6.5 1.5L9 20z",
  },
  erase: {
    label: "Erase",
    key: "x",
    hint: "Click or drag over things, or click a wall or an opening.",
    icon: "M3 15L14 4l7 7-9 9H8zM8 10l7 7M12 20h9",
  },
  brush: {
    label: "Brush",
    key: "b",
    hint: "Drag to paint. Alt+click takes a cell's terrain.",
    icon: "M21 3l-9 7 2 2zM11 12q-5 0-5 4t-3 4q10 2 10-6",
  },
  rectangle: {
    label: "Rectangle",
    key: "r",
    hint: "Drag from corner to corner.",
    icon: "M4 5h16v14H4zM4 13l8-8M6 19L20 5M14 19l6-6",
  },
  fill: {
    label: "Fill",
    key: "f",
    hint: "Click to repaint a whole stretch of one terrain, within its room.",
    icon: "M10 3l8 9-7 7-8-8 7-6M4 12h14M21 16q-3 4 0 4t0-4",
  },
  room: {
    label: "Room",
    key: "m",
    hint: "Drag from corner to corner. Once there is a room, cells in none are void.",
    icon: "M9 20H4V4h16v16h-5M12 4v7h8",
  },
  wall: {
    label: "Wall",
    key: "w",
    hint: "Click the edge between two cells, or drag along it. Do it again to remove the wall.",
    icon: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  },
  opening: {
    label: "Opening",
    key: "o",
    hint: "Click the wall between two rooms, and again to close it.",
    icon: "M2 20h5V5h10v15h5M14 12v1",
  },
  unit: {
    label: "Unit",
    key: "u",
    hint: `Click to place it. ${TURNS}`,
    icon: "M12 4a4 4 0 1 0 .01 0M4 21q1-6 8-6t8 6",
  },
  patrol: {
    label: "Patrol",
    key: "p",
    hint: `Click the nodes in order. A route begun under a unit is that unit's. ${TURNS}`,
    icon: "M5 17a2 2 0 1 0 .01 0M19 3a2 2 0 1 0 .01 0M7 19h8q6-4 0-7H9Q3 8 9 5h8",
  },
  spawn: {
    label: "Spawn",
    key: "s",
    hint: `Units without a cell take these in order. ${TOGGLES}`,
    icon: "M12 3v11m-4-4l4 4 4-4M4 15v5h16v-5",
  },
  formation: {
    label: "Formation",
    key: "d",
    hint: `Where the player may deploy. ${TOGGLES}`,
    icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  },
  exit: {
    label: "Exit",
    key: "e",
    hint: `Where units can escape. ${TOGGLES}`,
    icon: "M11 4H4v16h7M9 12h12m-4-4l4 4-4 4",
  },
  trap: {
    label: "Trap",
    key: "t",
    hint: "Click to arm it.",
    icon: "M2 19l3-10 3.5 7L12 6l3.5 10L19 9l3 10z",
  },
  item: {
    label: "Item",
    key: "i",
    hint: "Click to lay it on the ground, and again for more.",
    icon: "M9 8L7 3h10l-2 5q9 13-3 13T9 8h6",
  },
};

export const TOOLS = Object.keys(TOOLBOX) as Tool[];
export const paintsTerrain = (tool: Tool) => ["brush", "rectangle", "fill"].includes(tool);
export const worksOnEdges = (tool: Tool) => tool === "wall" || tool === "opening";
export const spansCorners = (tool: Tool) => tool === "rectangle" || tool === "room";
