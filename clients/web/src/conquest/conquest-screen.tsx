import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTurnAlert } from "../alerts/turn-alert";
import { useLines } from "../chat/chat";
import { ConquestStage, type ConquestView } from "../gen/guandu/v1/conquest_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { conquestPath } from "../routes";
import { seatName, useSession } from "../session";
import { MuteButton } from "../sound/mute-button";
import { play } from "../sound/sound";
import { useArrival } from "../ui/arrival";
import { Icon } from "../ui/icon";
import { HomeLink, Reconnecting } from "../ui/status";
import { dateText } from "../words";
import { useRealm } from "../world/realm";
import { Seal } from "../world/seal";
import { Annals } from "./annals";
import { Bets } from "./bets";
import { CityPanel } from "./city-panel";
import { OpenBattles } from "./clashes";
import { ConquestMap } from "./conquest-map";
import { Council } from "./council";
import { type Court, describeCourt, leaderOf } from "./court";
import { awaited, MonthBar, ownBattle } from "./month-bar";
import { NationPanel } from "./nation-panel";
import { OfficerPanel } from "./officer-panel";
import { figure, NationLink } from "./parts";
import { Players } from "./players";
import { Reports } from "./reports";
import { useRoutineKeeping } from "./routine";

/** By address. Those with a label are the tabs. */
const PANELS = new Map<
  string,
  { Panel: ComponentType<{ court: Court; item: number }>; label?: string }
>([
  ["orders", { Panel: Council, label: "Orders" }],
  ["nation", { Panel: NationPanel, label: "Nations" }],
  ["reports", { Panel: Reports, label: "Reports" }],
  ["bets", { Panel: Bets, label: "Bets" }],
  ["chronicle", { Panel: Annals, label: "Chronicle" }],
  ["players", { Panel: Players, label: "Players" }],
  ["city", { Panel: CityPanel }],
  ["officer", { Panel: OfficerPanel }],
]);

const isRuling = ({ nation, stage }: Court) => nation !== undefined && stage !== ConquestStage.OVER;

function Banner({ court: { room, view, nation }, court }: { court: Court }) {
  return (
    <header class="bar conquest-bar">
      <HomeLink />
      <div class="grow">
        <h1 class="name">
          <bdi>{view.info?.name}</bdi>
        </h1>
        <p class="conquest-date" role="status" data-testid="date">
          {dateText(view.status?.date)}
        </p>
      </div>
      {nation && (
        <a class="treasury" href={conquestPath(room.id, "nation", nation.id)}>
          <Seal realm={court.realm} nationId={nation.id} />
          <strong class="treasury-name">{nation.name}</strong>
          <span>
            <Icon name="coin" /> {figure(nation.gold)} <small>gold</small>
          </span>
          <span>
            <Icon name="grain" /> {figure(nation.rice)} <small>rice</small>
          </span>
        </a>
      )}
      <MuteButton />
    </header>
  );
}

function Tabs({ court, current }: { court: Court; current: string }) {
  const { id } = court.room;
  const { account } = useSession();
  const last = useLines(court.room).findLast(({ author }) => author?.id !== account.id)?.id;
  useEffect(() => {
    if (current === "players" && last) remember(id, { chatRead: last });
  }, [current, last]);
  const unread = last !== undefined && current !== "players" && last !== recall(id).chatRead;
  return (
    <nav class="court-tabs" aria-label="Conquest">
      {[...PANELS].map(
        ([tab, { label }]) =>
          label &&
          (tab !== "orders" || isRuling(court)) && (
            <a key={tab} href={conquestPath(id, tab)} aria-current={tab === current && "page"}>
              {label}
              {tab === "players" && unread && (
                <span class="unread-dot" role="img" aria-label="new messages" />
              )}
            </a>
          ),
      )}
    </nav>
  );
}

function Ending({ court }: { court: Court }) {
  const winnerId = court.view.status?.winnerId ?? 0;
  const leader = leaderOf(court, winnerId);
  const won = winnerId !== 0 && winnerId === court.nation?.id;
  return (
    <section class="conquest-ending" aria-label="Result">
      <p class="eyebrow">{dateText(court.view.status?.date)}</p>
      <h2>
        {won ? "The realm is yours" : winnerId ? "The realm is united" : "The realm lies in ruins"}
      </h2>
      {winnerId ? (
        <p>
          <NationLink court={court} id={winnerId} otherwise="One nation" />, led by{" "}
          {leader ? seatName(leader) : "the computer"}, holds all under heaven.
        </p>
      ) : (
        <p>The invaders have gone, and left the land to nobody.</p>
      )}
    </section>
  );
}

/** Calls the player back when there is something to do, and marks the turn of a month. */
function useTidings(court: Court): void {
  const { view, commanding, ready } = court;
  const occasion = view.status?.decision;
  useTurnAlert({
    name: view.info?.name ?? "",
    call: ownBattle(court) ? "To battle" : commanding && !ready && "Your orders",
    occasion,
    waiting: ready && awaited(court).length > 0,
  });
  const heard = useRef(occasion);
  useEffect(() => {
    if (heard.current !== occasion && commanding) play("turn");
    heard.current = occasion;
  }, [occasion]);
}

interface Props {
  room: Room;
  view: ConquestView;
  tab: string;
  item: number;
}

export function ConquestScreen({ room, view, tab: wanted, item }: Props) {
  const court = describeCourt(room, view, useRealm(view), useSession().account.id);
  useTidings(court);
  useRoutineKeeping(court);
  const first = isRuling(court) ? "orders" : "nation";
  const tab = PANELS.has(wanted) && wanted !== "orders" ? wanted : first;
  const Panel = PANELS.get(tab)?.Panel ?? NationPanel;
  const ownOfficer = tab === "officer" && court.staff.some(({ id }) => id === item);

  const page = useArrival<HTMLDivElement>(`${tab} ${item}`);
  useLayoutEffect(() => {
    page.current?.scrollTo(0, 0);
    // On a narrow screen it is the window that scrolls, and these panels have no use for the map.
    if (!["orders", "nation", "city"].includes(tab)) page.current?.parentElement?.scrollIntoView();
  }, [tab, item]);

  return (
    <div class="conquest">
      <Reconnecting link={room.link} />
      <Banner court={court} />
      <ConquestMap court={court} tab={tab} item={item} />
      {court.stage === ConquestStage.ORDERS && (
        <p key={view.status?.decision} class="month-herald" aria-hidden="true">
          {dateText(view.status?.date)}
        </p>
      )}
      <main class="court">
        <Tabs court={court} current={ownOfficer ? "orders" : tab} />
        <div ref={page} class="paper stack court-page" tabIndex={-1}>
          {view.status?.calendarError && (
            <div class="warning" role="alert">
              <strong>The calendar has stopped.</strong>
              <p>{view.status.calendarError}</p>
              <p>Nothing is lost. It goes on once the server's admin has mended this.</p>
            </div>
          )}
          {court.stage === ConquestStage.OVER && <Ending court={court} />}
          {view.status?.invasion && tab === first && (
            <p class="warning">Invaders have crossed the frontier.</p>
          )}
          <OpenBattles court={court} />
          <Panel court={court} item={item} />
        </div>
      </main>
      <MonthBar court={court} />
    </div>
  );
}
