import { Icon, type IconName } from "../ui/icon";
import { type Camera, ZOOM_STEP } from "./camera";

export const toolButton = (icon: IconName, label: string, keys: string, run: () => void) => (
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

export const zoomButtons = (camera: Camera) => ({
  closer: toolButton("closer", "Zoom in", "Plus =", () => camera.zoom(ZOOM_STEP)),
  further: toolButton("further", "Zoom out", "-", () => camera.zoom(1 / ZOOM_STEP)),
  whole: toolButton("whole", "Show the whole map", "0", () => camera.showAll()),
});
