import { Hall } from "../home/hall";
import { go, homePath, leaderboardPath, profilePath } from "../routes";
import { useSession } from "../session";
import { useAnswer } from "../ui/answer";
import { Name } from "../ui/name";
import { Pager } from "../ui/pager";
import { Empty, Unanswered } from "../ui/states";
import { PROVISIONAL_NOTE, ratingText } from "./rating";

const PAGE = 50;
// The most that a request can carry.
const LAST_OFFSET = 2 ** 31 - 1;

export function Leaderboard({ page }: { page: number }) {
  const { lobby, account } = useSession();
  const offset = Math.min(LAST_OFFSET, (page - 1) * PAGE);
  const turnTo = (other: number) => () => go(`${leaderboardPath}/${other}`);
  const { answer, problem, retry } = useAnswer(() => lobby.leaderboard(offset), offset);
  const { ratings = [], total = 0 } = answer ?? {};
  return (
    <Hall title="Leaderboard">
      <section class="paper stack column" aria-label="Leaderboard">
        <h2>Leaderboard</h2>
        <Unanswered answer={answer} problem={problem} retry={retry} />
        {answer?.ratings.length === 0 && (
          <Empty icon="cup">
            {total === 0
              ? "Nobody has finished a rated match yet."
              : "The list ends before this page."}
            <a class="button" href={homePath}>
              Play a rated match
            </a>
          </Empty>
        )}
        {ratings.length > 0 && (
          <table class="ladder">
            <thead>
              <tr>
                {["Rank", "Player", "Rating", "Won", "Drawn", "Lost"].map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ratings.map((entry) => (
                <tr key={entry.account?.id} aria-current={entry.account?.id === account.id}>
                  <td>
                    <span class={entry.rank <= 3 ? "medal" : ""}>{entry.rank}</span>
                  </td>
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
          back={["Higher", page > 1 && turnTo(page - 1)]}
          forth={["Lower", offset + PAGE < total && turnTo(page + 1)]}
        />
      </section>
    </Hall>
  );
}
