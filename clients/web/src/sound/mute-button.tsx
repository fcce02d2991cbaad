import { useStore } from "../store";
import { Icon } from "../ui/icon";
import { speaker, toggleMute } from "./sound";

export function MuteButton({ shortcut }: { shortcut?: string }) {
  const { muted } = useStore(speaker);
  return (
    <button
      type="button"
      class="tool mute"
      aria-label="Mute"
      title={muted ? "Sound is off" : "Sound is on"}
      aria-pressed={muted}
      aria-keyshortcuts={shortcut}
      onClick={toggleMute}
    >
      <Icon name={muted ? "silence" : "sound"} />
    </button>
  );
}
