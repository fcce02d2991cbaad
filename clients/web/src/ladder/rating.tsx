import type { Rating } from "../gen/guandu/v1/ladder_pb";
import type { RatingChange } from "../gen/guandu/v1/table_pb";
import { signed } from "../words";

export const PROVISIONAL_NOTE = "A rating with ? is provisional: it rests on few recent games.";

export const ratingText = ({ rating, provisional }: Rating) => `${rating}${provisional ? "?" : ""}`;

export function Change({ change: { before, after } }: { change: RatingChange }) {
  return (
    <span class="change">
      {before} → <strong>{after}</strong>{" "}
      <span class={after < before ? "fell" : "rose"}>({signed(after - before)})</span>
    </span>
  );
}
