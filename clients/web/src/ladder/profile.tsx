import { useState } from "preact/hooks";
import { RegardButtons } from "../account/regards";
import type { Match, Rating } from "../gen/guandu/v1/ladder_pb";
import { Ending } from "../gen/guandu/v1/table_pb";
import { Hall } from "../home/hall";
import { replayPath } from "../routes";
import { useSession } from "../session";
import { endingText } from "../table/terms";
import { useAnswer } from "../ui/answer";
import { Name, People } from "../ui/name";
import { Pager } from "../ui/pager";
import { Empty, Unanswered } from "../ui/states";
import { momentText } from "../words";
import { Change, PROVISIONAL_NOTE, ratingText } from "./rating";

function outcome({ seats, winner, ending }: Match, accountId: string): string {
  if (ending === Ending.CALLED_OFF) return "Called off";
  if (!winner) return "Draw";
  return seats.find(({ account }) => account?.id === accountId)?.team === winner ? "Won" : "Lost";
}

function MatchLink({ match, accountId }: { match: Match; accountId: string }) {
  const word = outcome(match, accountId);
  return (
    <a href={replayPath(match.roomId)} title="Watch the replay">
      <span class="row">
        <span class={word === "Won" ? "tag triumph" : "tag"}>{word}</span>
        <bdi class="name title">{match.title}</bdi>
        <span class="note">
          {match.ratingChange ? <Change change={match.ratingChange} /> : "Unrated"}
        </span>
      </span>
      <People seats={match.seats} />
      <span class="row wrap muted">
        {endingText(match.ending, match.winner, match.turns)}
        <span class="note">{momentText(match.finishedUnixMs)} · Replay ▸</span>
      </span>
    </a>
  );
}

function Standing({ rating, own }: { rating: Rating; own: boolean }) {
  const figures = [
    ["Rating", ratingText(rating)],
    ["Rank", rating.rank || "–"],
    ["Won", rating.wins],
    ["Drawn", rating.draws],
    ["Lost", rating.losses],
  ];
  return (
    <section class="paper stack column" aria-label="Standing">
      <header class="row wrap">
        <h2 class="grow">
          <Name account={rating.account} />
        </h2>
        {!own && rating.account && <RegardButtons account={rating.account} />}
      </header>
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd data-testid={label}>{figure}</dd>
          </div>
        ))}
      </dl>
      {rating.provisional && <p class="muted">{PROVISIONAL_NOTE}</p>}
    </section>
  );
}

export function Profile({ accountId }: { accountId: string }) {
  const { lobby, account } = useSession();
  const id = accountId || account.id;
  const own = id === account.id;
  const [trail, setTrail] = useState<string[]>([]);
  const cursor = trail.at(-1) ?? "";
  const { answer, problem, retry } = useAnswer(() => lobby.profile(id, cursor), cursor);
  useAnswer(() => lobby.listRegards(), id);
  return (
    <Hall title={own ? "Profile" : "Player"}>
      {answer?.rating && <Standing rating={answer.rating} own={own} />}
      <section class="paper stack column" aria-label="Match history">
        <h2>Match history</h2>
        <Unanswered answer={answer} problem={problem} retry={retry} />
        {answer?.matches.length === 0 && (
          <Empty icon="scroll">Finished skirmishes are kept here, each with its replay.</Empty>
        )}
        <ul class="games">
          {answer?.matches.map((match) => (
            <li key={match.roomId}>
              <MatchLink match={match} accountId={id} />
            </li>
          ))}
        </ul>
        <Pager
          back={["Newer", trail.length > 0 && (() => setTrail(trail.slice(0, -1)))]}
          forth={[
            "Older",
            answer?.next && answer.next !== cursor
              ? () => setTrail([...trail, answer.next])
              : false,
          ]}
        />
      </section>
    </Hall>
  );
}
