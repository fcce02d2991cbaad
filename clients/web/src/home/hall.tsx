import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useWaitingGames } from "../alerts/waiting-games";
import { Landscape } from "../art/landscape";
import { accountPath, homePath, leaderboardPath, profilePath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { useArrival } from "../ui/arrival";
import { Icon } from "../ui/icon";
import { useTitle } from "../ui/status";
import { attempt } from "../ui/toasts";
import { dotted } from "../words";
import { Whoami } from "./whoami";

const TABS = [
  ["Play", homePath, "swords"],
  ["Leaderboard", leaderboardPath, "cup"],
  ["Profile", profilePath(), "person"],
  ["Account", accountPath, "seal"],
] as const;

function Farewell() {
  const { lobby, account } = useSession();
  const { farewell } = useStore(lobby);
  if (!farewell || account.registered) return null;
  return (
    <div class="panel row wrap farewell">
      <p class="grow" role="alert">
        {farewell.message} You are now playing as a new guest.
      </p>
      <button type="button" onClick={() => lobby.update({ farewell: undefined })}>
        Dismiss
      </button>
    </div>
  );
}

/** The frame of every page outside a room. `title` also says which tab is open. */
export function Hall({ title, children }: { title: string; children: ComponentChildren }) {
  const { lobby } = useSession();
  const { games, welcomes } = useStore(lobby);
  useEffect(() => void lobby.watchGames(), [lobby, welcomes]);
  useEffect(() => () => void attempt(lobby.listGames(false)), [lobby]);
  const waiting = useWaitingGames(games);
  useTitle(dotted(waiting > 0 && `(${waiting}) Your turn`, title !== "Play" && title));
  return (
    <>
      <Landscape />
      <header class="hall-bar">
        <h1>
          <a class="row" href={homePath}>
            <img src="icon.svg" alt="" width="32" height="32" />
            Guandu
          </a>
        </h1>
        <nav class="tabs" aria-label="Site">
          {TABS.map(([label, path, icon]) => (
            <a key={label} href={path} aria-current={label === title && "page"}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
        </nav>
        <Whoami />
      </header>
      <main ref={useArrival()} class="home" tabIndex={-1} aria-label={title}>
        <Farewell />
        {children}
      </main>
    </>
  );
}
