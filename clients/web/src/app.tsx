import { useLayoutEffect, useMemo } from "preact/hooks";
import { AccountPage } from "./account/account-page";
import { SignIn } from "./account/sign-in";
import { BattleRoom } from "./battle/battle-room";
import { SaveRoom } from "./camp/save-room";
import { Home } from "./home/home";
import { Join } from "./home/join";
import { Leaderboard } from "./ladder/leaderboard";
import { Profile } from "./ladder/profile";
import { SearchElsewhere } from "./ladder/rated-match";
import type { Lobby } from "./net/lobby";
import { ReplayRoom } from "./replay/replay-room";
import { go, homePath, route } from "./routes";
import { Session } from "./session";
import { useStore } from "./store";
import { Confirmation } from "./ui/confirm";
import { Loading, Reconnecting } from "./ui/status";
import { Toasts } from "./ui/toasts";

function LobbyScreen({ screen, id }: { screen: string; id: string }) {
  if (screen === "join" && id) return <Join key={id} code={id} />;
  if (screen === "leaderboard") return <Leaderboard />;
  if (screen === "profile") return <Profile key={id} accountId={id} />;
  if (screen === "account") return <AccountPage />;
  if (screen === "sign-in") return <SignIn />;
  return <Home />;
}

function Screen({ lobby }: { lobby: Lobby }) {
  const { screen, id, tab } = useStore(route);
  if (screen === "save" && id) return <SaveRoom key={id} id={id} tab={tab} />;
  if (screen === "battle" && id) return <BattleRoom key={id} id={id} />;
  if (screen === "replay" && id) return <ReplayRoom key={id} id={id} />;
  return (
    <>
      <Reconnecting link={lobby.link} />
      <LobbyScreen screen={screen} id={id} />
    </>
  );
}

export function App({ lobby }: { lobby: Lobby }) {
  const { account, farewell } = useStore(lobby);
  const session = useMemo(() => account && { lobby, account }, [lobby, account]);
  useLayoutEffect(() => {
    if (farewell) go(homePath);
  }, [farewell]);
  if (!session) return <Loading link={lobby.link} />;
  return (
    <Session.Provider value={session}>
      <Screen key={session.account.id} lobby={lobby} />
      <SearchElsewhere />
      <Confirmation />
      <Toasts />
    </Session.Provider>
  );
}
