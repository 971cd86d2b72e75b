import type { Tune } from './tunes.ts'

const LOUDNESS = 0.3
const ATTACK_SECONDS = 0.006
const DRONE_GLIDE_SECONDS = 0.04

/** A tone that slides from one pitch to another, in hertz. */
export interface Sweep {
  readonly wave: OscillatorType
  readonly from: number
  readonly to: number
  readonly seconds: number
  readonly volume: number
  readonly delay?: number
}

/** A tone that goes on, swinging `depth` hertz about its pitch `rate` times a second. */
export interface Drone {
  readonly pitch: number
  readonly depth: number
  readonly rate: number
  readonly volume: number
}

/** Everything is scheduled on the audio thread, so nothing here waits. */
export class Synth {
  readonly context = new AudioContext()
  private readonly output = new BiquadFilterNode(this.context, { type: 'lowpass', frequency: 4200 })
  private readonly master = new GainNode(this.context)
  private readonly droneTone = new OscillatorNode(this.context, { type: 'triangle' })
  private readonly droneSwing = new OscillatorNode(this.context)
  private readonly droneDepth = new GainNode(this.context)
  private readonly droneVolume = new GainNode(this.context, { gain: 0 })
  private readonly voices = new Set<OscillatorNode>()

  constructor() {
    this.output.connect(this.master).connect(this.context.destination)
    this.droneSwing.connect(this.droneDepth).connect(this.droneTone.frequency)
    this.droneTone.connect(this.droneVolume).connect(this.output)
    this.droneSwing.start()
    this.droneTone.start()
  }

  /** 1 is the usual. */
  setLoudness(share: number): void {
    this.master.gain.value = LOUDNESS * share
  }

  sweep({ wave, from, to, seconds, volume, delay = 0 }: Sweep): void {
    const { context } = this
    const start = context.currentTime + delay
    const voice = new OscillatorNode(context, { type: wave, frequency: from })
    const envelope = new GainNode(context, { gain: 0 })
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds)
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .linearRampToValueAtTime(volume * 0.6, start + seconds * 0.75)
      .linearRampToValueAtTime(0, start + seconds)
    voice.connect(envelope).connect(this.output)
    voice.start(start)
    voice.stop(start + seconds)
    voice.onended = () => this.voices.delete(voice)
    this.voices.add(voice)
  }

  play({ stepSeconds, parts }: Tune, delay = 0): void {
    for (const { wave, volume, notes } of parts) {
      const steps = notes.split(' ')
      for (const [index, step] of steps.entries()) {
        if (!/^\d/.test(step)) continue
        let length = 1
        while (steps[index + length] === '-') length++
        const pitch = 440 * 2 ** ((Number(step) - 69) / 12)
        const timing = { seconds: length * stepSeconds, delay: delay + index * stepSeconds }
        this.sweep({ wave, volume, from: pitch, to: pitch, ...timing })
      }
    }
  }

  setDrone(drone: Drone | null): void {
    const glide = (parameter: AudioParam, value: number): void => {
      parameter.setTargetAtTime(value, this.context.currentTime, DRONE_GLIDE_SECONDS)
    }
    glide(this.droneVolume.gain, drone?.volume ?? 0)
    if (!drone) return
    glide(this.droneTone.frequency, drone.pitch)
    glide(this.droneDepth.gain, drone.depth)
    glide(this.droneSwing.frequency, drone.rate)
  }

  /** Cuts off all that is playing or scheduled, but for the drone. */
  hush(): void {
    for (const voice of this.voices) voice.stop()
  }
}
