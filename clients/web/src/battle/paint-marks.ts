// Ranges, paths and markers: what the player could do, and is about to.
import { type Brush, CELL, inCell, paint } from "../art/brush";
import { INK } from "../art/figures";
import { paintSign, SIGNS } from "../art/signs";
import { Awareness, type Destination, Stage, type Unit } from "../gen/guandu/v1/battle_pb";
import { Shape, SkillKind } from "../gen/guandu/v1/common_pb";
import type { Battle } from "./context";
import { pendingMove, plannedUnitId, targetIds, targetsOf } from "./draft";
import { facingToward, type Point, pointKey } from "./geometry";
import { BACK_HATCH, border, centred, pointing, SQUARE, stamp, TILE, zone } from "./paint-cells";
import { activeUnit, hasSight, isFielded, isOwn, playsSingly, unitById } from "./units";

const BRACKETS = "M4 26V4h22M74 4h22v22M96 74v22H74M26 96H4V74";
/** Leaves the rim of a cell free for the cone that lies under it. */
const SMALL_TILE = "M24 16h52q8 0 8 8v52q0 8-8 8H24q-8 0-8-8V24q0-8 8-8z";
const ARROW = "M68-9h24v-13l28 22-28 22V9H68z";
const CROSSHAIR = "M-40 0h18M22 0h18M0-40v18M0 22v18M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0";
const ARROWHEAD = "M-8-21L24 0-8 21z";
const CROSS = "M43 43l14 14M57 43L43 57";
const EARSHOT = "111 224 220";

function trail(brush: Brush, move: Destination | undefined): void {
  const [before, end] = move?.path.slice(-2) ?? [];
  if (!move || !before || !end) return;
  const color = SIGNS[move.exposure]?.color ?? "#ffe9a8";
  const middle = ({ x, y }: Point) => [(x + 0.5) * CELL, (y + 0.5) * CELL] as const;
  brush.beginPath();
  for (const [index, cell] of move.path.entries()) {
    const next = move.path[index + 1];
    if (index === 0 || !next) brush.lineTo(...middle(cell));
    else brush.arcTo(...middle(cell), ...middle(next), 30);
  }
  for (const [stroke, width] of [
    [INK, 17],
    [color, 11],
  ] as const) {
    brush.strokeStyle = stroke;
    brush.lineWidth = width;
    brush.stroke();
  }
  pointing(brush, end, facingToward(before, end), () => paint(brush, ARROWHEAD, color, INK, 3));
}

/** The cells beyond a fresh unit's moves that it could still strike. */
function paintReach(brush: Brush, { view, draft: { options, plan } }: Battle, unit: Unit): void {
  if (!options?.moves.length || plan || unit.moved || unit.acted || hasSight(view)) return;
  const walkable = new Set(options.moves.flatMap(({ path }) => path.map(pointKey)));
  const beyond = options.threat.filter((cell) => !walkable.has(pointKey(cell)));
  stamp(brush, beyond, TILE, "rgb(235 30 60 / 0.13)", "rgb(200 40 40 / 0.5)");
  stamp(brush, beyond, CROSS, "", "rgb(170 25 25 / 0.75)", 4);
}

function paintBlue(brush: Brush, cells: Point[], tile: string): void {
  stamp(brush, cells, tile, "rgb(70 115 255 / 0.42)", "rgb(215 238 255 / 0.8)", 2.5);
}

function paintMoves(brush: Brush, { view, draft }: Battle): void {
  const targetId = plannedUnitId(draft.plan);
  const moves = (draft.options?.moves ?? []).filter(
    (move) => !targetId || move.attackTargetIds.includes(targetId),
  );
  paintBlue(
    brush,
    moves.flatMap(({ cell }) => cell ?? []),
    hasSight(view) ? SMALL_TILE : TILE,
  );
  const pending = pendingMove(draft);
  trail(brush, pending);
  for (const move of moves) {
    const { cell, exposure } = move;
    if (cell)
      inCell(brush, cell, () => paintSign(brush, exposure, 50, 50, move === pending ? 1.3 : 0.8));
  }
}

/** The area and the noise of the action on show. */
function paintForecast(brush: Brush, { draft }: Battle, unit: Unit): void {
  const { forecast, skillId } = draft.plan ?? draft.preview ?? {};
  if (!forecast) return;
  const heard = forecast.earshot?.cells ?? [];
  stamp(brush, heard, SQUARE, `rgb(${EARSHOT} / 0.13)`);
  stamp(brush, heard, "M46 50a4 4 0 1 0 8 0a4 4 0 1 0-8 0", `rgb(${EARSHOT} / 0.7)`);
  border(brush, heard, `rgb(${EARSHOT})`, 6, [14, 11]);

  const skill = unit.sheet?.skills.find(({ id }) => id === skillId);
  // A blow at one unit is marked by its brackets already.
  if (!skill || (skill.shape === Shape.SINGLE && forecast.blow)) return;
  const harmless = skill.kind === SkillKind.HEAL || skill.kind === SkillKind.SHOUT;
  stamp(
    brush,
    forecast.area,
    SQUARE,
    harmless ? "rgb(90 230 150 / 0.45)" : "rgb(235 70 200 / 0.5)",
  );
  border(brush, forecast.area, "#fff3df", 5);
}

