import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Seat, type Seating, Team } from "../gen/guandu/v1/common_pb";
import type { Room } from "../net/room";
import { invitationLink } from "../routes";
import { isHost, seatName, useSession } from "../session";
import { useStore } from "../store";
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

export function Seats({ room, seating, note }: SeatsProps) {
  const { account } = useSession();
  const { present } = useStore(room);
  const isAway = ({ account: other }: Seat) =>
    other !== undefined && other.id !== account.id && !present.includes(other.id);
  const hasTeammates = (seat: Seat) =>
    seating?.taken.some((other) => other !== seat && other.team === seat.team);
  return (
    <ul class="seats" aria-label="Players">
      {seating?.taken.map((seat) => (
        <li key={seat.number}>
          <span class={seat.team === Team.ENEMY ? "side enemy" : "side player"} />
          <span class="name">{seatName(seat)}</span>
          {seat.account?.id === account.id && <span class="tag">you</span>}
          {isHost(seating, seat) && hasTeammates(seat) && <span class="tag">host</span>}
          {isAway(seat) && <span class="tag">away</span>}
          <span class="note">{note?.(seat)}</span>
        </li>
      ))}
    </ul>
  );
}
