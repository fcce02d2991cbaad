import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Listing } from "../gen/guandu/v1/lobby_pb";
import { battlePath, homePath, redirect, watchPath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { termsText } from "../table/terms";
import { useAnswer } from "../ui/answer";
import { People } from "../ui/name";
import { Pager } from "../ui/pager";
import { Empty, Unanswered } from "../ui/states";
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
export function Rooms({ fighting }: { fighting: boolean }) {
  const { lobby } = useSession();
  const { listings, welcomes } = useStore(lobby);
  // The cursors of the pages that led here, this one's last.
  const [trail, setTrail] = useState<string[]>([]);
  useLayoutEffect(() => setTrail([]), [fighting]);
  const cursor = trail.at(-1) ?? "";
  const asked = `${fighting} ${cursor}`;
  const { answer, problem, retry } = useAnswer(
    () => lobby.listRooms({ watch: true, fighting, cursor }).then(() => asked),
    `${welcomes} ${asked}`,
  );
  useEffect(() => () => void attempt(lobby.listRooms({ watch: false })), [lobby]);
  const page = answer === asked ? listings : undefined;
  return (
    <section class="paper stack open-rooms" aria-label="Lobby">
      <header class="row wrap">
        <h2 class="grow">Lobby</h2>
        {[false, true].map((kind) => (
          <button
            key={kind}
            type="button"
            class="small"
            aria-pressed={kind === fighting}
            onClick={() => redirect(kind ? watchPath : homePath)}
          >
            {kind ? "Battles to watch" : "Open rooms"}
          </button>
        ))}
      </header>
      <Unanswered answer={page} problem={problem} retry={retry} />
      {page?.rooms.length === 0 && (
        <Empty icon="tent">
          {fighting
            ? "No public battle is being fought."
            : "No room is open. Make a public skirmish, and it is listed here."}
        </Empty>
      )}
      <ul class="games">
        {page?.rooms.map((room) => (
          <li key={room.roomId}>
            <RoomLink room={room} fighting={fighting} />
          </li>
        ))}
      </ul>
      <Pager
        back={["Newer", trail.length > 0 && (() => setTrail(trail.slice(0, -1)))]}
        forth={["Older", page?.next ? () => setTrail([...trail, page.next]) : false]}
      />
    </section>
  );
}
