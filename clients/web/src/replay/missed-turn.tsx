import { useEffect } from "preact/hooks";
import type { Battle } from "../battle/context";
import { TableStrip } from "../table/table-strip";
import { useAnswer } from "../ui/answer";
import { Loading } from "../ui/status";
import { toast } from "../ui/toasts";
import { loadReel } from "./reel";
import { ReplayScreen } from "./replay-screen";

/** What has happened since the player's last turn. The live clocks stay in sight. */
export function MissedTurn({ live, close }: { live: Battle; close(): void }) {
  const { room } = live;
  const { answer: reel, problem } = useAnswer(
    () => loadReel(room, { start: { case: "missed", value: true } }),
    room.id,
  );
  const empty = reel?.frames.length === 1;
  useEffect(() => {
    if (problem) toast(problem, "refusal");
    if (empty) toast("Nothing has happened since your last turn.");
    if (problem || empty) close();
  }, [problem, empty]);
  if (!reel || empty) return <Loading link={room.link} />;
  const back = (
    <button type="button" class="primary" onClick={close}>
      Back to the battle
    </button>
  );
  return (
    <ReplayScreen
      room={room}
      reel={reel}
      label="since your last turn"
      tools={back}
      strip={<TableStrip {...live} />}
    />
  );
}
