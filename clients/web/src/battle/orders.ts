import {
  type BattleView,
  type Destination,
  type Forecast,
  type Options,
  Stage,
  type Unit,
} from "../gen/guandu/v1/battle_pb";
import { Refusal } from "../net/connection";
import type { BattleCommand, Room } from "../net/room";
import { seatOf } from "../session";
import { Store } from "../store";
import { attempt } from "../ui/toasts";
import { idleUnits, isFielded, isOwn, type Point, samePoint, unitAt, unitById } from "./units";

/** A skill or item that waits for its target. */
export interface Aim {
  kind: "skills" | "items";
  id: string;
}

/** A blow that waits for the player's confirmation. */
export interface Plan {
  targetId: number;
  skillId: string;
  /** Where to move first. */
  from?: Destination;
  forecast: Forecast;
}

export interface Draft {
  selectedId?: number;
  options?: Options;
  aim?: Aim;
  plan?: Plan;
  hover?: Point;
  /** Set while the danger zone is shown. */
  danger?: Point[];
  /** An order is on its way, so further ones are ignored. */
  sending: boolean;
}

const NOTHING_DRAFTED = { aim: undefined, plan: undefined };

/** Whom a click would target now, all according to the server's options. */
export function targetIds({ options, aim }: Draft): number[] {
  if (!options) return [];
  if (aim) return options[aim.kind].find(({ id }) => id === aim.id)?.targetIds ?? [];
  const afterMoving = options.moves.flatMap((move) => move.attackTargetIds);
  return [...new Set([...options.attackTargetIds, ...afterMoving])];
}

/** A query is refused when the battle has just moved on, and the next diff asks it again. */
function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** Turns the player's clicks into queries and commands. */
export class Orders extends Store<Draft> {
  private readonly unwatch: () => void;
  private refreshed: Promise<void> = Promise.resolve();
  private lastHoveredMove?: Point;
  private clicks = 0;

  constructor(
    private readonly room: Room,
    private view: BattleView,
    private readonly accountId: string,
  ) {
    super({ sending: false });
    this.unwatch = room.watchBattle((next) => this.follow(next));
  }

  close(): void {
    this.unwatch();
  }

  select(selectedId: number | undefined): void {
    this.lastHoveredMove = undefined;
    this.update({ selectedId, options: undefined, ...NOTHING_DRAFTED });
    this.refreshed = this.refreshOptions();
  }

  selectNext(): void {
    const idle = idleUnits(this.view, this.seat);
    const current = idle.findIndex(({ id }) => id === this.state.selectedId);
    if (idle.length > 0) this.select(idle[(current + 1) % idle.length]?.id);
  }

  hover(cell: Point | undefined): void {
    if (samePoint(cell, this.state.hover)) return;
    if (this.moveTo(cell)) this.lastHoveredMove = cell;
    this.update({ hover: cell });
  }

  aim(aim: Aim): void {
    this.update({ aim, plan: undefined });
  }

  /** Steps back once: from a forecast, from aiming, or from the selection. */
  cancel(): void {
    if (this.state.plan) this.update({ plan: undefined });
    else if (this.state.aim) this.update({ aim: undefined });
    else this.select(undefined);
  }

  toggleDanger(): void {
    this.update({ danger: this.state.danger ? undefined : [] });
    this.refreshDanger();
  }

  async click(cell: Point): Promise<void> {
    if (this.state.sending) return;
    // A quick click may beat the answer that says what it means.
    const click = ++this.clicks;
    if (this.room.link.state.status === "open") await this.refreshed;
    if (click !== this.clicks) return;
    if (this.view.flow?.stage === Stage.DEPLOYMENT) await this.clickInDeployment(cell);
    else await this.clickInFight(cell);
  }

  async confirm(): Promise<void> {
    const { plan, selectedId: unitId } = this.state;
    if (!plan) return;
    const { from, targetId, skillId } = plan;
    const blow: BattleCommand = skillId
      ? { case: "useSkill", value: { unitId, skillId, targetId } }
      : { case: "attack", value: { unitId, targetId } };
    if (from) await this.send({ case: "move", value: { unitId, to: from.cell } }, blow);
    else await this.send(blow);
  }

