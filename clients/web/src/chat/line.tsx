import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RegardButtons } from "../account/regards";
import type { ChatLine } from "../gen/guandu/v1/chat_pb";
import type { Room } from "../net/room";
import { useSession } from "../session";
import { Form } from "../ui/form";
import { Name, SideMark } from "../ui/name";
import { toast } from "../ui/toasts";
import { momentText } from "../words";

interface Props {
  room: Room;
  line: ChatLine;
  open: boolean;
  setOpen(open: boolean): void;
}

function Remedies({ room, line, setOpen }: Props) {
  const [reporting, setReporting] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [reporting]);
  const report = async (entered: (name: string) => string) => {
    await room.reportLine(line.id, entered("reason").trim());
    toast("Reported. The admins have a copy of the line.");
    setOpen(false);
  };
  return (
    <div ref={box} class="remedies">
      {reporting ? (
        <Form label="Report" action="Send report" run={report}>
          <input
            name="reason"
            dir="auto"
            aria-label="Reason"
            placeholder="What is wrong with it? (optional)"
          />
        </Form>
      ) : (
        <div class="row end">
          {line.author && <RegardButtons account={line.author} />}
          <button type="button" class="small" onClick={() => setReporting(true)}>
            Report
          </button>
        </div>
      )}
    </div>
  );
}

export function Line(props: Props) {
  const { line, open, setOpen } = props;
  const own = line.author?.id === useSession().account.id;
  return (
    <li class={line.team ? "team" : ""}>
      <p title={momentText(line.unixMs)}>
        <span class="author">
          {line.side ? <SideMark team={line.side} /> : null}
          <Name account={line.author} />
          {(line.team || !line.side) && (
            <span class="tag">{line.side ? "team" : line.team ? "to onlookers" : "watching"}</span>
          )}
        </span>{" "}
        <bdi data-testid="said">{line.text}</bdi>
      </p>
      {!own && (
        <button
          type="button"
          class="small more"
          aria-label="Mute, block or report"
          title="Mute, block or report"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          …
        </button>
      )}
      {open && <Remedies {...props} />}
    </li>
  );
}
