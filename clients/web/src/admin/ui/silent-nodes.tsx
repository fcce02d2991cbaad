import { listText } from "../../words";

export function SilentNodes({ names = [] }: { names?: string[] }) {
  if (names.length === 0) return null;
  return (
    <p class="warning mild" role="status">
      This list may be incomplete: {listText(names, "and")} did not answer in time.
    </p>
  );
}
