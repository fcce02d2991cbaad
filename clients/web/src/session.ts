import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Account, Seat, Seating } from "./gen/guandu/v1/common_pb";
import { recall } from "./memory";
import type { Lobby } from "./net/lobby";
import { Room } from "./net/room";
import { useOwned } from "./store";
import { toast } from "./ui/toasts";
import { isolated } from "./words";

export const Session = createContext<{ lobby: Lobby; account: Account } | undefined>(undefined);

export function useSession() {
  const session = useContext(Session);
  if (!session) throw new Error("This screen needs a signed-in player.");
  return session;
}

/** Holds a room open for the life of a component, which must be keyed by the room's id. */
export function useRoom(id: string, invitation?: string): Room {
  const { lobby } = useSession();
  const room = useOwned(() => Room.open(id, lobby.token, invitation ?? recall(id).invitation));
  useEffect(
    () =>
      room.link.subscribe(() => {
        const { refusal, setback } = room.link.state;
        lobby.checkSignedIn(room.token, refusal);
        // The socket is back too soon for its banner to be read.
        if (setback?.code === "room_changed") toast(setback.message);
      }),
    [lobby, room],
  );
  return room;
}

export const seatOf = (seating: Seating | undefined, accountId: string) =>
  seating?.taken.find((seat) => seat.account?.id === accountId);

/** A side's first person speaks for it. */
export const isHost = (seating: Seating | undefined, seat: Seat | undefined) =>
  seat !== undefined &&
  seating?.taken.find(({ team, computer }) => team === seat.team && !computer)?.number ===
    seat.number;

/** For use within a sentence. */
export const seatName = (seat: Seat | undefined) =>
  isolated(seat?.account?.name ?? (seat?.computer ? "Computer" : "Nobody"));
