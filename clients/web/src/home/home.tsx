import { RatedMatch } from "../ladder/rated-match";
import { useSession } from "../session";
import { useStore } from "../store";
import { Games } from "./games";
import { Hall } from "./hall";
import { NewCampaign } from "./new-campaign";
import { NewSkirmish } from "./new-skirmish";
import { hasAny } from "./pick";
import { Rooms } from "./rooms";

export function Home() {
  const { lobby } = useSession();
  const { campaigns = [], skirmishes = [] } = useStore(lobby).catalog ?? {};
  return (
    <Hall title="Play">
      <div class="modes">
        {hasAny(campaigns) && <NewCampaign campaigns={campaigns} />}
        {hasAny(skirmishes) && <NewSkirmish maps={skirmishes} />}
        {hasAny(skirmishes) && <RatedMatch maps={skirmishes} />}
      </div>
      <div class="halves">
        <Games />
        <Rooms />
      </div>
    </Hall>
  );
}
