import type { Advancement } from "../gen/guandu/v1/common_pb";
import { SaveStage } from "../gen/guandu/v1/save_pb";
import { remember } from "../memory";
import { savePath } from "../routes";
import { Action } from "../ui/action";
import { Icon } from "../ui/icon";
import { Empty } from "../ui/states";
import { bonusText } from "../words";
import { History } from "../world/history";
import type { Camp } from "./context";
import { Interlude } from "./interlude";
import { listSpoils, OfficerFace } from "./spoils";

const advancementText = ({ name, level, promotedTo }: Advancement) =>
  promotedTo ? `${name} was promoted to ${promotedTo}` : `${name} reached level ${level}`;

function Choices({ room, save, host, hostName }: Camp) {
  return (
    <section aria-label="Choice">
      <h3>{host ? "What will you do?" : `${hostName} is deciding`}</h3>
      <div class="choices">
        {save.report?.choices.map(({ id, label, description, spoils }) => (
          <Action
            key={id}
            class="choice"
            disabled={!host}
            run={() => room.commandSave({ case: "choose", value: { choiceId: id } })}
          >
            <strong>{label}</strong>
            <span>{description}</span>
            <em>
              {listSpoils(spoils)
                .map(({ text }) => text)
                .join(" · ")}
            </em>
          </Action>
        ))}
      </div>
    </section>
  );
}

function Onward({ room, save }: Camp) {
  const stage = save.status?.stage;
  if (stage === SaveStage.CHOICE) return null;
  const markRead = () => remember(room.id, { reportRead: save.report?.scenarioId });
  return (
    <footer class="row end foot">
      {stage === SaveStage.CALENDAR ? (
        <p class="muted">The months are passing…</p>
      ) : (
        <a class="button primary large" href={savePath(room.id, "briefing")} onClick={markRead}>
          {save.briefing?.title ? `Next: ${save.briefing.title}` : "Continue"}
        </a>
      )}
    </footer>
  );
}

export function Report(camp: Camp) {
  const { report, history } = camp.save;
  if (!report?.scenarioId)
    return <Empty icon="banner">Win a battle and its report will lie here.</Empty>;
  const officers = camp.save.armory?.officers ?? [];
  const spoils = listSpoils(report.spoils, officers);
  const notices = history.filter(({ id }) => id >= report.firstHistoryId);
  return (
    <>
      <header class="row">
        <span class="seal">
          <Icon name="banner" />
        </span>
        <div>
          <p class="eyebrow">Victory</p>
          <h2>{report.title}</h2>
        </div>
      </header>
      {spoils.length > 0 && (
        <section aria-label="Spoils">
          <h3>Spoils</h3>
          <ul class="spoils">
            {spoils.map(({ text, mark }) => (
              <li key={text}>
                {mark}
                {text}
              </li>
            ))}
          </ul>
        </section>
      )}
      {report.advancements.length > 0 && (
        <section aria-label="Progress">
          <h3>Progress</h3>
          <ul class="advancements">
            {report.advancements.map((advancement) => (
              <li key={advancement} class="row">
                <OfficerFace name={advancement.name} officers={officers} glad />
                <div class="grow">
                  <strong>{advancementText(advancement)}</strong>
                  <p class="muted">{bonusText(advancement.gains)}</p>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      {report.choices.length > 0 && <Choices {...camp} />}
      {report.chosen && (
        <section aria-label="Decision">
          <h3>Decision</h3>
          <p>{report.chosen}</p>
        </section>
      )}
      <Interlude key={report.scenarioId} camp={camp}>
        {notices.length > 0 && (
          <section aria-label="Notices">
            <h3>In the months since</h3>
            <History entries={notices} />
          </section>
        )}
        <Onward {...camp} />
      </Interlude>
    </>
  );
}
