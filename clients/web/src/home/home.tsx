import { NewConquest } from "../conquest/new-conquest";
import { RatedMatch } from "../ladder/rated-match";
import { useSession } from "../session";
import { useStore } from "../store";
import { EditorCard } from "./editor-card";
import { Games } from "./games";
import { Hall } from "./hall";
import { Hero } from "./hero";
import { NewCampaign } from "./new-campaign";
import { NewSkirmish } from "./new-skirmish";
import { hasAny } from "./pick";
import { Rooms } from "./rooms";

export function Home({ watching }: { watching: boolean }) {
  const { lobby } = useSession();
  const { campaigns = [], skirmishes = [], conquests = [] } = useStore(lobby).catalog ?? {};
  return (
    <Hall title="Play">
      <Hero />
      <div class="play">
        <Games />
        <div class="modes">
          {hasAny(campaigns) && <NewCampaign campaigns={campaigns} />}
          {hasAny(conquests) && <NewConquest worlds={conquests} />}
          {hasAny(skirmishes) && <NewSkirmish maps={skirmishes} />}
          {hasAny(skirmishes) && <RatedMatch maps={skirmishes} />}
          <EditorCard />
        </div>
        <Rooms fighting={watching} />
      </div>
    </Hall>
  );
}
