import { useEffect, useState } from "preact/hooks";
import type { RoomFound } from "../gen/guandu/v1/lobby_pb";
import { remember } from "../memory";
import { redirect, roomPath } from "../routes";
import { seatOf, useRoom, useSession } from "../session";
import { useStore } from "../store";
import { termsText } from "../table/terms";
import { Seats } from "../ui/party";
import { DeadEnd, Loading, Notice, useTitle } from "../ui/status";
import { attempt } from "../ui/toasts";

function Doorway({ found, code }: { found: RoomFound; code: string }) {
  const { lobby, account } = useSession();
  const room = useRoom(found.roomId, code);
  const { save, battle, conquest } = useStore(room);
  const [name, setName] = useState(account.name);
  const [waiting, setWaiting] = useState(false);
  const seating = (save ?? battle ?? conquest)?.seating;
  const seated = seatOf(seating, account.id) !== undefined;
  useTitle(found.title);
  useEffect(() => {
    if (seated) redirect(roomPath(found));
  }, [seated, found]);
  if (!seating || seated) return <Loading link={room.link} />;

  const sitDown = async () => {
    // A seat keeps the name that it was taken under, so the name has to come first.
    if (!account.registered && name !== account.name) {
      await lobby.rename(name);
      room.signInAgain();
    }
    await room.takeSeat();
  };
  const join = async (event: Event) => {
    event.preventDefault();
    setWaiting(true);
    await attempt(sitDown());
    setWaiting(false);
  };
  const watch = () => {
    remember(found.roomId, { invitation: code });
    redirect(roomPath(found));
  };
  return (
    <Notice title={found.title}>
      <p>You are invited to a {save ? "campaign" : conquest ? "conquest" : "skirmish"} with:</p>
      <Seats room={room} seating={seating} />
      {battle?.table && <p class="muted">{termsText(battle.table)}</p>}
      {seating.free.length > 0 ? (
        <form class="row bottom" onSubmit={join}>
          <label class="field grow">
            Your name
            <input
              dir="auto"
              readOnly={account.registered}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="primary" disabled={waiting}>
            Join
          </button>
        </form>
      ) : (
        <p class="warning">No seat is free, but you can watch.</p>
      )}
      <button type="button" onClick={watch}>
        Just watch
      </button>
    </Notice>
  );
}

export function Join({ code }: { code: string }) {
  const { lobby } = useSession();
  const [found, setFound] = useState<RoomFound | Error>();
  useEffect(() => {
    lobby.findInvitation(code).then(setFound, setFound);
  }, [lobby, code]);
  if (!found) return <Loading link={lobby.link} />;
  if (found instanceof Error)
    return <DeadEnd title="This link leads nowhere" reason={found.message} />;
  return <Doorway found={found} code={code} />;
}
