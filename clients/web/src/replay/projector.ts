import { Playback } from "../battle/playback";
import type { BattleFeed, BattleWatcher } from "../net/room";
import { Store } from "../store";
import type { Frame, Reel } from "./reel";

const REST_MS = 300;
const QUIET_REST_MS = 60;
/** How many frames before a jump are put in the log. */
const FRAMES_RECAPPED = 100;

interface State {
  position: number;
  running: boolean;
  /** Replaced at each jump, which drops whatever the last one was acting out. */
  playback: Playback;
}

/** Feeds a reel's frames to the battle screen, as a room would. */
export class Projector extends Store<State> implements BattleFeed {
  private readonly watchers: Set<BattleWatcher>;
  private rest?: ReturnType<typeof setTimeout>;

  constructor(
    readonly reel: Reel,
    position: number,
  ) {
    const watchers = new Set<BattleWatcher>();
    super({ position, running: false, playback: playbackAt(reel, position, watchers) });
    this.watchers = watchers;
    this.followPlayback();
  }

  get last(): number {
    return this.reel.frames.length - 1;
  }

  watchBattle(watcher: BattleWatcher): () => void {
    return enlist(this.watchers, watcher);
  }

  close(): void {
    this.pause();
    this.state.playback.close();
  }

  play(): void {
    if (this.state.position === this.last) this.seek(0);
    this.update({ running: true });
    this.carryOn();
  }

  pause(): void {
    clearTimeout(this.rest);
    this.rest = undefined;
    this.update({ running: false });
  }

  /** Acts out one frame. */
  step(): void {
    this.pause();
    if (this.state.playback.state.playing) this.seek(this.state.position);
    this.advance();
  }

  seek(wanted: number): void {
    const position = Math.max(0, Math.min(this.last, wanted));
    this.pause();
    this.state.playback.close();
    this.tell({ ...frameAt(this.reel, position), cues: [] });
    this.update({ position, playback: playbackAt(this.reel, position, this.watchers) });
    this.followPlayback();
  }

  private followPlayback(): void {
    this.state.playback.subscribe(() => this.carryOn());
  }

  private carryOn(): void {
    const { running, playback, position } = this.state;
    if (!running || playback.state.playing || this.rest) return;
    if (position === this.last) {
      this.pause();
      return;
    }
    const next = () => {
      this.advance();
      this.rest = undefined;
    };
    const eventful = position === 0 || frameAt(this.reel, position).cues.length > 0;
    this.rest = setTimeout(next, eventful ? REST_MS : QUIET_REST_MS);
  }

  private advance(): void {
    if (this.state.position === this.last) return;
    this.update({ position: this.state.position + 1 });
    this.tell(frameAt(this.reel, this.state.position));
  }

  private tell({ view, cues }: Frame): void {
    for (const watcher of this.watchers) watcher(view, cues);
  }
}

const frameAt = ({ frames }: Reel, position: number) => frames[position] ?? frames[0];

function enlist(watchers: Set<BattleWatcher>, watcher: BattleWatcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function playbackAt(reel: Reel, position: number, watchers: Set<BattleWatcher>): Playback {
  const feed = { watchBattle: (watcher: BattleWatcher) => enlist(watchers, watcher) };
  const playback = new Playback(feed, frameAt(reel, position).view);
  for (let past = Math.max(1, position - FRAMES_RECAPPED); past <= position; past++) {
    const { view, cues } = frameAt(reel, past);
    playback.recap(frameAt(reel, past - 1).view, view, cues);
  }
  return playback;
}
