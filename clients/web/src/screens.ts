// The screens whose code loads apart from the home page's.
import { lazy } from "./ui/lazy";

export const BattleRoom = lazy(async () => (await import("./battle/battle-room")).BattleRoom);
export const CampScreen = lazy(async () => (await import("./camp/camp-screen")).CampScreen);
export const ConquestRoom = lazy(
  async () => (await import("./conquest/conquest-room")).ConquestRoom,
);
export const EditorPage = lazy(async () => (await import("./editor/editor")).styledPage());
export const ReplayRoom = lazy(async () => (await import("./replay/replay-room")).ReplayRoom);
