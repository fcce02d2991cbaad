const hasty = new Set<string>();

/** Has the next battle of a save begin with its army as it stands, without a deployment. */
export function quickStart(saveId: string): void {
  hasty.add(saveId);
}

/** True once for each `quickStart`. */
export const takeQuickStart = (saveId: string) => hasty.delete(saveId);
