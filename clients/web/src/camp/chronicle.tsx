import { type Chapter, type HistoryEntry, SaveStage } from "../gen/guandu/v1/save_pb";
import { Action } from "../ui/action";
import { dateText } from "../words";
import { BriefingText } from "./briefing";
import type { Camp } from "./context";

export function History({ entries }: { entries: HistoryEntry[] }) {
  return (
    <ol class="history">
      {entries.map(({ id, date, text }) => (
        <li key={id}>
          <span class="muted">{dateText(date)}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

export function Chronicle({ save }: Camp) {
  return (
    <>
      <h2>Chronicle</h2>
      {save.history.length === 0 && (
        <p class="empty">News is written down here as the months pass.</p>
      )}
      <History entries={[...save.history].reverse()} />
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
