import { useLayoutEffect, useMemo } from "preact/hooks";
import { AccountPage } from "./account/account-page";
import { SignIn } from "./account/sign-in";
import { NotificationOffer } from "./alerts/offer";
import { SaveRoom } from "./camp/save-room";
import { Home } from "./home/home";
import { Join } from "./home/join";
import { UpgradeNotice } from "./install/upgrade-notice";
import { Leaderboard } from "./ladder/leaderboard";
import { Profile } from "./ladder/profile";
import { SearchElsewhere } from "./ladder/rated-match";
import type { Lobby } from "./net/lobby";
import { go, homePath, route } from "./routes";
import { BattleRoom, ConquestRoom, EditorPage, ReplayRoom } from "./screens";
import { Session } from "./session";
import { useStore } from "./store";
import { Confirmation } from "./ui/confirm";
import { SafetyNet } from "./ui/mishap";
import { DeadEnd, Loading, Reconnecting } from "./ui/status";
import { Toasts } from "./ui/toasts";

function LobbyScreen({ screen, id }: { screen: string; id: string }) {
  if (screen === "join" && id) return <Join key={id} code={id} />;
  if (screen === "leaderboard")
    return <Leaderboard page={Math.max(1, Number.parseInt(id, 10) || 1)} />;
  if (screen === "profile") return <Profile key={id} accountId={id} />;
  if (screen === "account") return <AccountPage />;
  if (screen === "editor") return <EditorPage />;
  if (screen === "sign-in") return <SignIn />;
  if (screen === "" || screen === "watch") return <Home watching={screen === "watch"} />;
  return <DeadEnd title="There is no such page" reason="The address may have been cut short." />;
}

function Screen({ lobby }: { lobby: Lobby }) {
  const { screen, id, tab, item } = useStore(route);
  if (screen === "save" && id) return <SaveRoom key={id} id={id} tab={tab} item={item} />;
  if (screen === "conquest" && id) return <ConquestRoom key={id} id={id} tab={tab} item={item} />;
  if (screen === "battle" && id) return <BattleRoom key={id} id={id} />;
  if (screen === "replay" && id) return <ReplayRoom key={id} id={id} side={tab} frame={item} />;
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
  if (!session) {
    return (
      <>
        <Loading link={lobby.link} />
        <div class="prompts">
          <UpgradeNotice />
        </div>
      </>
    );
  }
  return (
    <Session.Provider value={session}>
      <SafetyNet>
        <Screen key={session.account.id} lobby={lobby} />
      </SafetyNet>
      <div class="prompts">
        <SearchElsewhere />
        <NotificationOffer />
        <UpgradeNotice />
      </div>
      <Confirmation />
      <Toasts />
    </Session.Provider>
  );
}
