// The clock that deadlines count in. The browser's own date may be wrong, and is never used.
let offset = 0;

export function setServiceTime(nowMs: bigint): void {
  offset = Number(nowMs) - performance.now();
}

export const msUntil = (atMs: bigint) => Math.max(0, Number(atMs) - offset - performance.now());
