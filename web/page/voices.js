// Carries the mixer's orders out with Web Audio's nodes. game/src/audio/speaker.rs says what each means.

import { context } from "./sound.js";

/** Seconds ahead that a stream begins when it has nothing queued, so that its first chunk is not late. */
const HEADSTART = 0.03;

/**
 * @typedef {object} Voice
 * @property {GainNode} gain
 * @property {Set<AudioBufferSourceNode>} sources Those that have not ended.
 * @property {number} boost What its level is multiplied by.
 * @property {number} end The sample of the context's clock up to which a stream has been fed.
 */

/** @type {(AudioBuffer | undefined)[]} */
const takes = [];
/** @type {Map<number, Voice>} */
const voices = new Map();

/**
 * @param {number} rate
 * @param {Float32Array<ArrayBuffer>} left
 * @param {Float32Array<ArrayBuffer>} right Empty in a mono sound.
 */
function buffered(rate, left, right) {
  const buffer = context?.createBuffer(right.length ? 2 : 1, left.length, rate);
  buffer?.copyToChannel(left, 0);
  if (right.length) buffer?.copyToChannel(right, 1);
  return buffer;
}

/** @param {Parameters<typeof buffered>} samples */
export function loadTake(...samples) {
  takes.push(buffered(...samples));
}

/**
 * @param {number} id
 * @param {number} level
 * @param {number} pan
 */
function addVoice(id, level, pan) {
  if (!context) return;
  // A panner gives each ear half the power.
  const boost = pan ? Math.SQRT2 : 1;
  const gain = new GainNode(context, { gain: level * boost });
  (pan ? gain.connect(new StereoPannerNode(context, { pan })) : gain).connect(context.destination);
  voices.set(id, { gain, sources: new Set(), boost, end: 0 });
}

/**
 * @param {number} id
 * @param {AudioBufferSourceOptions} options
 * @param {number} [when]
 */
function addSource(id, options, when) {
  const voice = voices.get(id);
  if (!voice) return;
  const source = new AudioBufferSourceNode(voice.gain.context, options);
  voice.sources.add(source);
  source.onended = () => {
    voice.sources.delete(source);
    source.disconnect();
    // A stream that has run dry may yet be fed.
    if (!voice.end) voices.delete(id);
    if (!voices.has(id) && !voice.sources.size) voice.gain.disconnect();
  };
  source.connect(voice.gain);
  source.start(when);
}

/**
 * @param {number} id
 * @param {number} take
 * @param {number} level
 * @param {number} pan
 * @param {number} playbackRate
 * @param {number | undefined} fade Only a loop has one.
 */
export function startVoice(id, take, level, pan, playbackRate, fade) {
  const loop = fade !== undefined;
  addVoice(id, loop ? 0 : level, pan);
  addSource(id, { buffer: takes[take], playbackRate, loop });
  if (loop) setLevel(id, level, fade);
}

/** @param {number} id */
export const startStream = (id) => addVoice(id, 0, 0);

/**
 * @param {number} id
 * @param {Parameters<typeof buffered>} samples
 */
export function feedStream(id, ...samples) {
  const [voice, buffer] = [voices.get(id), buffered(...samples)];
  if (!voice || !buffer) return;
  const { sampleRate, length } = buffer;
  const from = queued(id) ? voice.end : Math.ceil((voice.gain.context.currentTime + HEADSTART) * sampleRate);
  voice.end = from + length;
  addSource(id, { buffer }, from / sampleRate);
}

/** @param {number} id */
export function queued(id) {
  const voice = voices.get(id);
  return voice && Math.max(voice.end / voice.gain.context.sampleRate - voice.gain.context.currentTime, 0);
}

/**
 * @param {number} id
 * @param {number} level
 * @param {number} seconds
 */
export function setLevel(id, level, seconds) {
  const voice = voices.get(id);
  // It goes on from wherever the last change has got to, and is within 1% by the end.
  voice?.gain.gain.setTargetAtTime(level * voice.boost, voice.gain.context.currentTime, seconds / 5);
}

/**
 * @param {number} id
 * @param {number} seconds
 */
export function stopVoice(id, seconds) {
  const voice = voices.get(id);
  setLevel(id, 0, seconds);
  voice?.sources.forEach((source) => source.stop(source.context.currentTime + seconds));
  voices.delete(id);
}