/** The selected unit, if its options fit the board as it is drawn. */
function advised({ view, draft, scene, current }: Battle): Unit | undefined {
  // Options answer for the outcome, which a walk that may yet be cut short would give away.
  const early = scene.playing && (hasSight(view) || playsSingly(view));
  return current && !early && draft.options ? unitById(view, draft.selectedId) : undefined;
}

export function paintMarks(brush: Brush, battle: Battle): void {
  const { view, draft, seat, threats } = battle;
  // The zones answer for the outcome, and would give away a foe's walk before it is shown.
  if (battle.current) {
    const { danger = [], pinnedCells = [] } = threats ?? {};
    const pinned = new Set(pinnedCells.map(pointKey));
    const others = pinned.size > 0 ? danger.filter((cell) => !pinned.has(pointKey(cell))) : danger;
    zone(brush, others, "140 30 130");
    zone(brush, pinnedCells, "215 20 40", BACK_HATCH);
  }
  if (view.flow?.stage === Stage.DEPLOYMENT && !battle.scene.dialogue) {
    paintBlue(brush, view.board?.formationCells ?? [], TILE);
  }
  const unit = advised(battle);
  if (!unit) return;
  // With sight, a foe's cone is what matters, and the danger zone has its reach.
  if (!isOwn(unit, seat) && !hasSight(view) && !threats?.pinnedIds.includes(unit.id))
    zone(brush, draft.options?.threat ?? [], "200 50 30");
  if (!draft.aim) paintReach(brush, battle, unit);
  if (!draft.aim) paintMoves(brush, battle);
  const aimable = draft.plan ? [] : (targetsOf(draft.options, draft.aim)?.cells ?? []);
  stamp(brush, aimable, SMALL_TILE, "rgb(235 130 220 / 0.25)", "rgb(255 215 248 / 0.85)");
  for (const id of targetIds(draft)) {
    const target = unitById(view, id);
    const friend = target?.identity?.team === unit.identity?.team;
    const fill = friend ? "rgb(90 230 150 / 0.55)" : "rgb(240 60 40 / 0.55)";
    stamp(brush, [target?.position], TILE, fill, "#fff3df");
  }
  paintForecast(brush, battle, unit);
}

/** Goes over the figures: the directions on offer, and who would hear. */
export function paintAim(brush: Brush, battle: Battle): void {
  const { view, draft } = battle;
  const position = advised(battle)?.position;
  if (!position) return;
  const { target, forecast } = draft.plan ?? draft.preview ?? {};
  for (const way of targetsOf(draft.options, draft.aim)?.directions ?? []) {
    const fill = target?.case === "direction" && target.value === way ? "#ffd65a" : "#ffd7f8";
    pointing(brush, position, way, () => paint(brush, ARROW, fill, INK, 3));
  }
  const { pointsAt, listenerIds = [] } = forecast?.earshot ?? {};
  if (pointsAt) {
    centred(brush, pointsAt, 1, () => {
      paint(brush, CROSSHAIR, "", INK, 8);
      paint(brush, CROSSHAIR, "", `rgb(${EARSHOT})`, 4);
    });
  }
  for (const id of listenerIds) {
    const cell = unitById(view, id)?.position;
    if (cell) inCell(brush, cell, () => paintSign(brush, Awareness.MAY_HAVE_HEARD, 20, 20));
  }
}

export function paintCursors(brush: Brush, battle: Battle): void {
  const { view, draft, scene, current } = battle;
  const bracket = (cell: Point | undefined, color: string, width: number) =>
    stamp(brush, [cell], BRACKETS, "", color, width);
  bracket(draft.hover, "rgb(0 0 0 / 0.55)", 9);
  bracket(draft.hover, "#ffffff", 5);
  const lead = playsSingly(view) && !current ? activeUnit(view) : unitById(view, draft.selectedId);
  for (const unit of [lead, unitById(view, plannedUnitId(draft.plan))]) {
    if (!unit || !isFielded(unit) || scene.motion?.unitId === unit.id) continue;
    bracket(unit.position, INK, 10);
    bracket(unit.position, "#ffd65a", 6);
  }
}
