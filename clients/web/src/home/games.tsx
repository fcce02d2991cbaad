import { useEffect, useState } from "preact/hooks";
import { type Game, RoomKind } from "../gen/guandu/v1/lobby_pb";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { dateText } from "../words";

// Spares the wait for a file picked by mistake; the server has a limit of its own.
const LARGEST_IMPORT_BYTES = 4 * 1024 * 1024;

function GameLink({ game }: { game: Game }) {
  return (
    <a href={roomPath(game)}>
      <strong class="name">{game.title}</strong>
      {game.imported && <span class="tag">imported</span>}
      {game.finished && <span class="tag">finished</span>}
      <span class="note">
        {game.kind === RoomKind.SAVE ? `Campaign · ${dateText(game.date)}` : "Skirmish"}
      </span>
    </a>
  );
}

export function Games() {
  const { lobby } = useSession();
  const [games, setGames] = useState<Game[]>();
  const [problem, setProblem] = useState<{ title: string; detail: string }>();
  const [importing, setImporting] = useState(false);

  useEffect(() => {
    lobby.listGames().then(setGames, (error: Error) => {
      setProblem({ title: "Your games could not be listed.", detail: error.message });
    });
  }, [lobby]);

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
    <section class="paper stack" aria-label="Your games">
      <header class="row">
        <h2 class="grow">Your games</h2>
        <label class="button">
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
      {!games && !problem && <p class="empty">Loading…</p>}
      {games?.length === 0 && (
        <p class="empty">Games that you start or join will wait for you here.</p>
      )}
      <ul class="games">
        {games?.map((game) => (
          <li key={game.roomId}>
            <GameLink game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}
