import type { Picture } from '../../app/picture/picture.ts'
import type { Screen } from '../../app/screens.ts'
import { DEFAULT_SETTINGS } from '../../app/storage/settings.ts'
import type { Events, GameEvent } from '../../core/events.ts'
import { type Drone, Synth } from './synth.ts'
import { TUNES } from './tunes.ts'

const SIRENS: readonly Drone[] = [0, 1, 2, 3, 4].map((stage) => ({
  pitch: 300 + 55 * stage,
  depth: 55 + 12 * stage,
  rate: 1.5 + 0.45 * stage,
  volume: 0.09,
}))
const FRIGHT: Drone = { pitch: 190, depth: 70, rate: 8, volume: 0.24 }
const RETREAT: Drone = { pitch: 900, depth: 260, rate: 5.5, volume: 0.07 }
/** A fast replay has more events than an ear can use. */
const LEAST_GAP_SECONDS = 0.05
const LONG_READY_MS = 3500
/** The siren stops when no tick has come for this long, as in a rewind or a wait for a bot. */
const STALL_MS = 450

/** Squared, so that the steps sound even. */
const loudnessOf = (volume: number): number => (volume / DEFAULT_SETTINGS.volume) ** 2

function droneOf({ view }: Picture): Drone | null {
  if (view.phase !== 'playing') return null
  if (view.ghosts.some(({ mode, waitTicks }) => mode === 'dead' && waitTicks === null)) return RETREAT
  if (view.ghosts.some(({ frightenedTicks }) => frightenedTicks > 0)) return FRIGHT
  const shareEaten = view.dotsTotal > 0 ? 1 - view.dotsLeft / view.dotsTotal : 0
  return SIRENS[Math.min(Math.floor(shareEaten * SIRENS.length), SIRENS.length - 1)]
}

/** What a game sounds like: effects for its events, and a siren and tunes that follow what is shown. */
export class Sound {
  private synth: Synth | undefined
  private drone: Drone | null = null
  private heard: Picture | null = null
  private msSinceTick = STALL_MS
  private volume = DEFAULT_SETTINGS.volume
  private isJawUp = false
  private readonly lastPlayed = new Map<GameEvent['type'], number>()

  /** Browsers allow sound only after a gesture. */
  wake(): void {
    this.synth ??= new Synth()
    this.synth.setLoudness(loudnessOf(this.volume))
    if (this.synth.context.state !== 'running') void this.synth.context.resume()
  }

  /** A change is sounded, so that it can be judged. */
  setVolume(volume: number): void {
    if (volume === this.volume) return
    this.volume = volume
    this.synth?.setLoudness(loudnessOf(volume))
    this.blip()
  }

  blip(): void {
    this.synth?.sweep({ wave: 'triangle', from: 620, to: 780, seconds: 0.04, volume: 0.18 })
  }

  announce(events: Events): void {
    const { synth } = this
    if (!synth) return
    const now = synth.context.currentTime
    for (const event of events) {
      if (now - (this.lastPlayed.get(event.type) ?? -1) < LEAST_GAP_SECONDS) continue
      this.lastPlayed.set(event.type, now)
      this.playEvent(synth, event)
    }
  }

  /** Call this each frame, with null for silence. */
  follow(screen: Screen | null, elapsedMs: number): void {
    const { synth, heard } = this
    if (!synth) return
    const isAudible = screen?.kind === 'game' && screen.role !== 'demo' && !screen.timeline?.isPaused
    const picture = isAudible ? screen.picture : null
    this.heard = picture
    const hasTicked = picture && heard && picture.view.tick > heard.view.tick
    this.msSinceTick = hasTicked ? 0 : this.msSinceTick + elapsedMs
    const drone = picture && this.msSinceTick < STALL_MS ? droneOf(picture) : null
    if (drone !== this.drone) synth.setDrone(drone)
    this.drone = drone
    if (picture) this.playCues(synth, picture, heard)
    else if (heard && screen?.kind !== 'end') synth.hush()
  }

  private playCues(synth: Synth, picture: Picture, before: Picture | null): void {
    const { view, definition, pacman, intermission } = picture
    if (before?.intermission && !intermission) synth.hush()
    if (!before && view.tick < 10)
      synth.play(view.phaseLength * definition.tickMs > LONG_READY_MS ? TUNES.opening : TUNES.ready)
    if (typeof pacman?.death === 'number' && before?.pacman?.death === null) {
      // He swells, and pops.
      synth.sweep({ wave: 'sawtooth', from: 130, to: 760, seconds: 0.6, volume: 0.2 })
      synth.sweep({ wave: 'square', from: 900, to: 45, seconds: 0.16, volume: 0.4, delay: 0.62 })
    }
  }

  private playEvent(synth: Synth, event: GameEvent): void {
    switch (event.type) {
      case 'dot': {
        this.isJawUp = !this.isJawUp
        const [from, to] = this.isJawUp ? [230, 520] : [480, 210]
        return synth.sweep({ wave: 'triangle', from, to, seconds: 0.085, volume: 0.5 })
      }
      case 'pellet':
        return synth.sweep({ wave: 'sawtooth', from: 520, to: 90, seconds: 0.3, volume: 0.28 })
      // The first team has the even agents, and its fortunes are the player's.
      case 'caught':
        return this.playEvent(
          synth,
          event.agent % 2 === 0 ? { ...event, type: 'death' } : { ...event, type: 'ghost-eaten', ghost: 0, points: 0 },
        )
      case 'returned':
        return synth.play(event.agent % 2 === 0 ? TUNES.fruit : TUNES.conceded)
      case 'drawn':
        return synth.play(TUNES.cleared)
      case 'ghost-eaten':
        synth.sweep({ wave: 'square', from: 160, to: 900, seconds: 0.16, volume: 0.22 })
        return synth.sweep({ wave: 'square', from: 320, to: 1700, seconds: 0.24, volume: 0.22, delay: 0.16 })
      case 'death':
        return synth.sweep({ wave: 'square', from: 220, to: 55, seconds: 0.3, volume: 0.3 })
      case 'fruit-eaten':
        return synth.play(TUNES.fruit)
      case 'extra-life':
        return synth.play(TUNES.extraLife)
      case 'level-cleared':
        return synth.play(TUNES.cleared)
      case 'intermission':
        return synth.play(TUNES.intermission)
      case 'won':
        return synth.play(TUNES.won, 1)
      case 'lost':
        return synth.play(TUNES.lost, this.heard?.pacman ? 1.8 : 0)
    }
  }
}
