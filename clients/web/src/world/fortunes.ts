import { Fortune } from "../gen/guandu/v1/world_pb";
import type { IconName } from "../ui/icon";

export const FORTUNES: Partial<Record<Fortune, { name: string; icon: IconName; good?: true }>> = {
  [Fortune.HARVEST]: { name: "Rich harvest", icon: "grain", good: true },
  [Fortune.BOOM]: { name: "Boom", icon: "coin", good: true },
  [Fortune.COLD]: { name: "Bitter cold", icon: "snow" },
  [Fortune.PLAGUE]: { name: "Plague", icon: "skull" },
  [Fortune.EARTHQUAKE]: { name: "Earthquake", icon: "crack" },
  [Fortune.TYPHOON]: { name: "Typhoon", icon: "whirl" },
  [Fortune.FLOOD]: { name: "Flood", icon: "waves" },
  [Fortune.FAMINE]: { name: "Famine", icon: "bowl" },
  [Fortune.BANDITS]: { name: "Bandits", icon: "flame" },
};
