import { Landscape } from "../art/landscape";
import { SaveStage, type SaveView } from "../gen/guandu/v1/save_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { savePath } from "../routes";
import { isHost, seatName, seatOf, useSession } from "../session";
import { HomeLink, Reconnecting, useTitle } from "../ui/status";
import { dateText } from "../words";
import { Armory } from "./armory";
import { BriefingPanel } from "./briefing";
import { Chapters, Chronicle } from "./chronicle";
import type { Camp } from "./context";
import { PartyPanel } from "./party-panel";
import { Report } from "./report";
import { Shop } from "./shop";

const TABS = [
  { id: "briefing", label: "Briefing", Panel: BriefingPanel },
  { id: "shop", label: "Shop", Panel: Shop },
  { id: "armory", label: "Armory", Panel: Armory },
  { id: "report", label: "Report", Panel: Report },
  { id: "chapters", label: "Chapters", Panel: Chapters },
  { id: "chronicle", label: "Chronicle", Panel: Chronicle },
] as const;

function describeCamp(room: Room, save: SaveView, accountId: string): Camp {
  const seat = seatOf(save.seating, accountId);
  const host = isHost(save.seating, seat);
  const hostName = seatName(save.seating?.taken[0]);
  const resting = save.status?.stage === SaveStage.CAMP;
  let purseNote = "";
  if (!seat) purseNote = "Only members of the party can trade.";
  else if (!resting) purseNote = "The traders open again when the next battle is being prepared.";
  else if (save.info?.purseLocked && !host) purseNote = `${hostName} has locked the purse.`;
  return { room, save, seated: seat !== undefined, host, hostName, resting, purseNote };
}

export function CampScreen({ room, save, tab }: { room: Room; save: SaveView; tab: string }) {
  const camp = describeCamp(room, save, useSession().account.id);
  const { info, status, report } = save;
  useTitle(info?.name ?? "");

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
            {TABS.map(({ id, label }) => (
              <a
                key={id}
                href={savePath(room.id, id)}
                aria-current={id === current.id && "page"}
                onClick={leaveTab}
              >
                {label}
              </a>
            ))}
          </nav>
          <div class="paper stack sheet">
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
