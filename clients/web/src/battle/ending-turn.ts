import type { Unit } from "../gen/guandu/v1/battle_pb";
import { confirmed } from "../ui/confirm";
import { listText } from "../words";
import type { Battle } from "./context";
import { ignoreRefusal } from "./threats";
import { idleUnits, playsSingly } from "./units";

const NAMES_LISTED = 4;

const namesOf = (units: Unit[]) =>
  listText(
    units.map(({ identity }) => identity?.name ?? ""),
    "and",
  );

/** What ending the phase now would waste; empty if nothing. */
async function waste({ room, view, seat }: Battle): Promise<string> {
  const idle = playsSingly(view) ? [] : idleUnits(view, seat);
  const unused = idle.filter(({ moved }) => !moved);
  const moved = idle.filter((unit) => unit.moved);
  const connected = room.link.state.status === "open";
  const options = await Promise.all(
    moved.map(({ id }) => (connected ? room.options(id).catch(ignoreRefusal) : undefined)),
  );
  const poised = moved.filter((_, index) => options[index]?.attackTargetIds.length);
  const who = unused.length <= NAMES_LISTED ? `: ${namesOf(unused)}` : "";
  return [
    unused.length > 0 &&
      `${unused.length} of your units ${unused.length === 1 ? "has" : "have"} had no orders${who}.`,
    poised.length > 0 && `${namesOf(poised)} can still attack.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function endTurn(battle: Battle): Promise<void> {
  const { room, orders } = battle;
  const decision = () => room.state.battle?.flow?.decision;
  const asked = decision();
  const detail = await waste(battle);
  if (detail && !(await confirmed({ title: "End your turn?", detail, action: "End turn" }))) return;
  // A clock may have ended this turn while the question was open.
  if (decision() === asked) await orders.send({ case: "endPhase", value: {} });
}
