import { useState } from "preact/hooks";
import { MuteButton } from "../sound/mute-button";
import { useStore } from "../store";
import type { Camera } from "./camera";
import { Help } from "./help";
import { nextPace, pace, pacing } from "./pace";
import { toolButton, zoomButtons } from "./tool-buttons";

export function MapTools({ camera }: { camera: Camera }) {
  const [helping, setHelping] = useState(false);
  useStore(pacing);
  const { closer, further, whole } = zoomButtons(camera);
  const speed = `Animation speed: ${pace().name}`;
  return (
    <>
      <div class="map-tools">
        {closer}
        {further}
        {whole}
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
        {toolButton("help", "Controls and options", "?", () => setHelping(true))}
      </div>
      {helping && <Help close={() => setHelping(false)} />}
    </>
  );
}
