/** One line of music: MIDI note numbers, a step each, where `-` holds the note before and `.` is a rest. */
export interface Part {
  readonly wave: OscillatorType
  readonly volume: number
  readonly notes: string
}

export interface Tune {
  readonly stepSeconds: number
  readonly parts: readonly Part[]
}

function tune(stepSeconds: number, melody: string, bass = ''): Tune {
  const parts: Part[] = [
    { wave: 'square', volume: 0.2, notes: melody },
    { wave: 'triangle', volume: 0.55, notes: bass },
  ]
  return { stepSeconds, parts }
}

export const TUNES = {
  opening: tune(
    0.115,
    '67 . 70 72 - 75 72 . 77 - 75 72 70 - 72 . 67 . 70 72 - 75 77 . 79 82 79 77 84 - - .',
    '48 - . 48 55 - 48 . 53 - . 53 46 - 47 . 48 - . 48 55 - 53 . 55 - 43 - 48 - - .',
  ),
  ready: tune(0.11, '67 . 70 72 - 79 84 - - .', '48 - . 55 - . 60 - - .'),
  intermission: tune(
    0.12,
    '69 . 72 74 . 77 76 74 72 - 69 . 67 69 - . 70 . 74 77 . 81 79 77 79 - 76 . 72 - - . 81 79 77 . 79 77 74 . 72 74 76 79 77 - - .',
    '41 . 48 . 41 . 48 . 45 . 52 . 45 . 52 . 46 . 53 . 46 . 53 . 48 . 55 . 48 . 55 . 50 . 57 . 46 . 53 . 48 . 55 . 41 - - .',
  ),
  cleared: tune(0.08, '72 75 79 84 . 82 84 87 - - .', '48 - - 55 - - 58 60 - - .'),
  won: tune(0.12, '72 . 72 76 79 - 76 79 81 - 83 - 84 - - - - .', '48 - . 52 55 - . 52 53 - 55 - 48 - - - - .'),
  lost: tune(0.2, '67 . 63 . 62 60 - - .', '43 - 44 - 43 36 - - .'),
  extraLife: tune(0.07, '84 88 91 96 . 91 96 - - .'),
  conceded: tune(0.06, '62 59 55 - .'),
  fruit: tune(0.05, '79 83 86 91 - .'),
} as const
