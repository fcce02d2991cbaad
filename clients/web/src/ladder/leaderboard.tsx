import { useState } from "preact/hooks";
import { Hall } from "../home/hall";
import { profilePath } from "../routes";
import { useSession } from "../session";
import { useAnswer } from "../ui/answer";
import { Problem } from "../ui/form";
import { Name } from "../ui/name";
import { Pager } from "../ui/pager";
import { PROVISIONAL_NOTE, ratingText } from "./rating";

const PAGE = 50;

export function Leaderboard() {
  const { lobby, account } = useSession();
  const [offset, setOffset] = useState(0);
  const { answer, problem } = useAnswer(() => lobby.leaderboard(offset), offset);
  const { ratings = [], total = 0 } = answer ?? {};
  return (
    <Hall title="Leaderboard">
      <section class="paper stack" aria-label="Leaderboard">
        <h2>Leaderboard</h2>
        <Problem text={problem} />
        {!answer && !problem && <p class="empty">Loading…</p>}
        {answer?.total === 0 && <p class="empty">Nobody has finished a rated match yet.</p>}
        {ratings.length > 0 && (
          <table class="ladder">
            <thead>
              <tr>
                {["Rank", "Player", "Rating", "Won", "Drawn", "Lost"].map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ratings.map((entry) => (
                <tr key={entry.account?.id} aria-current={entry.account?.id === account.id}>
                  <td>{entry.rank}</td>
                  <td>
                    <a href={profilePath(entry.account?.id)}>
                      <Name account={entry.account} />
                    </a>
                  </td>
                  <td>
                    <strong>{ratingText(entry)}</strong>
                  </td>
                  <td>{entry.wins}</td>
                  <td>{entry.draws}</td>
                  <td>{entry.losses}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {ratings.some(({ provisional }) => provisional) && <p class="muted">{PROVISIONAL_NOTE}</p>}
        <Pager
          back={["Higher", offset > 0 && (() => setOffset(offset - PAGE))]}
          forth={["Lower", offset + PAGE < total && (() => setOffset(offset + PAGE))]}
        />
      </section>
    </Hall>
  );
}
