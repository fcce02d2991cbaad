import { Chat } from "../chat/chat";
import { go, homePath } from "../routes";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { DifficultyPick, difficultyText } from "../ui/difficulty";
import { Invitation, Onlookers, Seats } from "../ui/party";
import { Rename } from "../ui/rename";
import { attempt } from "../ui/toasts";
import type { Camp } from "./context";

const DOWNLOAD_KEPT_MS = 60_000;

async function download({ room, save }: Camp): Promise<void> {
  const { json } = await room.exportSave();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = `${save.info?.name.replace(/[^\p{L}\p{N}]+/gu, "_")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

async function leave({ room }: Camp): Promise<void> {
  const sure = await confirmed({
    title: "Leave the party?",
    detail: "This campaign will drop off your list. Only its invitation link can bring you back.",
    action: "Leave",
  });
  if (!sure) return;
  await room.leaveSeat();
  go(homePath);
}

export function PartyPanel(camp: Camp) {
  const { room, save, seated, host } = camp;
  const locked = save.info?.purseLocked ?? false;
  const { onlookers, chat } = useStore(room);
  const party = (save.seating?.taken.length ?? 0) > 1;
  return (
    <aside class="stack">
      <section class="panel stack">
        <h3>Party</h3>
        <Seats room={room} seating={save.seating} />
        <Onlookers room={room} />
        {!seated && <p class="muted">You are watching.</p>}
        {!seated && save.seating?.free.length !== 0 && (
          <Action class="primary" run={() => room.takeSeat()}>
            Join the party
          </Action>
        )}
        {seated && !party && <p class="muted">Friends who open this link join your army.</p>}
        {save.info?.invitation && <Invitation code={save.info.invitation} />}
        {(party || locked) && (
          <p class="muted">
            {locked ? "Only the host spends from the purse." : "Everybody spends from one purse."}
          </p>
        )}
        {host && (party || locked) && (
          <Action run={() => room.commandSave({ case: "lockPurse", value: { locked: !locked } })}>
            {locked ? "Unlock the purse" : "Lock the purse"}
          </Action>
        )}
      </section>
      <div class="panel stack tight" hidden={seated && !party && onlookers + chat.length === 0}>
        <h3>Chat</h3>
        <Chat room={room} seated={seated} />
      </div>
      {seated && (
        <section class="panel stack">
          <h3>This save</h3>
          {host && (
            <Rename
              label="Save name"
              name={save.info?.name ?? ""}
              rename={(name) => room.commandSave({ case: "rename", value: { name } })}
            />
          )}
          {host && save.info ? (
            <DifficultyPick
              value={save.info.difficulty}
              disabled={Boolean(save.status?.battleId)}
              onChange={(difficulty) =>
                attempt(room.commandSave({ case: "setDifficulty", value: { difficulty } }))
              }
            />
          ) : (
            <p class="muted">Difficulty: {difficultyText(save.info?.difficulty)}</p>
          )}
          <div class="row even">
            <Action run={() => download(camp)}>Export</Action>
            <Action run={() => leave(camp)}>Leave party</Action>
          </div>
        </section>
      )}
    </aside>
  );
}
