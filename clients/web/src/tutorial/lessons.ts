// A lesson comes up when it can be tried, and is learned by doing it, in any order.
import type { Battle } from "../battle/context";
import type { Device } from "../battle/device";
import { targetIds } from "../battle/draft";
import type { Point } from "../battle/geometry";
import {
  hasSight,
  idleUnits,
  isFielded,
  isFriend,
  isOwn,
  playsSingly,
  unitById,
} from "../battle/units";
import { Stage } from "../gen/guandu/v1/battle_pb";

export interface Lesson {
  id: string;
  title: string;
  text: Record<Device, string> | string;
  /** Unset for one that suits any battle. */
  suits?(battle: Battle): boolean;
  /** Unset for one that can come up at any moment of the player's turn. */
  due?(battle: Battle): boolean;
  /** Unset for one that is only read. */
  done?(battle: Battle): boolean;
  cell?(battle: Battle): Point | undefined;
}

const commanded = ({ view, draft, seat }: Battle) =>
  idleUnits(view, seat).find(({ id }) => id === draft.selectedId);
const anyOwn = ({ view, seat }: Battle, deed: "moved" | "done") =>
  view.units.some((unit) => isOwn(unit, seat) && unit[deed]);
const allDone = ({ view, seat }: Battle) => idleUnits(view, seat).length === 0;
const inPhases = ({ view }: Battle) => !playsSingly(view);
const inOpenFight = ({ view }: Battle) => !hasSight(view);
const atRest = ({ draft }: Battle) => !draft.plan && !draft.aim;

export const LESSONS: Lesson[] = [
  {
    id: "select",
    title: "Choose a unit",
    text: {
      mouse: "Click one of your units. Those with a gold mark can still act.",
      touch: "Tap one of your units. Those with a gold mark can still act.",
      keys: "Press N, or bring the cursor to a unit with the arrow keys and press Enter.",
    },
    done: (battle) => commanded(battle) !== undefined,
    cell: ({ view, seat }) => idleUnits(view, seat)[0]?.position,
  },
  {
    id: "move",
    title: "Move",
    text: {
      mouse: "Click a blue cell. Point at one first to see the path.",
      touch: "Tap a blue cell. Hold one to see the path first.",
      keys: "Bring the cursor to a blue cell with the arrow keys, and press Enter.",
    },
    due: (battle) => atRest(battle) && Boolean(battle.draft.options?.moves.length),
    done: (battle) => anyOwn(battle, "moved"),
  },
  {
    id: "attack",
    title: "Attack",
    text: {
      mouse: "Click a foe on red. You see the odds before anything happens.",
      touch: "Tap a foe on red. You see the odds before anything happens.",
      keys: "Press T to find a foe on red, and Enter to see the odds.",
    },
    suits: inOpenFight,
    due: (battle) => atRest(battle) && targetIds(battle.draft).length > 0,
    done: ({ draft }) => draft.plan !== undefined,
    cell: ({ view, draft }) => unitById(view, targetIds(draft)[0])?.position,
  },
  {
    id: "confirm",
    title: "Weigh the odds",
    text: {
      mouse: "The forecast shows your blow and the reply. Click the foe again to strike.",
      touch: "The forecast shows your blow and the reply. Tap the foe again to strike.",
      keys: "The forecast shows your blow and the reply. Enter strikes, and Esc steps back.",
    },
    suits: inOpenFight,
    due: ({ draft }) => draft.plan?.forecast.blow !== undefined,
    done: ({ scene: { log } }) => log.some(({ ownBlow }) => ownBlow),
  },
  {
    id: "wait",
    title: "Nobody in reach",
    text: {
      mouse: "Choose Wait on the unit's card, or Undo move to think again.",
      touch: "Choose Wait below, or Undo move to think again.",
      keys: "Press W to wait, or U to undo the move and think again.",
    },
    suits: (battle) => inPhases(battle) && inOpenFight(battle),
    due: (battle) =>
      commanded(battle)?.moved === true &&
      battle.draft.options !== undefined &&
      targetIds(battle.draft).length === 0,
    done: (battle) => anyOwn(battle, "done") && allDone(battle),
  },
  {
    id: "cones",
    title: "Keep out of sight",
    text: "A foe sees the red cells, and may glimpse the striped. A sign warns of a walk through them.",
    suits: ({ view }) => view.info?.rules?.stealth === true,
    due: ({ view }) => view.units.some((unit) => isFielded(unit) && !isFriend(view, unit)),
  },
  {
    id: "counters",
    title: "One unit at a time",
    text: "The strip above the map shows who plays next. Wait ends a unit's turn.",
    suits: ({ view }) => view.info?.rules?.counterTurns === true,
    done: ({ view }) => (view.flow?.turn ?? 0) > 1,
  },
  {
    id: "end",
    title: "End your turn",
    text: {
      mouse: "Everybody has acted. Click End turn, and the enemy moves.",
      touch: "Everybody has acted. Tap End turn, and the enemy moves.",
      keys: "Everybody has acted. Press E, and the enemy moves.",
    },
    suits: inPhases,
    due: allDone,
    done: ({ view }) => (view.flow?.turn ?? 0) > 1,
  },
  {
    id: "danger",
    title: "Look before you step",
    text: {
      mouse: "Danger zone shows where foes can strike next. Click a foe for its own reach.",
      touch: "Danger zone shows where foes can strike next. Tap a foe for its own reach.",
      keys: "D shows where foes can strike next. P pins the reach of the foe under the cursor.",
    },
    suits: inOpenFight,
    due: (battle) => !commanded(battle) && anyOwn(battle, "done"),
    done: ({ orders }) => orders.threats.state.danger !== undefined,
  },
  {
    id: "camera",
    title: "Look around",
    text: {
      mouse: "Drag to pan, and turn the wheel to zoom. The ? button lists every control.",
      touch: "Drag to pan, and pinch to zoom. The ? button lists every control.",
      keys: "Shift and the arrows pan, + and − zoom, and ? lists every key.",
    },
    due: (battle) => !commanded(battle) && (battle.view.flow?.turn ?? 0) > 1,
  },
];

/** What this battle has left to teach. */
export function syllabus(battle: Battle, learned: string[]): Lesson[] {
  if (!battle.seat || battle.seat.computer || battle.view.flow?.stage === Stage.FINISHED) return [];
  return LESSONS.filter(({ id, suits }) => !learned.includes(id) && (suits?.(battle) ?? true));
}

export function lessonDue(battle: Battle, learned: string[]): Lesson | undefined {
  const { view, seat, current } = battle;
  const awaited = view.flow?.awaitedSeats.some((number) => number === seat?.number);
  if (!current || !awaited || view.flow?.stage !== Stage.FIGHTING) return undefined;
  return syllabus(battle, learned).find(
    ({ due, done }) => !done?.(battle) && (due?.(battle) ?? true),
  );
}
