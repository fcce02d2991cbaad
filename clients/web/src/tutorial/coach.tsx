import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Battle } from "../battle/context";
import { handling } from "../battle/device";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { useStore } from "../store";
import { LESSONS, lessonDue, syllabus } from "./lessons";
import { learn, schooling } from "./progress";

/** Shows the lesson that is due, and `children` between lessons and after the last. */
export function Coach({ battle, children }: { battle: Battle; children: ComponentChildren }) {
  const { learned } = useStore(schooling);
  const { device } = useStore(handling);
  useStore(battle.orders.threats);
  const left = syllabus(battle, learned);
  useLayoutEffect(() => {
    if (battle.view.flow?.stage !== Stage.FIGHTING) return;
    const done = left.filter((lesson) => lesson.done?.(battle));
    if (done.length > 0) learn(done.map(({ id }) => id));
  });
  if (left.length === 0) return <>{children}</>;
  const lesson = lessonDue(battle, learned);
  return (
    <section class={lesson ? "coach teaching" : "coach"} aria-label="Tutorial">
      <div class="grow" aria-live="polite">
        {lesson && (
          <p>
            <strong>{lesson.title}.</strong>{" "}
            {typeof lesson.text === "string" ? lesson.text : lesson.text[device]}
          </p>
        )}
        <div aria-live="off">{children}</div>
      </div>
      <div class="coach-buttons">
        {lesson && (
          <button type="button" class="small" onClick={() => learn([lesson.id])}>
            Got it
          </button>
        )}
        <button
          type="button"
          class="small quiet"
          onClick={() => learn(LESSONS.map(({ id }) => id))}
        >
          Skip tutorial
        </button>
      </div>
    </section>
  );
}

/** Rings the cell that the lesson speaks of. */
export function Pointer(battle: Battle) {
  const cell = lessonDue(battle, useStore(schooling).learned)?.cell?.(battle);
  return cell ? <span class="lesson-ring" style={{ "--x": cell.x, "--y": cell.y }} /> : null;
}
