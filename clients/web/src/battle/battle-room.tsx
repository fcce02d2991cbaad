import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTurnAlert } from "../alerts/turn-alert";
import { type BattleView, Stage } from "../gen/guandu/v1/battle_pb";
import type { Room } from "../net/room";
import { MissedTurn } from "../replay/missed-turn";
import { isHost, seatOf, useRoom, useSession } from "../session";
import { play } from "../sound/sound";
import { useOwned, useStore } from "../store";
import { ConquestStrip } from "../table/conquest-strip";
import { Muster } from "../table/muster";
import { useRematch } from "../table/rematch";
import { TableStrip } from "../table/table-strip";
import { takeQuickStart } from "../tutorial/quick-start";
import { Loading, Notice, Reconnecting } from "../ui/status";
import { toast } from "../ui/toasts";
import { BoardCanvas } from "./board";
import { CommandBar } from "./command-bar";
import type { Battle, CampaignLink } from "./context";
import { ForecastCard } from "./forecast";
import { Orders } from "./orders";
import { Banner, Blindfold, Dialogue, Halt, SkipAhead } from "./overlays";
import { Playback } from "./playback";
import { Result } from "./result";
import { useShortcuts } from "./shortcuts";
import { Sidebar } from "./sidebar";
import { StatusLine } from "./status-line";
import { Tidings } from "./tidings";
import { TurnStrip } from "./turn-strip";
import { isAwaited, isMustering, isOfConquest } from "./units";

interface ScreenProps {
  room: Room;
  latest: BattleView;
  campaign?: CampaignLink;
}

function BattleScreen({ room, latest, campaign }: ScreenProps) {
  const { account } = useSession();
  const playback = useOwned(() => new Playback(room, latest, room.id));
  const orders = useOwned(() => new Orders(room, latest, { room, accountId: account.id }));
  const scene = useStore(playback);
  const draft = useStore(orders);
  const { status } = useStore(room.link);
  const [reviewing, setReviewing] = useState(false);
  const { view } = scene;
  const seat = seatOf(latest.seating, account.id);
  const host = isHost(latest.seating, seat);
  const current = view.flow?.decision === latest.flow?.decision && !scene.dialogue;
  const battle: Battle = {
    room,
    campaign,
    playback,
    scene,
    view,
    table: latest.table,
    orders,
    draft,
    seat,
    host,
    current,
  };

  const yourMove = latest.flow?.stage === Stage.FIGHTING && isAwaited(latest, seat);
  const others = latest.seating?.taken.filter((other) => other.account && other !== seat) ?? [];
  const gathered = others.length > 0 && latest.seating?.free.length === 0;
  const muster = isMustering(latest) && isAwaited(latest, seat);
  useTurnAlert({
    name: view.info?.name ?? "",
    call: (yourMove && "Your move") || (muster && gathered && "Get ready"),
    occasion: latest.flow?.decision,
    waiting:
      Boolean(seat) && !yourMove && latest.flow?.stage === Stage.FIGHTING && others.length > 0,
  });
  const turnShown = yourMove && current;
  useEffect(() => {
    if (turnShown) play("turn");
  }, [turnShown]);
  useLayoutEffect(() => {
    const deploying = latest.flow?.stage === Stage.DEPLOYMENT && isAwaited(latest, seat);
    if (deploying && takeQuickStart(latest.info?.saveId ?? ""))
      orders.send({ case: "endPhase", value: {} });
  }, [latest]);
  useShortcuts(orders);
  useRematch(battle);

  const finished = view.flow?.stage === Stage.FINISHED && !scene.playing;
  const withdrawn = finished && view.flow?.resigned && !isOfConquest(view) ? campaign : undefined;
  useEffect(() => {
    if (!withdrawn) return;
    toast("The party has returned to camp.");
    withdrawn.toCamp();
  }, [withdrawn]);

  if (reviewing) return <MissedTurn live={battle} close={() => setReviewing(false)} />;
  // On a phone the muster would hide the opening lines.
  const mustering = isMustering(view) && !scene.dialogue;
  return (
    <div class="battle">
      <Reconnecting link={room.link} />
      <CommandBar {...battle} />
      {mustering ? <Muster {...battle} /> : <TableStrip {...battle} />}
      <ConquestStrip {...battle} />
      <TurnStrip {...battle} />
      <main class="field-of-battle" aria-busy={scene.playing || draft.sending || status !== "open"}>
        {view.board && <BoardCanvas key={mustering} battle={battle} board={view.board} />}
        <Blindfold {...battle} />
        <Banner {...battle} />
        <Halt {...battle} />
        <ForecastCard {...battle} />
        <SkipAhead {...battle} />
        <Dialogue {...battle} />
        {finished && !withdrawn && <Result {...battle} />}
      </main>
      <StatusLine {...battle} />
      <Sidebar battle={battle}>
        <Tidings battle={battle} review={() => setReviewing(true)} />
      </Sidebar>
    </div>
  );
}

export function BattleRoom({ id, campaign }: { id: string; campaign?: CampaignLink }) {
  const room = useRoom(id, campaign?.invitation);
  const { battle } = useStore(room);
  const { refusal } = useStore(room.link);
  if (refusal && campaign) {
    return (
      <Notice title="This battle cannot be opened">
        <p role="alert">{refusal.message}</p>
        <button type="button" onClick={campaign.toCamp}>
          {campaign.backLabel ?? "Back to camp"}
        </button>
      </Notice>
    );
  }
  if (!battle || refusal) return <Loading link={room.link} />;
  // Unit ids mean something within one viewer's view only, so a change of side starts afresh.
  return <BattleScreen key={battle.info?.viewer} room={room} latest={battle} campaign={campaign} />;
}
