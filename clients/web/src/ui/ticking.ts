import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Reads a span of time in whole seconds, and renders again whenever that changes. */
export function useSeconds(readMs: () => number): number {
  const read = () => Math.ceil(readMs() / 1000);
  const [, setShown] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), TICK_MS);
    return () => clearInterval(timer);
  });
  return read();
}

export function clockText(seconds: number): string {
  const [days, hours, minutes] = [86_400, 3600, 60].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  const sixtieths = (count: number) => `${count % 60}`.padStart(2, "0");
  if (days > 0) return `${days}d ${hours % 24}h`;
  return `${hours > 0 ? `${hours}:${sixtieths(minutes)}` : minutes}:${sixtieths(seconds)}`;
}
