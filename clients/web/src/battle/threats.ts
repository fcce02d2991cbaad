import type { BattleView } from "../gen/guandu/v1/battle_pb";
import { Refusal } from "../net/connection";
import type { Room } from "../net/room";
import { Store } from "../store";
import { type Point, pointKey } from "./geometry";
import { isFielded } from "./units";

/** A query is refused when the battle has just moved on, and the next diff asks it again. */
export function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

export interface Threatened {
  /** Where any foe could strike; set while the danger zone is shown. */
  danger?: Point[];
  pinnedIds: number[];
  /** Where the pinned foes could. */
  pinnedCells: Point[];
}

/** The danger zones that the player has asked to see, kept up with the battle. */
export class Threats extends Store<Threatened> {
  private asking = false;
  private outdated = false;

  constructor(
    private view: BattleView,
    private readonly room?: Room,
  ) {
    super({ pinnedIds: [], pinnedCells: [] });
  }

  toggleDanger(): void {
    this.update({ danger: this.state.danger ? undefined : [] });
    this.refresh();
  }

  togglePin(unitId: number): void {
    const { pinnedIds } = this.state;
    const others = pinnedIds.filter((id) => id !== unitId);
    this.update({ pinnedIds: pinnedIds.includes(unitId) ? others : [...others, unitId] });
    this.refresh();
  }

  follow(view: BattleView): void {
    this.view = view;
    if (this.state.danger || this.state.pinnedIds.length > 0) this.refresh();
  }

  /** A burst of diffs costs one more round of queries, not one each. */
  private async refresh(): Promise<void> {
    this.outdated = true;
    if (this.asking) return;
    this.asking = true;
    try {
      while (this.outdated) {
        this.outdated = false;
        await this.ask();
      }
    } finally {
      this.asking = false;
    }
  }

  private async ask(): Promise<void> {
    const { room, state } = this;
    const pinned = this.view.units.filter(
      (unit) => isFielded(unit) && state.pinnedIds.includes(unit.id),
    );
    const [danger, reaches] = await Promise.all([
      state.danger && room?.danger().catch(ignoreRefusal),
      Promise.all(pinned.map(({ id }) => room?.options(id).catch(ignoreRefusal))),
    ]);
    const cells = reaches.flatMap((options) => options?.threat ?? []);
    this.update({
      danger: this.state.danger && (danger?.cells ?? []),
      pinnedCells: [...new Map(cells.map((cell) => [pointKey(cell), cell])).values()],
    });
  }
}
