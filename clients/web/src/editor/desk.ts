import { type Point, pointKey, samePoint } from "../battle/geometry";
import { Difficulty, Team } from "../gen/guandu/v1/common_pb";
import { Store } from "../store";
import { toast } from "../ui/toasts";
import { cellUnder, line } from "./document/cells";
import { type Json, Objection, type Path, setAt } from "./document/json";
import { removeRoom } from "./document/map-edits";
import { isRemovable, removeAll } from "./document/piece-edits";
import { holderOf, type Plan, piecesAt, survey } from "./document/plan";
import { applyStroke, type Kit, type Stroke } from "./document/tools";
import { worksOnEdges } from "./toolbox";
import type { Work } from "./work";

export type Tab = "Selection" | "Scenario" | "JSON";

interface DeskState {
  kit: Kit;
  /** The path of a piece or a room. */
  selection?: Path;
  stroke?: Stroke;
  /** The plan as it would be if the stroke ended now. */
  preview?: Plan;
  /** The cells of the finding that was last chosen. */
  marked: Point[];
  tab: Tab;
  /** What the JSON view is asked to show: a value, or a line. */
  sought?: { path: Path } | { line: number };
  trial: { difficulty: Difficulty; side: Team; flags: Record<string, Json> };
}

/** Shows an `Objection` instead of throwing it, and tells whether all went well. */
function tried(act: () => void): boolean {
  try {
    act();
    return true;
  } catch (error) {
    if (!(error instanceof Objection)) throw error;
    toast(error.message, "refusal");
    return false;
  }
}

/** What the designer has in hand and in view. None of it is part of the scenario. */
export class Desk extends Store<DeskState> {
  constructor(
    readonly work: Work,
    kit: Kit,
  ) {
    const trial = { difficulty: Difficulty.NORMAL, side: Team.PLAYER, flags: {} };
    super({ kit, marked: [], tab: "Scenario", trial });
    let before = work.state;
    work.subscribe(() => {
      const { plan, opened, text } = work.state;
      // Paths count entries, so they name others once one has come or gone.
      const size = ({ pieces, rooms }: Plan) => `${pieces.length} ${rooms.length}`;
      if (opened !== before.opened) this.load({ room: "new", route: undefined });
      if (opened !== before.opened || size(plan) !== size(before.plan))
        this.update({ selection: undefined });
      if (text !== before.text) this.update({ marked: [], stroke: undefined, preview: undefined });
      before = work.state;
    });
  }

  load(changes: Partial<Kit>): void {
    this.cancel();
    this.update({ kit: { ...this.state.kit, ...changes } });
  }

  select(selection: Path | undefined): void {
    const { tab, kit } = this.state;
    const route = selection?.[0] === "patrols" ? Number(selection[1]) : kit.route;
    this.update({
      selection,
      marked: [],
      kit: { ...kit, route },
      tab: selection && tab !== "JSON" ? "Selection" : tab,
      sought: selection && tab === "JSON" ? { path: selection } : undefined,
    });
  }

  edit(change: (plan: Plan) => void, run?: string): boolean {
    return tried(() => this.work.edit(change, run));
  }

  /** Sets a value, or leaves its key out. */
  set(path: Path, value: Json | undefined, run?: string): void {
    this.edit(({ data }) => setAt(data, path, value), run);
  }

  removeSelection(): void {
    this.edit((plan) => {
      const piece = holderOf(plan.pieces, this.state.selection);
      const room = holderOf(plan.rooms, this.state.selection);
      if (piece && !isRemovable(piece))
        throw new Objection("It is part of an event or a condition. Change that instead.");
      if (piece) removeAll(plan, [piece]);
      else if (room) removeRoom(plan, room);
    });
  }

  /** Returns false if the tool has nothing to take hold of there. */
  begin(place: Point, byKeyboard = false): boolean {
    const cell = cellUnder(place);
    const stroke: Stroke = { from: place, to: place, trail: [cell], byKeyboard };
    if (this.state.kit.tool === "select") {
      const { plan } = this.work.state;
      const here = piecesAt(plan, cell);
      stroke.held = (holderOf(here, this.state.selection) ?? here[0])?.path;
      if (!stroke.held) return false;
      this.select(stroke.held);
    }
    this.show(stroke);
    return true;
  }

  /** For a click on bare ground. */
  selectRoomAt(cell: Point): void {
    this.select(this.work.state.plan.roomAt.get(pointKey(cell))?.path);
  }

  extend(to: Point): void {
    const { stroke, kit } = this.state;
    if (!stroke) return;
    const [last, next] = [cellUnder(stroke.to), cellUnder(to)];
    const extended = { ...stroke, to, trail: [...stroke.trail, ...line(last, next)] };
    if (worksOnEdges(kit.tool) || !samePoint(last, next)) this.show(extended);
  }

  finish(): void {
    const { stroke, kit } = this.state;
    this.cancel();
    if (!stroke || (stroke.held && stroke.trail.length === 1)) return;
    let made: Path | undefined;
    this.edit((plan) => {
      made = applyStroke(plan, kit, stroke);
    });
    if (made) this.select(made);
  }

  cancel(): void {
    if (this.state.stroke) this.update({ stroke: undefined, preview: undefined });
  }

  private show(stroke: Stroke): void {
    const data = structuredClone(this.work.state.plan.data);
    try {
      applyStroke(survey(data), this.state.kit, stroke);
      this.update({ stroke, preview: survey(data) });
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      this.update({ stroke, preview: undefined });
    }
  }
}