  /** Sends commands in turn, stopping at the first that is refused. */
  async send(...commands: BattleCommand[]): Promise<void> {
    if (this.state.sending) return;
    this.update({ sending: true, ...NOTHING_DRAFTED });
    for (const command of commands) {
      if (this.view.flow?.stage === Stage.FINISHED) break;
      if (!(await attempt(this.room.commandBattle(command)))) break;
    }
    if (this.selected?.acted && isOwn(this.selected, this.seat)) this.select(undefined);
    this.update({ sending: false });
  }

  private get seat() {
    return seatOf(this.view.seating, this.accountId);
  }

  private get selected(): Unit | undefined {
    return unitById(this.view, this.state.selectedId);
  }

  private moveTo(cell: Point | undefined): Destination | undefined {
    return this.state.options?.moves.find((move) => samePoint(move.cell, cell));
  }

  private async clickInDeployment(cell: Point): Promise<void> {
    const { selected } = this;
    const occupant = unitAt(this.view, cell);
    const inFormation = this.view.board?.formationCells.some((other) => samePoint(other, cell));
    if (occupant === selected) return this.select(undefined);
    if (!selected || !isFielded(selected) || !isOwn(selected, this.seat) || !inFormation) {
      return this.select(occupant?.id);
    }
    await this.send({ case: "place", value: { unitId: selected.id, to: cell } });
    this.select(undefined);
  }

  private async clickInFight(cell: Point): Promise<void> {
    const { aim, plan, selectedId: unitId } = this.state;
    const occupant = unitAt(this.view, cell);
    const move = this.moveTo(cell);
    if (plan && occupant?.id === plan.targetId) return this.confirm();
    if (occupant && targetIds(this.state).includes(occupant.id)) return this.target(occupant.id);
    if (aim) return this.update(NOTHING_DRAFTED);
    if (plan && move?.attackTargetIds.includes(plan.targetId))
      return this.plan(plan.targetId, "", move);
    if (plan && !occupant) return this.cancel();
    if (move && !occupant) return this.send({ case: "move", value: { unitId, to: cell } });
    this.select(occupant?.id === unitId ? undefined : occupant?.id);
  }

  private target(targetId: number): Promise<void> {
    const { aim, options, selectedId: unitId } = this.state;
    if (aim?.kind === "items") {
      return this.send({ case: "useItem", value: { unitId, itemId: aim.id, targetId } });
    }
    if (aim || options?.attackTargetIds.includes(targetId))
      return this.plan(targetId, aim?.id ?? "");
    // The player picks a side to attack from by the way that the pointer came.
    const ways = options?.moves.filter((move) => move.attackTargetIds.includes(targetId)) ?? [];
    const pointed = ways.find(({ cell }) => samePoint(cell, this.lastHoveredMove));
    return this.plan(targetId, "", pointed ?? ways.sort((a, b) => a.cost - b.cost)[0]);
  }

  private async plan(targetId: number, skillId: string, from?: Destination): Promise<void> {
    const { selectedId: unitId, aim } = this.state;
    const query = { unitId, targetId, skillId, from: from?.cell };
    const forecast = await this.room.forecast(query).catch(ignoreRefusal);
    if (unitId !== this.state.selectedId || aim !== this.state.aim || this.state.sending) return;
    this.update({ plan: forecast && { targetId, skillId, from, forecast } });
  }

  private follow(view: BattleView): void {
    const before = this.selected;
    const newPhase = view.flow?.decision !== this.view.flow?.decision;
    this.view = view;
    const now = this.selected;
    if (newPhase) this.select(undefined);
    if (now?.moved !== before?.moved || now?.acted !== before?.acted) {
      this.update({ options: undefined });
    }
    this.refreshed = this.refreshOptions();
    this.refreshDanger();
  }

  private async refreshOptions(): Promise<void> {
    const { selected } = this;
    const askable = selected && isFielded(selected) && this.view.flow?.stage !== Stage.FINISHED;
    if (!askable) return this.update({ options: undefined, ...NOTHING_DRAFTED });
    const options = await this.room.options(selected.id).catch(ignoreRefusal);
    if (selected.id !== this.state.selectedId) return;
    this.update({ options });
    // A teammate may have changed what the forecast on show was based on.
    const { plan } = this.state;
    if (plan) await this.plan(plan.targetId, plan.skillId, plan.from);
  }

  private async refreshDanger(): Promise<void> {
    if (!this.state.danger) return;
    const danger = await this.room.danger().catch(ignoreRefusal);
    if (this.state.danger) this.update({ danger: danger?.cells ?? [] });
  }
}
