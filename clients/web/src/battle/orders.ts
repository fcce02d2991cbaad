import {
  type BattleView,
  type Cue,
  type Destination,
  Stage,
  type Unit,
} from "../gen/guandu/v1/battle_pb";
import type { BattleCommand, BattleFeed, Room } from "../net/room";
import { seatOf } from "../session";
import { play } from "../sound/sound";
import { Store } from "../store";
import { attempt } from "../ui/toasts";
import {
  type Aim,
  type Draft,
  everyTarget,
  moveTo,
  plannedUnitId,
  sameTarget,
  type Target,
  targetAt,
  targetsOf,
} from "./draft";
import { type Point, samePoint } from "./geometry";
import { ignoreRefusal, Threats } from "./threats";
import { hasSight, idleUnits, isFielded, isOwn, playsSingly, unitAt, unitById } from "./units";

const NOTHING_DRAFTED = { aim: undefined, plan: undefined, preview: undefined, startled: false };
/** When one of these changes, the unit's options are surely out of date. */
const TURN_FIELDS = ["moved", "acted", "done", "crouching", "position"] as const;

/** Whether a walk with these cues met a foe, and nothing that uses up the rest of a move. */
function onlySighted(cues: Cue[]): boolean {
  const happened = (...kinds: Cue["kind"]["case"][]) =>
    cues.some(({ kind }) => kinds.includes(kind.case));
  return happened("sighted", "noticed") && !happened("bumped", "trapSprung");
}

/** Turns the player's clicks into queries and commands. */
export class Orders extends Store<Draft> {
  readonly threats: Threats;
  private readonly unwatch: () => void;
  private refreshed: Promise<void> = Promise.resolve();
  private lastHoveredMove?: Point;
  private clicks = 0;
  private cuesOfOrder: Cue[] = [];

  constructor(
    feed: BattleFeed,
    private view: BattleView,
    /** Unset for a replay, whose units can only be inspected. */
    private readonly live?: { room: Room; accountId: string },
  ) {
    // In an open fight, everybody's cones at once would only hide the field.
    super({ sending: false, allCones: view.info?.rules?.stealth === true });
    this.threats = new Threats(view, live?.room);
    this.unwatch = feed.watchBattle((next, cues) => this.follow(next, cues));
    this.select(undefined);
  }

  close(): void {
    this.unwatch();
  }

  /** Selecting nobody falls back on the player's unit whose turn it is. */
  select(unitId: number | undefined): void {
    const selectedId = unitId ?? this.active?.id;
    if (unitId !== undefined) play("click");
    this.lastHoveredMove = undefined;
    this.update({ selectedId, options: undefined, ...NOTHING_DRAFTED });
    this.refreshed = this.refreshOptions();
  }

  selectNext(step: 1 | -1 = 1): void {
    const idle = idleUnits(this.view, this.seat);
    const current = idle.findIndex(({ id }) => id === this.state.selectedId);
    const next = current < 0 ? Math.min(0, step) : current + step;
    if (idle.length > 0) this.select(idle.at(next % idle.length)?.id);
  }

  hover(cell: Point | undefined): void {
    if (samePoint(cell, this.state.hover)) return;
    if (moveTo(this.state, cell)) this.lastHoveredMove = cell;
    this.update({ hover: cell });
    this.refreshPreview();
  }

  aim(aim: Aim): void {
    this.update({ ...NOTHING_DRAFTED, aim });
    const skill = this.selected?.sheet?.skills.find(({ id }) => id === aim.id);
    const [only, another] = everyTarget(targetsOf(this.state.options, aim));
    // A skill that spreads from its user leaves nothing to choose.
    if (aim.kind === "skills" && skill?.range?.max === 0 && only && !another)
      this.plan(only, aim.id);
  }

  /** Steps back once: from a forecast, from aiming, or from the selection. */
  cancel(): void {
    if (this.state.pointing) this.update({ pointing: false });
    else if (this.state.plan) this.update({ plan: undefined });
    else if (this.state.aim) this.update(NOTHING_DRAFTED);
    else this.select(undefined);
  }

  toggleCones(): void {
    this.update({ allCones: !this.state.allCones });
  }

  async click(cell: Point): Promise<void> {
    if (this.state.sending) return;
    // A quick click may beat the answer that says what it means.
    const click = ++this.clicks;
    if (this.live?.room.link.state.status === "open") await this.refreshed;
    if (click !== this.clicks) return;
    if (this.view.flow?.stage === Stage.DEPLOYMENT) await this.clickInDeployment(cell);
    else await this.clickInFight(cell);
  }

  async confirm(): Promise<void> {
    const { plan, selectedId: unitId } = this.state;
    if (!plan) return;
    const { from, target, skillId } = plan;
    const blow: BattleCommand = skillId
      ? { case: "useSkill", value: { unitId, skillId, aim: target } }
      : { case: "attack", value: { unitId, targetId: plannedUnitId(plan) } };
    if (from) await this.send(this.walkTo(from.cell), blow);
    else await this.send(blow);
  }

  /** Sends commands in turn, stopping at the first that is refused or cut short. */
  async send(...commands: BattleCommand[]): Promise<void> {
    if (this.state.sending || !this.live) return;
    this.update({ sending: true, ...NOTHING_DRAFTED });
    this.cuesOfOrder = [];
    const decision = this.view.flow?.decision;
    for (const command of commands) {
      if (this.view.flow?.stage === Stage.FINISHED || this.view.flow?.decision !== decision) break;
      if (!(await attempt(this.live.room.commandBattle(command)))) break;
      if (command.case === "move" && this.fellShort(command.value)) {
        const stillItsTurn = this.view.flow?.decision === decision;
        this.update({ startled: stillItsTurn && onlySighted(this.cuesOfOrder) });
        break;
      }
    }
    const { selected } = this;
    const finished = selected && (selected.done || !isFielded(selected));
    const fighting = this.view.flow?.stage !== Stage.DEPLOYMENT;
    if (finished && fighting && !playsSingly(this.view) && isOwn(selected, this.seat))
      this.select(undefined);
    this.update({ sending: false });
  }

