import { useMemo } from "preact/hooks";
import { BattleRoom } from "./battle/battle-room";
import { SaveRoom } from "./camp/save-room";
import { Home } from "./home/home";
import { Join } from "./home/join";
import { storeToken } from "./memory";
import type { Lobby } from "./net/lobby";
import { route } from "./routes";
import { Session } from "./session";
import { useStore } from "./store";
import { Confirmation } from "./ui/confirm";
import { Loading, Notice, Reconnecting } from "./ui/status";
import { Toasts } from "./ui/toasts";

function Screen({ lobby }: { lobby: Lobby }) {
  const { screen, id, tab } = useStore(route);
  if (screen === "save" && id) return <SaveRoom key={id} id={id} tab={tab} />;
  if (screen === "battle" && id) return <BattleRoom key={id} id={id} />;
  return (
    <>
      <Reconnecting link={lobby.link} />
      {screen === "join" && id ? <Join key={id} code={id} /> : <Home />}
    </>
  );
}

function UnknownGuest() {
  const startAnew = () => {
    storeToken("");
    location.reload();
  };
  return (
    <Notice title="This server does not know you">
      <p>
        Your browser's sign-in belongs to another database, or to one that was reset. A new guest
        starts with no games.
      </p>
      <button type="button" class="primary" onClick={startAnew}>
        Start as a new guest
      </button>
    </Notice>
  );
}

export function App({ lobby }: { lobby: Lobby }) {
  const { account } = useStore(lobby);
  const { status } = useStore(lobby.link);
  const session = useMemo(() => account && { lobby, account }, [lobby, account]);
  if (status === "refused") return <UnknownGuest />;
  if (!session) return <Loading link={lobby.link} />;
  return (
    <Session.Provider value={session}>
      <Screen lobby={lobby} />
      <Confirmation />
      <Toasts />
    </Session.Provider>
  );
}
