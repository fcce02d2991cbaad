import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../../ui/form";
import type { Bench } from "../context";
import { spanOf } from "../document/source";

const LINES_ABOVE = 3;

function lineSpan(text: string, line: number): [start: number, end: number] {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return [start, start + (lines[line - 1]?.length ?? 0)];
}

export function JsonPanel({ desk }: Bench) {
  const { work } = desk;
  const { text, source, fault } = work.state;
  const { sought } = desk.state;
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!sought || !element) return;
    const [start, end] =
      "line" in sought ? lineSpan(text, sought.line) : spanOf(source, sought.path);
    // The map keeps the focus while things are picked on it.
    if (document.activeElement?.role !== "application") element.focus();
    element.setSelectionRange(start, end);
    const line = text.slice(0, start).split("\n").length - 1;
    const lineHeight = Number.parseFloat(getComputedStyle(element).lineHeight);
    element.scrollTo(0, (line - LINES_ABOVE) * lineHeight);
    desk.update({ sought: undefined });
  }, [sought]);
  return (
    <>
      <textarea
        ref={area}
        class="editor-json"
        aria-label="The scenario's JSON"
        aria-invalid={Boolean(fault)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => work.write(currentTarget.value, "json")}
        onBlur={() => work.endRun()}
      />
      <Problem text={fault && `${fault} The map shows the last text that could be read.`} />
    </>
  );
}
