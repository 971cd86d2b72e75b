import type { ReviewScreen } from '../app/review/screen.ts'
import type { GameScreen, Screen } from '../app/screens.ts'
import { clamp } from '../core/area.ts'
import { INK, type Style } from './art/palette.ts'
import { BoardPainter } from './board/board-painter.ts'
import { boundsOf } from './board/camera.ts'
import { download } from './files/sharing.ts'

/** The best first: H.264 plays in every messenger. */
const FORMATS = ['video/mp4;codecs=avc1', 'video/webm', 'video/mp4']
const FORMAT = FORMATS.find((type) => globalThis.MediaRecorder?.isTypeSupported(type))
export const CAN_CLIP = FORMAT !== undefined

const LONGEST_SECONDS = 30
/** A replay that has run out is filmed for this much longer. */
const LAST_FRAME_MS = 2000
// In pixels.
const WIDTH = 640
const BOARD_HEIGHTS = [240, 720] as const
const LINE = 26
const CAPTION_LINES = 3
const MARGIN = 12

type Filmed = GameScreen | ReviewScreen

function newPen(height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height })
  return canvas.getContext('2d') as CanvasRenderingContext2D
}

function captionOf(screen: Filmed): string {
  if (screen.kind === 'review') return screen.lines[screen.playing === 'escape' ? 1 : 0]
  const { definition, view } = screen.picture
  return `Pacgum ${definition.title}, level ${view.level}, score ${view.score}`
}

function linesOf(pen: CanvasRenderingContext2D, text: string): string[] {
  const lines: string[] = []
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && pen.measureText(longer).width < WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

/** One video in the making. It has a canvas of its own, so it looks the same from any window. */
class Clip {
  readonly recorder: MediaRecorder
  readonly place: string
  msLeft = LONGEST_SECONDS * 1000
  private readonly painter = new BoardPainter()
  private readonly board: CanvasRenderingContext2D
  private readonly frame: CanvasRenderingContext2D

  constructor(screen: Filmed) {
    const { width, height } = boundsOf(screen.picture.view)
    // Encoders want even sides.
    const boardHeight = 2 * Math.round(clamp((WIDTH * height) / width, ...BOARD_HEIGHTS) / 2)
    this.place = screen.kind
    this.board = newPen(boardHeight)
    this.frame = newPen(boardHeight + (screen.kind === 'review' ? CAPTION_LINES : 1) * LINE + 2 * MARGIN)
    this.recorder = new MediaRecorder(this.frame.canvas.captureStream(30), { mimeType: FORMAT })
  }

  paint(screen: Filmed, style: Style): void {
    const { board, frame } = this
    const [least, scrolling, most] = [10, 24, 64].map((pixels) => pixels / devicePixelRatio)
    this.painter.paint(board, screen, { least, scrolling, most }, style)
    frame.fillStyle = INK.night
    frame.fillRect(0, 0, WIDTH, frame.canvas.height)
    frame.drawImage(board.canvas, 0, 0)
    Object.assign(frame, { fillStyle: INK.white, font: '19px system-ui, sans-serif', textAlign: 'center' })
    for (const [index, line] of linesOf(frame, captionOf(screen)).entries())
      frame.fillText(line, WIDTH / 2, board.canvas.height + (index + 1) * LINE)
  }
}

/** Films a replay or one of Review's films as it plays, with the browser's own recorder, and downloads the video. */
export class Clips {
  private readonly say: (text: string) => void
  private clip: Clip | undefined

  constructor(say: (text: string) => void) {
    this.say = say
    // A hidden page draws no frames, and would film a still.
    document.addEventListener('visibilitychange', () => this.stop())
  }

  get isRecording(): boolean {
    return this.clip !== undefined
  }

  /** `subject` ends the file's name. */
  start(screen: Filmed, subject: string): void {
    this.stop()
    const clip = new Clip(screen)
    const name = `${screen.setup.game}-${screen.setup.seed}-${subject}.${FORMAT?.includes('mp4') ? 'mp4' : 'webm'}`
    clip.recorder.ondataavailable = ({ data }) => {
      if (data.size > 0) download(name, data)
      this.say(data.size > 0 ? `Saved ${name}.` : 'Nothing was recorded.')
    }
    clip.recorder.onstart = () =>
      this.say(
        screen.kind === 'review'
          ? 'Recording...'
          : `Recording, for up to ${LONGEST_SECONDS} seconds. Press again to stop.`,
      )
    clip.recorder.start()
    this.clip = clip
  }

  stop(): void {
    this.clip?.recorder.stop()
    for (const track of this.clip?.recorder.stream.getTracks() ?? []) track.stop()
    this.clip = undefined
  }

  /** Call this once a frame. */
  follow(screen: Screen, style: Style, elapsedMs: number): void {
    const { clip } = this
    if (!clip) return
    const isOn =
      (screen.kind === 'review' && screen.playing !== null) || (screen.kind === 'game' && screen.role === 'watch')
    if (!isOn || screen.kind !== clip.place || clip.msLeft <= 0) return this.stop()
    clip.msLeft -= elapsedMs
    if (screen.kind === 'game' && screen.caption !== null) clip.msLeft = Math.min(clip.msLeft, LAST_FRAME_MS)
    clip.paint(screen, style)
  }
}
