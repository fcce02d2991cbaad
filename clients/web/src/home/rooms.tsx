import { useEffect, useState } from "preact/hooks";
import type { Listing } from "../gen/guandu/v1/lobby_pb";
import { battlePath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { termsText } from "../table/terms";
import { useAnswer } from "../ui/answer";
import { Problem } from "../ui/form";
import { People } from "../ui/name";
import { Pager } from "../ui/pager";
import { attempt } from "../ui/toasts";
import { counted } from "../words";

function RoomLink({ room, fighting }: { room: Listing; fighting: boolean }) {
  const seats = room.freeSeats > 0 ? counted(room.freeSeats, "free seat") : "Full";
  return (
    <a href={battlePath(room.roomId)}>
      <span class="row">
        <bdi class="name title">{room.title}</bdi>
        <span class="note">{fighting ? "Watch" : seats}</span>
      </span>
      <People seats={room.seats} />
      <span class="muted">{termsText(room)}</span>
    </a>
  );
}

/** The public rooms, a page at a time, as they come and go. */
export function Rooms() {
  const { lobby } = useSession();
  const { listings, welcomes } = useStore(lobby);
  // The cursors of the pages that led here, this one's last.
  const [{ fighting, trail }, show] = useState({ fighting: false, trail: [] as string[] });
  const cursor = trail.at(-1) ?? "";
  const asked = `${fighting} ${cursor}`;
  const { answer, problem } = useAnswer(
    () => lobby.listRooms({ watch: true, fighting, cursor }).then(() => asked),
    `${welcomes} ${asked}`,
  );
  useEffect(() => () => void attempt(lobby.listRooms({ watch: false })), [lobby]);
  const page = answer === asked ? listings : undefined;
  return (
    <section class="paper stack" aria-label="Lobby">
      <header class="row wrap">
        <h2 class="grow">Lobby</h2>
        {[false, true].map((kind) => (
          <button
            key={kind}
            type="button"
            class="small"
            aria-pressed={kind === fighting}
            onClick={() => show({ fighting: kind, trail: [] })}
          >
            {kind ? "Battles to watch" : "Open rooms"}
          </button>
        ))}
      </header>
      <Problem text={problem} />
      {!page && !problem && <p class="empty">Loading…</p>}
      {page?.rooms.length === 0 && (
        <p class="empty">
          {fighting
            ? "No public battle is being fought."
            : "No room is open. Make a public skirmish, and it is listed here."}
        </p>
      )}
      <ul class="games">
        {page?.rooms.map((room) => (
          <li key={room.roomId}>
            <RoomLink room={room} fighting={fighting} />
          </li>
        ))}
      </ul>
      <Pager
        back={["Newer", trail.length > 0 && (() => show({ fighting, trail: trail.slice(0, -1) }))]}
        forth={[
          "Older",
          page?.next ? () => show({ fighting, trail: [...trail, page.next] }) : false,
        ]}
      />
    </section>
  );
}
