import { notifications, wantNotifications } from "../alerts/notifications";
import { install, installation, isInstalled } from "../install/install";
import { speaker, toggleMute } from "../sound/sound";
import { useStore } from "../store";
import { Check } from "../ui/choice";
import { Icon } from "../ui/icon";

const HINDRANCES: Record<string, string> = {
  blocked: "Your browser blocks them for this site. Allow them in its site settings.",
  unavailable: "This browser has none for this site. They need an https address.",
};

function Installing() {
  const { prompt } = useStore(installation);
  if (isInstalled()) return null;
  return (
    <div class="row wrap">
      <p class="muted grow">
        Guandu can be installed as an app, with a window and an icon of its own.
        {!prompt && " Look for “Install” or “Add to Home Screen” in your browser's menu."}
      </p>
      {prompt && (
        <button type="button" class="row" onClick={install}>
          <Icon name="download" /> Install
        </button>
      )}
    </div>
  );
}

export function Preferences() {
  const { standing } = useStore(notifications);
  const { muted } = useStore(speaker);
  const hindrance = HINDRANCES[standing];
  return (
    <section class="paper stack" aria-label="In this browser">
      <h2>In this browser</h2>
      <Check label="Play sounds" checked={!muted} change={toggleMute} />
      <div>
        <Check
          label="Notify me when it is my turn"
          checked={standing === "on"}
          disabled={hindrance !== undefined}
          change={wantNotifications}
        />
        <p class="muted">
          {hindrance ?? "Notifications come while Guandu is open and you are looking elsewhere."}
        </p>
      </div>
      <Installing />
    </section>
  );
}
