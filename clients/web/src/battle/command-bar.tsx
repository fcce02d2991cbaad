import { Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { DrawButton } from "../table/draw";
import { confirmed } from "../ui/confirm";
import { HomeLink } from "../ui/status";
import type { Battle } from "./context";
import { actingText } from "./narration";
import { hasSight, idleUnits, isAwaited, isMustering, isOwn, playsSingly, unitById } from "./units";

export function Phase({ view }: Battle) {
  const { stage, turn, acting } = view.flow ?? {};
  if (stage !== Stage.FIGHTING) {
    return <p class="phase">{stage === Stage.DEPLOYMENT ? "Deployment" : "Battle over"}</p>;
  }
  return (
    <p
      class={`phase ${acting === Team.ENEMY ? "enemy" : acting ? "player" : ""}`}
      data-testid="phase"
      data-turn={turn}
    >
      Turn {turn} · {actingText(view)}
    </p>
  );
}

function Resign({ view, orders, campaign }: Battle) {
  const deploying = view.flow?.stage === Stage.DEPLOYMENT;
  const label = campaign ? (deploying ? "Back to camp" : "Retreat") : "Resign";
  const resign = async () => {
    const detail = campaign
      ? "The whole party returns to camp. Nothing gained or spent in this battle is kept."
      : "Your side loses this battle.";
    if (
      (campaign && deploying) ||
      (await confirmed({ title: `${label}?`, detail, action: label }))
    ) {
      orders.send({ case: "resign", value: {} });
    }
  };
  return (
    <button type="button" onClick={resign}>
      {label}
    </button>
  );
}

function TurnButtons({ view, table, orders, draft, seat, current }: Battle) {
  const mayAct = current && !draft.sending && isAwaited(view, seat) && !seat?.computer;
  const endPhase = () => orders.send({ case: "endPhase", value: {} });
  if (view.flow?.stage === Stage.DEPLOYMENT) {
    if (table && seat && view.flow.endedSeats.includes(seat.number)) {
      const unready = () => orders.send({ case: "unready", value: {} });
      return (
        <button type="button" disabled={draft.sending} onClick={unready}>
          Not ready
        </button>
      );
    }
    const alone = view.seating?.taken.filter(({ computer }) => !computer).length === 1;
    const opposed = view.info?.saveId || view.seating?.free.length === 0;
    return (
      <button type="button" class="primary" disabled={!mayAct} onClick={endPhase}>
        {alone && opposed ? "Begin battle" : "Ready"}
      </button>
    );
  }

  const idle = idleUnits(view, seat);
  const undoable = unitById(view, view.flow?.undoUnitId);
  const undo = async () => {
    await orders.send({ case: "undo", value: { unitId: undoable?.id } });
    orders.select(undoable?.id);
  };
  const endTurn = async () => {
    const unused = playsSingly(view) ? 0 : idle.filter(({ moved }) => !moved).length;
    const detail = `${unused} of your units ${unused === 1 ? "has" : "have"} had no orders.`;
    if (
      unused === 0 ||
      (await confirmed({ title: "End your turn?", detail, action: "End turn" }))
    ) {
      endPhase();
    }
  };
  return (
    <>
      {(undoable || !view.info?.rules?.fog) && (
        <button
          type="button"
          disabled={!mayAct || !undoable || !isOwn(undoable, seat)}
          onClick={undo}
        >
          Undo move
        </button>
      )}
      {!view.info?.rules?.counterTurns && (
        <button
          type="button"
          title="Key: N"
          disabled={!mayAct || idle.length === 0}
          onClick={() => orders.selectNext()}
        >
          Next unit
        </button>
      )}
      <button
        type="button"
        class={mayAct && idle.length === 0 ? "primary urged" : "primary"}
        disabled={!mayAct}
        onClick={endTurn}
      >
        End turn
      </button>
    </>
  );
}

export function CommandBar(battle: Battle) {
  const { view, orders, draft, seat, host } = battle;
  const open = view.flow?.stage !== Stage.FINISHED;
  return (
    <header class="bar">
      <HomeLink />
      <h1 class="name">{view.info?.name}</h1>
      {view.info?.replay && <span class="tag">replay</span>}
      <Phase {...battle} />
      <span class="grow" />
      {open && host && !isMustering(view) && <Resign {...battle} />}
      <DrawButton {...battle} />
      {open && hasSight(view) && (seat || !view.info?.rules?.fog) && (
        <button
          type="button"
          title="Show where every foe in view is looking. Key: C"
          aria-pressed={draft.allCones}
          onClick={() => orders.toggleCones()}
        >
          Foes' sight
        </button>
      )}
      {open && seat && (
        <>
          <button
            type="button"
            title="Where the enemy can strike next. Key: D"
            aria-pressed={draft.danger !== undefined}
            onClick={() => orders.toggleDanger()}
          >
            Danger zone
          </button>
          <TurnButtons {...battle} />
        </>
      )}
    </header>
  );
}
