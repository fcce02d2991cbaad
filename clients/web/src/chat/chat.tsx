import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useSession } from "../session";
import { useStore } from "../store";
import { attempt } from "../ui/toasts";
import { Line } from "./line";

/** How far from the foot a reader may be and still be carried along by new lines. */
const FOLLOW_PX = 30;

/** The room's lines, less those that came before their author was muted. */
export function useLines(room: Room) {
  const { regards = [] } = useStore(useSession().lobby);
  const unwanted = new Set(regards.map(({ account }) => account?.id));
  return useStore(room).chat.filter(({ author }) => !unwanted.has(author?.id));
}

function Composer({ room, seated }: { room: Room; seated: boolean }) {
  const [team, setTeam] = useState(false);
  // A conquest's leaders have no teammates.
  const amongRivals = useStore(room).conquest !== undefined && seated;
  const field = useRef<HTMLInputElement>(null);
  const send = async (event: Event) => {
    event.preventDefault();
    const input = field.current;
    const text = input?.value.trim();
    if (!input || !text) return;
    input.value = "";
    // A refused line comes back to be mended, unless the next has been begun.
    if (!(await attempt(room.say(text, team && !amongRivals)))) input.value ||= text;
  };
  return (
    <form class="composer" onSubmit={send}>
      {!amongRivals && (
        <select
          aria-label="Say to"
          value={team ? "team" : "room"}
          onChange={(event) => setTeam(event.currentTarget.value === "team")}
        >
          <option value="room">Room</option>
          <option value="team">{seated ? "Team" : "Onlookers"}</option>
        </select>
      )}
      <input
        ref={field}
        aria-label="Message"
        placeholder="Say something"
        dir="auto"
        autocomplete="off"
      />
      <button type="submit">Send</button>
    </form>
  );
}

export function Chat({ room, seated, hidden }: { room: Room; seated: boolean; hidden?: boolean }) {
  const lines = useLines(room);
  const [openId, setOpenId] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const reading = lines.some(({ id }) => id === openId);
    if (following.current && !reading) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  const noteScroll = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement) => {
    following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
  };
  return (
    <section class="chat" aria-label="Chat" hidden={hidden}>
      <ol ref={list} aria-live="polite" onScroll={(event) => noteScroll(event.currentTarget)}>
        {lines.map((line) => (
          <Line
            key={line.id}
            room={room}
            line={line}
            open={line.id === openId}
            setOpen={(open) => setOpenId(open ? line.id : "")}
          />
        ))}
      </ol>
      <Composer room={room} seated={seated} />
    </section>
  );
}
