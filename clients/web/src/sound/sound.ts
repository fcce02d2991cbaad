import { storedSetting, storeSetting } from "../memory";
import { Store } from "../store";
import { type Note, SCORE, type Sound } from "./score";

const VOLUME = 0.3;
const SILENT = 0.0001;

export const speaker = new Store({ muted: storedSetting("muted") === "yes" });

export function toggleMute(): void {
  const muted = !speaker.state.muted;
  storeSetting("muted", muted ? "yes" : "no");
  speaker.update({ muted });
  play("confirm");
}

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

function voiceOf(context: AudioContext, { voice }: Note) {
  if (voice !== "noise") {
    const source = new OscillatorNode(context, { type: voice });
    return { source, output: source, pitch: source.frequency };
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(filter);
  return { source, output: filter, pitch: filter.frequency };
}

function sing(context: AudioContext, note: Note): void {
  const start = context.currentTime + note.at;
  const end = start + note.length;
  const { source, output, pitch } = voiceOf(context, note);
  pitch.setValueAtTime(note.hertz, start);
  if (note.toHertz) pitch.exponentialRampToValueAtTime(note.toHertz, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(note.gain * VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function play(sound: Sound): void {
  // A browser would hold back sounds until the first click, and then play them all at once.
  if (speaker.state.muted || navigator.userActivation?.hasBeenActive === false) return;
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume().catch(() => undefined);
  for (const note of SCORE[sound]) sing(audio, note);
}
