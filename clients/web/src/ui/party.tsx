import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Seat, Seating } from "../gen/guandu/v1/common_pb";
import type { Room } from "../net/room";
import { invitationLink } from "../routes";
import { isHost, useSession } from "../session";
import { useStore } from "../store";
import { difficultyText } from "./difficulty";
import { Name, SideMark } from "./name";
import { toast } from "./toasts";

export function Invitation({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null);
  const link = invitationLink(code);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Pages served over plain HTTP have no clipboard API.
      field.current?.select();
      if (!document.execCommand("copy")) return toast("Copy the selected link by hand.");
    }
    toast("Link copied. Send it to a friend.");
  };
  return (
    <div class="row bottom">
      <label class="field grow">
        Invitation link
        <input
          ref={field}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" onClick={copy}>
        Copy
      </button>
    </div>
  );
}

interface SeatsProps {
  room: Room;
  seating: Seating | undefined;
  note?(seat: Seat): ComponentChildren;
}

/** Who is in a seat, and how things stand with them. */
export function Occupant({ room, seat, host }: { room: Room; seat: Seat; host: boolean }) {
  const { account } = useSession();
  const { present } = useStore(room);
  const own = seat.account?.id === account.id;
  const away = seat.account && !own && !present.includes(seat.account.id);
  return (
    <>
      <Name account={seat.account} />
      {!seat.account && <span class="tag">{difficultyText(seat.difficulty).toLowerCase()}</span>}
      {own && <span class="tag">you</span>}
      {host && <span class="tag">host</span>}
      {seat.account && seat.computer ? (
        <span class="tag">computer stands in</span>
      ) : (
        away && <span class="tag">away</span>
      )}
    </>
  );
}

export function Seats({ room, seating, note }: SeatsProps) {
  const hasTeammates = (seat: Seat) =>
    seating?.taken.some((other) => other !== seat && other.team === seat.team) ?? false;
  return (
    <ul class="seats" aria-label="Players">
      {seating?.taken.map((seat) => (
        <li key={seat.number}>
          <SideMark team={seat.team} />
          <Occupant room={room} seat={seat} host={isHost(seating, seat) && hasTeammates(seat)} />
          <span class="note">{note?.(seat)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Onlookers({ room }: { room: Room }) {
  const { onlookers } = useStore(room);
  return onlookers > 0 ? (
    <p class="muted" data-testid="onlookers">
      {onlookers} watching
    </p>
  ) : null;
}
