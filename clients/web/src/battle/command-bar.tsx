import { Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { editorPath } from "../routes";
import { useStore } from "../store";
import { DrawButton } from "../table/draw";
import { confirmed } from "../ui/confirm";
import { Icon, type IconName } from "../ui/icon";
import { HomeLink } from "../ui/status";
import type { Battle } from "./context";
import { endTurn } from "./ending-turn";
import { actingText } from "./narration";
import {
  hasSight,
  hasTeammates,
  idleUnits,
  isAwaited,
  isMustering,
  isOfConquest,
  isOwn,
  unitById,
} from "./units";

export function Phase({ view, scene }: Battle) {
  const { stage, turn, acting } = view.flow ?? {};
  // The opening lines are spoken over the last view of the deployment.
  if (stage === Stage.DEPLOYMENT && scene.dialogue) return <p class="phase">Battle begins</p>;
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

function Resign({ view, scene, orders, campaign }: Battle) {
  const toCamp = campaign !== undefined && !isOfConquest(view);
  const deploying = view.flow?.stage === Stage.DEPLOYMENT && !scene.dialogue;
  const label = toCamp && deploying ? "Back to camp" : view.info?.saveId ? "Retreat" : "Resign";
  const resign = async () => {
    const detail = toCamp
      ? "The whole party returns to camp. Nothing gained or spent in this battle is kept."
      : "Your side loses this battle.";
    if ((toCamp && deploying) || (await confirmed({ title: `${label}?`, detail, action: label })))
      orders.send({ case: "resign", value: {} });
  };
  return (
    <button type="button" onClick={resign}>
      {label}
    </button>
  );
}

export function WaysOut(battle: Battle) {
  const { view, host } = battle;
  return (
    <>
      {view.flow?.stage !== Stage.FINISHED && host && !isMustering(view) && <Resign {...battle} />}
      <DrawButton {...battle} />
      {view.info?.playtest && view.flow?.stage !== Stage.FINISHED && (
        <a class="button" href={editorPath}>
          Back to the editor
        </a>
      )}
    </>
  );
}

interface CommandProps {
  icon: IconName;
  label: string;
  title: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  run(): void;
}

function Command({ icon, label, title, shortcut, pressed, disabled, run }: CommandProps) {
  return (
    <button
      type="button"
      class="command"
      title={title}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={run}
    >
      <Icon name={icon} /> <span>{label}</span>
    </button>
  );
}

function TurnButtons(battle: Battle) {
  const { view, table, orders, draft, seat, current } = battle;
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
      <button
        type="button"
        class="primary"
        aria-keyshortcuts="E"
        disabled={!mayAct}
        onClick={endPhase}
      >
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
  return (
    <>
      {(undoable || !view.info?.rules?.fog) && (
        <Command
          icon="undo"
          label="Undo move"
          title="Take the last move back. Key: U"
          shortcut="U"
          disabled={!mayAct || !undoable || !isOwn(undoable, seat)}
          run={undo}
        />
      )}
      {!view.info?.rules?.counterTurns && (
        <Command
          icon="next"
          label="Next unit"
          title="Select a unit that can still act. Key: N"
          disabled={!mayAct || idle.length === 0}
          run={() => orders.selectNext()}
        />
      )}
      <button
        type="button"
        class={mayAct && idle.length === 0 ? "primary urged" : "primary"}
        title="Key: E"
        aria-keyshortcuts="E"
        disabled={!mayAct}
        onClick={() => endTurn(battle)}
      >
        End turn
      </button>
    </>
  );
}

function Commands(battle: Battle) {
  const { view, orders, draft, seat } = battle;
  const { danger } = useStore(orders.threats);
  return (
    <div class="commands">
      {hasSight(view) && (seat || !view.info?.rules?.fog) && (
        <Command
          icon="eye"
          label="Foes' sight"
          title="Show where every foe in view is looking. Key: C"
          shortcut="C"
          pressed={draft.allCones}
          run={() => orders.toggleCones()}
        />
      )}
      {hasTeammates(view, seat) && (
        <Command
          icon="banner"
          label="Point"
          title="Show your teammates a cell. Alt+click, or key: G"
          pressed={draft.pointing === true}
          run={() => orders.update({ pointing: !draft.pointing })}
        />
      )}
      {seat && (
        <>
          <Command
            icon="danger"
            label="Danger zone"
            title="Show where the enemy can strike next. Key: D"
            shortcut="D"
            pressed={danger !== undefined}
            run={() => orders.threats.toggleDanger()}
          />
          <TurnButtons {...battle} />
        </>
      )}
    </div>
  );
}

export function CommandBar(battle: Battle) {
  const { view } = battle;
  return (
    <header class="bar">
      <HomeLink />
      <h1 class="name">{view.info?.name}</h1>
      {view.info?.replay && <span class="tag">replay</span>}
      <Phase {...battle} />
      <div class="ways-out wide-only">
        <WaysOut {...battle} />
      </div>
      {view.flow?.stage !== Stage.FINISHED && <Commands {...battle} />}
    </header>
  );
}
