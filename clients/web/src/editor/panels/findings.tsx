import { type Finding, Severity } from "../../gen/guandu/v1/editor_pb";
import { useStore } from "../../store";
import { Unanswered } from "../../ui/states";
import { counted, dotted } from "../../words";
import type { Bench } from "../context";
import { locate } from "../document/locate";

const isError = ({ severity }: Finding) => severity === Severity.ERROR;

/** The validator sets ids and keys between backticks. */
const Message = ({ text }: { text: string }) => (
  <span class="grow">
    {text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
  </span>
);

export function Findings({ desk, plan, validator }: Bench) {
  const { text, findings, leftOut, problem } = useStore(validator);
  const stale = text !== desk.work.state.text;
  const errors = findings.filter(({ finding }) => isError(finding)).length;
  const warnings = findings.length - errors;
  const tally = dotted(
    errors > 0 && counted(errors, "error"),
    warnings > 0 && counted(warnings, "warning"),
    leftOut > 0 && `${leftOut} more`,
  );
  const showLine = ({ line }: Finding) => desk.update({ tab: "JSON", sought: { line } });
  const show = (finding: Finding) => {
    const { selection, cells } = locate(plan, finding);
    if (desk.work.state.fault || (!selection && cells.length === 0)) return showLine(finding);
    desk.select(selection);
    desk.update({ marked: cells });
  };
  return (
    <section class="editor-findings" aria-label="Findings" aria-busy={stale}>
      <header class="row">
        <h3>Findings</h3>
        <p role="status" class={tally || problem ? "muted" : "rose"}>
          {text === undefined || problem ? "" : tally || "None. It is ready to play."}
        </p>
        {stale && <span class="note">Checking…</span>}
      </header>
      {problem && <Unanswered problem={problem} retry={() => validator.check()} />}
      <ul>
        {findings.map(({ finding }, index) => (
          <li key={index} class="row">
            <button type="button" class="plain row grow" onClick={() => show(finding)}>
              <span class={isError(finding) ? "tag urgent" : "tag"}>
                {isError(finding) ? "Error" : "Warning"}
              </span>{" "}
              <Message text={finding.message} />
            </button>
            <button type="button" class="plain small link" onClick={() => showLine(finding)}>
              Line {finding.line}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
