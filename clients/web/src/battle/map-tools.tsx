import { useState } from "preact/hooks";
import { MuteButton } from "../sound/mute-button";
import { useStore } from "../store";
import { Icon } from "../ui/icon";
import type { Camera } from "./camera";
import { Help } from "./help";
import { nextPace, pace, pacing } from "./pace";

const ZOOM_STEP = 1.3;

export function MapTools({ camera }: { camera: Camera }) {
  const [helping, setHelping] = useState(false);
  useStore(pacing);
  const tool = (
    icon: Parameters<typeof Icon>[0]["name"],
    label: string,
    keys: string,
    run: () => void,
  ) => (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-keyshortcuts={keys}
      onClick={run}
    >
      <Icon name={icon} />
    </button>
  );
  const speed = `Animation speed: ${pace().name}`;
  return (
    <>
      <div class="map-tools">
        {tool("closer", "Zoom in", "Plus =", () => camera.zoom(ZOOM_STEP))}
        {tool("further", "Zoom out", "-", () => camera.zoom(1 / ZOOM_STEP))}
        {tool("whole", "Show the whole map", "0", () => camera.showAll())}
        <button
          type="button"
          class="tool pace"
          aria-label={speed}
          title={speed}
          aria-keyshortcuts="S"
          onClick={nextPace}
        >
          {pace().mark}
        </button>
        <MuteButton shortcut="M" />
        {tool("help", "Controls and options", "?", () => setHelping(true))}
      </div>
      {helping && <Help close={() => setHelping(false)} />}
    </>
  );
}
