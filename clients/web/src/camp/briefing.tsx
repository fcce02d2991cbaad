import { Likeness } from "../art/likeness";
import { Team } from "../gen/guandu/v1/common_pb";
import { type Briefing, type Officer, SaveStage } from "../gen/guandu/v1/save_pb";
import { savePath } from "../routes";
import { Action } from "../ui/action";
import { Lines } from "../ui/lore";
import { dateText, dotted } from "../words";
import type { Camp } from "./context";

export function BriefingText({ briefing }: { briefing: Briefing }) {
  return (
    <>
      <Lines lines={briefing.lines} />
      <dl class="objectives framed">
        <dt>Victory</dt>
        <dd>{briefing.victoryObjective}</dd>
        <dt>Defeat</dt>
        <dd>{briefing.defeatObjective}</dd>
      </dl>
    </>
  );
}

function LineUp({ officers }: { officers: Officer[] }) {
  return (
    <ul class="line-up" aria-label="Officers">
      {officers.map(({ id, name, sheet }) => (
        <li key={id}>
          <Likeness name={name} figure={sheet} team={Team.PLAYER} />
          <strong>{name}</strong>
          <span class="muted">
            Level {sheet?.level} {sheet?.className}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Completion({ room, save }: Camp) {
  return (
    <section class="completion stack">
      <p class="eyebrow">{save.info?.campaignTitle}</p>
      <h2>Campaign complete</h2>
      <p>
        Every battle is won. {dateText(save.status?.date)}: the army stands down with{" "}
        {save.status?.gold} gold in its purse.
      </p>
      <LineUp officers={save.armory?.officers ?? []} />
      <a class="button" href={savePath(room.id, "chapters")}>
        Play a battle again
      </a>
    </section>
  );
}

function MarchOrder({ room, save, host, hostName, resting }: Camp) {
  const stage = save.status?.stage;
  if (stage === SaveStage.CHOICE) {
    return (
      <a class="button primary" href={savePath(room.id, "report")}>
        A choice awaits
      </a>
    );
  }
  if (stage === SaveStage.CALENDAR) return <p class="muted">The months are passing…</p>;
  if (!resting) return null;
  if (!host) return <p class="muted">{hostName} will give the order to march.</p>;
  const scenarioId = save.briefing?.scenarioId;
  return (
    <Action
      class="primary large"
      run={() => room.commandSave({ case: "startBattle", value: { scenarioId } })}
    >
      March to battle
    </Action>
  );
}

function chapterText({ save }: Camp): string {
  const chapters = save.chapters?.chapters ?? [];
  const number = chapters.findIndex(({ current }) => current) + 1;
  return number > 0 && chapters.length > 1 ? `Chapter ${number}` : "";
}

export function BriefingPanel(camp: Camp) {
  const { briefing, status, armory } = camp.save;
  if (status?.stage === SaveStage.COMPLETE) return <Completion {...camp} />;
  return (
    <>
      {briefing?.scenarioId && (
        <>
          <header>
            <p class="eyebrow">{dotted(chapterText(camp), briefing.location)}</p>
            <h2>{briefing.title}</h2>
          </header>
          <BriefingText briefing={briefing} />
          <LineUp officers={armory?.officers.filter((officer) => officer.inNextBattle) ?? []} />
        </>
      )}
      <footer class="row end foot">
        <MarchOrder {...camp} />
      </footer>
    </>
  );
}
