import { useState } from "preact/hooks";
import { type Game, RoomKind } from "../gen/guandu/v1/lobby_pb";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { People } from "../ui/name";
import { Empty, Unanswered } from "../ui/states";
import { dateText, dotted } from "../words";

// Spares the wait for a file picked by mistake; the server has a limit of its own.
const LARGEST_IMPORT_BYTES = 4 * 1024 * 1024;

function standing({ finished, yourTurn, kind, turn }: Game): string {
  const skirmish = kind === RoomKind.BATTLE;
  if (finished) return "finished";
  if (skirmish && turn === 0) return yourTurn ? "get ready" : "not begun";
  if (yourTurn) return "your turn";
  return skirmish ? "their turn" : "";
}

function GameLink({ game }: { game: Game }) {
  const state = standing(game);
  return (
    <a href={roomPath(game)}>
      <span class="row wrap">
        <bdi class="name title">{game.title}</bdi>
        {game.imported && <span class="tag">imported</span>}
        {state && (
          <span class={game.yourTurn && !game.finished ? "tag urgent" : "tag"}>{state}</span>
        )}
        <span class="note">
          {game.kind === RoomKind.BATTLE
            ? dotted(game.playtest ? "Playtest" : "Skirmish", game.turn > 0 && `Turn ${game.turn}`)
            : dotted(game.kind === RoomKind.SAVE ? "Campaign" : "Conquest", dateText(game.date))}
        </span>
      </span>
      <People seats={game.seats} />
    </a>
  );
}

const urgency = ({ finished, yourTurn }: Game) => (finished ? 0 : yourTurn ? 2 : 1);
export const byUrgency = (games: Game[]) => [...games].sort((a, b) => urgency(b) - urgency(a));

export function Games() {
  const { lobby } = useSession();
  const { games, gamesProblem } = useStore(lobby);
  const [problem, setProblem] = useState<{ title: string; detail: string }>();
  const [importing, setImporting] = useState(false);

  const importFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setProblem(undefined);
    setImporting(true);
    try {
      if (file.size > LARGEST_IMPORT_BYTES)
        throw new Error("It is over 4 MiB: too big for a save.");
      go(roomPath(await lobby.importSave(new Uint8Array(await file.arrayBuffer()))));
    } catch (error) {
      setProblem({ title: `${file.name} was not imported.`, detail: (error as Error).message });
    }
    setImporting(false);
    // Lets the same file be picked again once it is mended.
    input.value = "";
  };

  return (
    <section class="paper stack own-games" aria-label="Your games">
      <header class="row">
        <h2 class="grow">Your games</h2>
        <label class="button small">
          {importing ? "Importing…" : "Import a save file"}
          <input
            class="unseen"
            type="file"
            accept=".json,application/json"
            disabled={importing}
            onChange={(event) => importFrom(event.currentTarget)}
          />
        </label>
      </header>
      {problem && (
        <div class="warning" role="alert">
          <strong>{problem.title}</strong>
          <p>{problem.detail}</p>
        </div>
      )}
      <Unanswered answer={games} problem={gamesProblem} retry={() => lobby.watchGames()} />
      {games?.length === 0 && (
        <Empty icon="banner">Games that you start or join will wait for you here.</Empty>
      )}
      <ul class="games">
        {byUrgency(games ?? []).map((game) => (
          <li key={game.roomId}>
            <GameLink game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}
