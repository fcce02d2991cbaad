import { type Chapter, SaveStage } from "../gen/guandu/v1/save_pb";
import { Action } from "../ui/action";
import { lazy } from "../ui/lazy";
import { Empty } from "../ui/states";
import { dateText } from "../words";
import { History } from "../world/history";
import { BriefingText } from "./briefing";
import type { Camp } from "./context";

const CampaignMap = lazy(async () => (await import("../world/campaign-map")).CampaignMap, {
  inline: true,
});

export function Chronicle({ save }: Camp) {
  return (
    <>
      <h2>Chronicle</h2>
      {save.history.length === 0 && (
        <Empty icon="book">News is written down here as the months pass.</Empty>
      )}
      <History entries={save.history} latestFirst />
    </>
  );
}

function Replay({ camp, chapter }: { camp: Camp; chapter: Chapter }) {
  const { room, save, host, resting } = camp;
  const { scenarioId, title } = chapter;
  if (!host) return null;
  return (
    <Action
      label={`Play ${title} again`}
      disabled={!resting && save.status?.stage !== SaveStage.COMPLETE}
      run={() => room.commandSave({ case: "startBattle", value: { scenarioId } })}
    >
      Play again
    </Action>
  );
}

export function Chapters(camp: Camp) {
  return (
    <>
      <header>
        <h2>Chapters</h2>
        <p class="muted">The host can play a won battle again. That changes nothing in the save.</p>
      </header>
      {Boolean(camp.save.atlas?.sites.length) && <CampaignMap save={camp.save} />}
      <ol class="chapters">
        {camp.save.chapters?.chapters.map((chapter) => (
          <li
            key={chapter.scenarioId}
            class={chapter.completed ? "won" : chapter.current ? "next" : ""}
          >
            <div class="grow">
              <strong>{chapter.title}</strong> {chapter.completed && <span class="tag">won</span>}
              {chapter.current && !chapter.completed && <span class="tag">next</span>}
              <p class="muted">{dateText(chapter.date)}</p>
              {chapter.briefing?.scenarioId && (
                <details>
                  <summary>Briefing</summary>
                  <BriefingText briefing={chapter.briefing} />
                </details>
              )}
            </div>
            {chapter.completed && <Replay camp={camp} chapter={chapter} />}
          </li>
        ))}
      </ol>
    </>
  );
}
