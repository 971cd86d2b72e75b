import { WriteStream } from 'node:tty'

/** What a terminal can show. */
export interface Abilities {
  readonly isAscii: boolean
  /** 1 for no colour, 4 for 16 colours, and more for 256. */
  readonly colourBits: number
}

// New terminals keep coming, with names that nothing knows yet, so it is the old ones that are listed.
const MONOCHROME = /^vt\d|-m(ono)?$/
const SIXTEEN_COLOURS = /^(ansi|cons25|cygwin|linux|rxvt|screen)$|-(8|16|88)?color$/
const LACKS_BLOCKS = /^(vt\d|ansi|cons25|linux)/

function colourBitsOf({ TERM = '', COLORTERM, FORCE_COLOR, NO_COLOR }: NodeJS.ProcessEnv): number {
  if (NO_COLOR) return 1
  if (FORCE_COLOR !== undefined) return WriteStream.prototype.getColorDepth({ FORCE_COLOR })
  if (MONOCHROME.test(TERM)) return 1
  return SIXTEEN_COLOURS.test(TERM) && !/^(truecolor|24bit)$/.test(COLORTERM ?? '') ? 4 : 8
}

function hasUnicode({ TERM = '', LC_ALL, LC_CTYPE, LANG, STY }: NodeJS.ProcessEnv): boolean {
  if (LACKS_BLOCKS.test(TERM)) return false
  const locale = LC_ALL || LC_CTYPE || LANG
  // Windows, containers and some ssh logins name no locale. Only GNU screen takes that to mean no UTF-8.
  return locale ? /utf-?8/i.test(locale) : !STY
}

export function abilitiesOf(environment: NodeJS.ProcessEnv): Abilities {
  return { isAscii: !hasUnicode(environment), colourBits: colourBitsOf(environment) }
}
