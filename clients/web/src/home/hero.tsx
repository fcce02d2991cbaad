import { awaitsPlayer } from "../alerts/waiting-games";
import { Portrait } from "../art/portrait";
import { Team } from "../gen/guandu/v1/common_pb";
import type { CatalogEntry, Game } from "../gen/guandu/v1/lobby_pb";
import { go, roomPath, savePath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { byUrgency } from "./games";

// From the rear to the front.
const BLUE = ["archer", "strategist", "infantry", "cavalry", "hero"] as const;
const RED = ["crossbowman", "bandit", "infantry", "warrior", "commander"] as const;

function Army({ team }: { team: Team }) {
  const red = team === Team.ENEMY;
  return (
    <div class={red ? "host red" : "host"} aria-hidden="true">
      {(red ? RED : BLUE).map((figure) => (
        <Portrait key={figure} figure={figure} team={team} />
      ))}
    </div>
  );
}

function PlayNow({ campaign }: { campaign: CatalogEntry }) {
  const { lobby } = useSession();
  const play = async () => go(savePath((await lobby.createSave(campaign.id, "")).roomId, "march"));
  return (
    <>
      <Action class="primary large" run={play}>
        Play now
      </Action>
      <p>No sign-up. The first battle shows you how.</p>
    </>
  );
}

function Resume({ game }: { game: Game }) {
  return (
    <>
      <a class="button primary large" href={roomPath(game)} aria-describedby="resumed">
        {awaitsPlayer(game) ? "Take your turn" : "Continue"}
      </a>
      <bdi id="resumed" class="name">
        {game.title}
      </bdi>
    </>
  );
}

/** One button: into the first battle for a newcomer, and else into the game that matters most. */
export function Hero() {
  const { games, gamesProblem, catalog } = useStore(useSession().lobby);
  const game = byUrgency(games ?? []).find(({ finished }) => !finished);
  const campaign = games || gamesProblem ? catalog?.campaigns[0] : undefined;
  return (
    <section class="hero" aria-label="Welcome">
      <h2>Turn-based tactics at the end of the Han</h2>
      <div class="call">
        {game ? <Resume game={game} /> : campaign && <PlayNow campaign={campaign} />}
      </div>
      <Army team={Team.PLAYER} />
      <Army team={Team.ENEMY} />
    </section>
  );
}
