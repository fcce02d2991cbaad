import { Action } from "../../ui/action";
import { Form } from "../../ui/form";
import { announce, clearAnnouncement } from "../api/people";
import { showStatus } from "../api/server";
import { utcText } from "../format";
import { Card } from "../ui/card";
import { Field, PickField } from "../ui/field";
import { useReading } from "../ui/reading";

const MINUTES = [
  [10, "10 minutes"],
  [60, "An hour"],
  [360, "6 hours"],
  [1440, "A day"],
  [10_080, "A week"],
] as const;

export function Announcement() {
  const status = useReading(showStatus, "", true).answer;
  const run = (entered: (name: string) => string) =>
    announce(entered("text").trim(), Number(entered("minutes")));
  return (
    <Card title="Announcement">
      {status?.announcement && (
        <div class="warning mild row wrap">
          <p class="grow" role="status">
            <bdi>{status.announcement}</bdi>
            <br />
            <span class="muted">Until {utcText(status.announcement_until_unix_ms)} UTC</span>
          </p>
          <Action run={clearAnnouncement}>Take it down</Action>
        </div>
      )}
      <div class="one-line wide">
        <Form label="Announce" action="Announce" primary run={run}>
          <Field label="A line for every player" name="text" required />
          <PickField label="Shown for" name="minutes" options={MINUTES} initial={60} />
        </Form>
      </div>
    </Card>
  );
}
