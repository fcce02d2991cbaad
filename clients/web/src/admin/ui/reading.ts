import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../store";
import { useAnswer } from "../../ui/answer";
import { changes } from "../api/client";

const LIVE_EVERY_MS = 5000;

/**
 * Reads again when `key` changes, and after every change that the console makes. What is `live` is
 * also read every few seconds, unless the tab is hidden or a slow server has yet to answer.
 */
export function useReading<Answer>(read: () => Promise<Answer>, key = "", live = false) {
  const [beats, setBeats] = useState(0);
  const awaited = useRef(0);
  useEffect(() => {
    if (!live) return;
    const beat = () => document.hidden || awaited.current > 0 || setBeats((count) => count + 1);
    const timer = setInterval(beat, LIVE_EVERY_MS);
    return () => clearInterval(timer);
  }, [live]);
  const counted = () => {
    awaited.current++;
    return read().finally(() => awaited.current--);
  };
  return useAnswer(counted, `${useStore(changes).count} ${beats} ${key}`);
}
