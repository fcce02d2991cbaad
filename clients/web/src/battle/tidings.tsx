import { useLayoutEffect, useState } from "preact/hooks";
import { Chat, useLines } from "../chat/chat";
import { Stage } from "../gen/guandu/v1/battle_pb";
import type { ChatLine } from "../gen/guandu/v1/chat_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { useSession } from "../session";
import type { Battle } from "./context";
import { Log } from "./log";
import { isMustering } from "./units";

function countUnread(room: Room, lines: ChatLine[], accountId: string): number {
  if (lines.length === 0) return 0;
  const { chatRead } = recall(room.id);
  const fresh = lines.slice(lines.findIndex(({ id }) => id === chatRead) + 1);
  return fresh.filter(({ author }) => author?.id !== accountId).length;
}

/** The log and the chat share the foot of the sidebar. */
export function Tidings({ battle, review }: { battle: Battle; review(): void }) {
  const { room, view, scene, seat } = battle;
  const { account } = useSession();
  const [chosen, choose] = useState<"log" | "chat">();
  const chatting = chosen ? chosen === "chat" : isMustering(view);
  const lines = useLines(room);
  const lastId = lines.at(-1)?.id;
  useLayoutEffect(() => {
    if (chatting && lastId) remember(room.id, { chatRead: lastId });
  }, [room, chatting, lastId]);
  const unread = chatting ? 0 : countUnread(room, lines, account.id);
  return (
    <div class="tidings">
      <div class="row">
        <button type="button" class="small" aria-pressed={!chatting} onClick={() => choose("log")}>
          Log
        </button>
        <button type="button" class="small" aria-pressed={chatting} onClick={() => choose("chat")}>
          Chat {unread > 0 && <span class="tag urgent">{unread}</span>}
        </button>
        <span class="grow" />
        {seat && view.flow?.stage === Stage.FIGHTING && (
          <button type="button" class="small" onClick={review}>
            Show the turn I missed
          </button>
        )}
      </div>
      <Log entries={scene.log} hidden={chatting} />
      {/* Stays when the fighting begins, for somebody who is in the middle of a line. */}
      <div onFocusIn={() => choose("chat")}>
        <Chat room={room} seated={seat !== undefined} hidden={!chatting} />
      </div>
    </div>
  );
}
