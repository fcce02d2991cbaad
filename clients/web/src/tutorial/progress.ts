import { storedSetting, storeSetting } from "../memory";
import { Store } from "../store";

/** The ids of the lessons that this browser has had. */
export const schooling = new Store({ learned: storedSetting("lessons").split(" ") });

function keep(learned: string[]): void {
  storeSetting("lessons", learned.join(" "));
  schooling.update({ learned });
}

export const learn = (ids: string[]) => keep([...new Set([...schooling.state.learned, ...ids])]);

export const restartLessons = () => keep([]);
