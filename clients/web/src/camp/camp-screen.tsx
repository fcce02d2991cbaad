import { useTurnAlert } from "../alerts/turn-alert";
import { Landscape } from "../art/landscape";
import { SaveStage, type SaveView } from "../gen/guandu/v1/save_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { savePath } from "../routes";
import { isHost, seatName, seatOf, useSession } from "../session";
import { useArrival } from "../ui/arrival";
import { Icon } from "../ui/icon";
import { HomeLink, Reconnecting } from "../ui/status";
import { dateText } from "../words";
import { Armory } from "./armory";
import { BriefingPanel } from "./briefing";
import { Chapters, Chronicle } from "./chronicle";
import type { Camp } from "./context";
import { PartyPanel } from "./party-panel";
import { Report } from "./report";
import { Shop } from "./shop";

const TABS = [
  { id: "briefing", label: "Briefing", icon: "scroll", Panel: BriefingPanel },
  { id: "shop", label: "Shop", icon: "coin", Panel: Shop },
  { id: "armory", label: "Armory", icon: "shield", Panel: Armory },
  { id: "report", label: "Report", icon: "banner", Panel: Report },
  { id: "chapters", label: "Chapters", icon: "map", Panel: Chapters },
  { id: "chronicle", label: "Chronicle", icon: "book", Panel: Chronicle },
] as const;

function describeCamp({ room, save, item }: Props, accountId: string): Camp {
  const seat = seatOf(save.seating, accountId);
  const host = isHost(save.seating, seat);
  const hostName = seatName(save.seating?.taken[0]);
  const resting = save.status?.stage === SaveStage.CAMP;
  let purseNote = "";
  if (!seat) purseNote = "Only members of the party can trade.";
  else if (!resting) purseNote = "The traders open again when the next battle is being prepared.";
  else if (save.info?.purseLocked && !host) purseNote = `${hostName} has locked the purse.`;
  return { room, save, item, seated: seat !== undefined, host, hostName, resting, purseNote };
}

interface Props {
  room: Room;
  save: SaveView;
  tab: string;
  item: string;
}

export function CampScreen(props: Props) {
  const { room, save, tab } = props;
  const camp = describeCamp(props, useSession().account.id);
  const { info, status, report } = save;
  useTurnAlert({
    name: info?.name ?? "",
    call: camp.host && status?.stage === SaveStage.CHOICE && "Your decision",
  });

  const reportIsNews =
    status?.stage === SaveStage.CHOICE ||
    (report?.scenarioId && report.scenarioId !== recall(room.id).reportRead);
  const wanted = tab || (reportIsNews ? "report" : "briefing");
  const current = TABS.find(({ id }) => id === wanted) ?? TABS[0];
  const leaveTab = () => {
    if (current.id === "report") remember(room.id, { reportRead: report?.scenarioId });
  };

  return (
    <div class="camp">
      <Landscape />
      <Reconnecting link={room.link} />
      <header class="bar">
        <HomeLink />
        <div class="grow">
          <h1 class="name">{info?.name}</h1>
          <p class="muted">
            {info?.name === info?.campaignTitle ? "In camp" : info?.campaignTitle}{" "}
            {info?.imported && <span class="tag">imported</span>}
          </p>
        </div>
        <p class="date">{dateText(status?.date)}</p>
        <p class="purse">
          <span class="coin" /> <strong data-testid="gold">{status?.gold}</strong> gold
        </p>
      </header>
      <div class="camp-body">
        <main>
          <nav class="tabs" aria-label="Camp">
            {TABS.map(({ id, label, icon }) => (
              <a
                key={id}
                href={savePath(room.id, id)}
                aria-current={id === current.id && "page"}
                onClick={leaveTab}
              >
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </nav>
          <div
            ref={useArrival(`${current.id} ${status?.stage}`)}
            class="paper stack sheet"
            tabIndex={-1}
          >
            {status?.battleId && (
              <div class="warning row wrap">
                <p class="grow">The army is in the field.</p>
                <a class="button primary" href={savePath(room.id, "battle")}>
                  Return to the battle
                </a>
              </div>
            )}
            {info?.contentNote && <p class="warning">{info.contentNote}</p>}
            {status?.calendarError && (
              <div class="warning" role="alert">
                <strong>The calendar has stopped.</strong>
                <p>{status.calendarError}</p>
              </div>
            )}
            <current.Panel {...camp} />
          </div>
        </main>
        <PartyPanel {...camp} />
      </div>
    </div>
  );
}
