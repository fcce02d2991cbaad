import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../gen/guandu/v1/lobby_pb";
import { roomPath } from "../routes";
import { notify, withdrawNotification } from "./notifications";
import { useBadge } from "./turn-alert";

export const awaitsPlayer = ({ yourTurn, finished }: Game) => yourTurn && !finished;

/** Counts the games that wait for the player, and tells of each one that begins to. */
export function useWaitingGames(games: Game[] | undefined): number {
  const last = useRef(games);
  useEffect(() => {
    for (const game of games ?? []) {
      const before = last.current?.find(({ roomId }) => roomId === game.roomId);
      if (!before || awaitsPlayer(before) === awaitsPlayer(game)) continue;
      if (awaitsPlayer(game)) notify("Your turn", game.title, roomPath(game));
      else withdrawNotification(roomPath(game));
    }
    last.current = games;
  }, [games]);
  const count = games?.filter(awaitsPlayer).length ?? 0;
  useBadge(count);
  return count;
}
