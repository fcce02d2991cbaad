import { editorPath } from "../routes";

export function EditorCard() {
  return (
    <section class="paper row wrap" aria-label="Scenario editor">
      <div class="grow">
        <h2>Scenario editor</h2>
        <p class="muted">Draw a battle of your own, and try it.</p>
      </div>
      <a class="button" href={editorPath}>
        Open the editor
      </a>
    </section>
  );
}
