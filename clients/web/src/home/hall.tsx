import type { ComponentChildren } from "preact";
import { Landscape } from "../art/landscape";
import { accountPath, homePath, leaderboardPath, profilePath, signInPath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { Name } from "../ui/name";
import { Rename } from "../ui/rename";
import { useTitle } from "../ui/status";

const TABS = [
  ["Play", homePath],
  ["Leaderboard", leaderboardPath],
  ["Profile", profilePath()],
  ["Account", accountPath],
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
  const { lobby, account } = useSession();
  useTitle(title === "Play" ? "" : title);
  return (
    <main class="home">
      <Landscape />
      <header class="masthead">
        <div>
          <h1>Guandu</h1>
          <p>Turn-based tactics at the end of the Han</p>
        </div>
        {!account.registered && title === "Play" && (
          <Rename label="Your name" name={account.name} rename={(name) => lobby.rename(name)} />
        )}
      </header>
      <div class="hall-bar">
        <nav class="tabs" aria-label="Site">
          {TABS.map(([label, path]) => (
            <a key={label} href={path} aria-current={label === title && "page"}>
              {label}
            </a>
          ))}
        </nav>
        <p class="row" data-testid="whoami">
          <Name account={account} />
          {!account.registered && (
            <>
              <a class="button small" href={accountPath}>
                Add a password
              </a>
              <a class="button small" href={signInPath}>
                Sign in
              </a>
            </>
          )}
        </p>
      </div>
      <Farewell />
      {children}
    </main>
  );
}
