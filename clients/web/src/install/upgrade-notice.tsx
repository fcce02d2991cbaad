import { traffic } from "../net/traffic";
import { useStore } from "../store";
import { upgrade } from "./upgrade";

export function UpgradeNotice() {
  const { build } = useStore(upgrade);
  const { unanswered } = useStore(traffic);
  if (!build) return null;
  return (
    <section class="panel row prompt" aria-label="Update">
      <p class="grow" role="status">
        Guandu has been updated. Reloading keeps your game.
      </p>
      <button
        type="button"
        class="primary"
        disabled={unanswered > 0}
        onClick={() => location.reload()}
      >
        Reload
      </button>
    </section>
  );
}