  private get seat() {
    return this.live && seatOf(this.view.seating, this.live.accountId);
  }

  private get selected(): Unit | undefined {
    return unitById(this.view, this.state.selectedId);
  }

  private get active(): Unit | undefined {
    return playsSingly(this.view) ? idleUnits(this.view, this.seat)[0] : undefined;
  }

  private walkTo(to: Point | undefined): BattleCommand {
    const wary = hasSight(this.view);
    return { case: "move", value: { unitId: this.state.selectedId, to, wary } };
  }

  /** A trap, or a foe that was hidden, may end a walk early. */
  private fellShort({ unitId, to }: { unitId?: number; to?: Partial<Point> }): boolean {
    const reached = unitById(this.view, unitId)?.position;
    return reached?.x !== to?.x || reached?.y !== to?.y;
  }

  private targetAt(cell: Point | undefined): Target | undefined {
    return cell && targetAt(this.state, cell, this.selected, unitAt(this.view, cell));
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
    const move = moveTo(this.state, cell);
    const target = this.targetAt(cell);
    if (sameTarget(target, plan?.target)) return this.confirm();
    if (target) return this.choose(target);
    if (aim) return this.update(NOTHING_DRAFTED);
    if (plan && move?.attackTargetIds.includes(plannedUnitId(plan) ?? 0))
      return this.plan(plan.target, "", move);
    if (plan && !occupant) return this.cancel();
    if (move && !occupant) return this.send(this.walkTo(cell));
    this.select(occupant?.id === unitId ? undefined : occupant?.id);
  }

  private choose(target: Target): Promise<void> {
    const { aim, selectedId: unitId } = this.state;
    if (aim?.kind === "skills" || target.case !== "targetId")
      return this.plan(target, aim?.id ?? "");
    const targetId = target.value;
    if (aim) return this.send({ case: "useItem", value: { unitId, itemId: aim.id, targetId } });
    return this.plan(target, "", this.approach(targetId));
  }

  /** Where the selected unit would have to walk to attack; nowhere if it need not. */
  private approach(targetId: number): Destination | undefined {
    const { options } = this.state;
    if (options?.attackTargetIds.includes(targetId)) return undefined;
    // The player picks a side to attack from by the way that the pointer came.
    const ways = options?.moves.filter((move) => move.attackTargetIds.includes(targetId)) ?? [];
    const pointed = ways.find(({ cell }) => samePoint(cell, this.lastHoveredMove));
    return pointed ?? ways.sort((a, b) => a.cost - b.cost)[0];
  }

  /** Nothing, if the player has turned to something else by the time of the answer. */
  private async foresee(target: Target, skillId: string, from?: Destination) {
    const { selectedId: unitId, aim } = this.state;
    const query = { unitId, aim: target, skillId, from: from?.cell };
    const forecast = await this.live?.room.forecast(query).catch(ignoreRefusal);
    if (unitId !== this.state.selectedId || aim !== this.state.aim || this.state.sending) return;
    return { plan: forecast && { target, skillId, from, forecast } };
  }

  private async plan(target: Target, skillId: string, from?: Destination): Promise<void> {
    const answer = await this.foresee(target, skillId, from);
    if (answer) this.update(answer);
  }

  private async refreshPreview(): Promise<void> {
    const { aim, hover, preview } = this.state;
    const target = aim?.kind === "items" ? undefined : this.targetAt(hover);
    if (sameTarget(target, preview?.target)) return;
    if (preview && !aim) this.update({ preview: undefined });
    const from = !aim && target?.case === "targetId" ? this.approach(target.value) : undefined;
    const answer = target && (await this.foresee(target, aim?.id ?? "", from));
    if (hover === this.state.hover) this.update({ preview: answer?.plan });
  }

  private follow(view: BattleView, cues: Cue[]): void {
    if (this.state.sending) this.cuesOfOrder.push(...cues);
    const { selected: before, active: wasActive } = this;
    const newDecision = view.flow?.decision !== this.view.flow?.decision;
    this.view = view;
    const { selected: now, active } = this;
    // Between counter turns the last unit stays selected, so that its card does not blink.
    const interlude = playsSingly(view) && view.flow?.stage === Stage.FIGHTING && !active;
    if (newDecision && interlude) this.update({ options: undefined, ...NOTHING_DRAFTED });
    else if (newDecision || (before && !now) || (active && active.id !== wasActive?.id))
      this.select(undefined);
    if (TURN_FIELDS.some((field) => now?.[field] !== before?.[field])) {
      this.update({ options: undefined });
    }
    this.refreshed = this.refreshOptions();
    if (this.state.preview && !this.state.aim) this.update({ preview: undefined });
    this.threats.follow(view);
  }

  private async refreshOptions(): Promise<void> {
    const { selected } = this;
    const askable = selected && isFielded(selected) && this.view.flow?.stage !== Stage.FINISHED;
    if (!askable) return this.update({ options: undefined, ...NOTHING_DRAFTED });
    const options = await this.live?.room.options(selected.id).catch(ignoreRefusal);
    if (selected.id !== this.state.selectedId) return;
    this.update({ options });
    // A teammate may have changed what the forecast on show was based on.
    const { plan } = this.state;
    if (plan) await this.plan(plan.target, plan.skillId, plan.from);
  }
}
