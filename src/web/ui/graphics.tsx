import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { BUBBLE, pacmanFigure } from '../art/actors.ts'
import { CAP_HEIGHT, setLine } from '../art/lettering.ts'
import type { Shape } from '../art/shapes.ts'

function pathsOf(shapes: readonly Shape[]): JSX.Element[] {
  return shapes.map(({ d, fill = 'none', stroke = 'none', width = 1 }) => (
    <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
  ))
}

export function Figure({ shapes }: { readonly shapes: readonly Shape[] }): JSX.Element {
  return (
    <svg class="figure" viewBox="-10.5 -10.5 21 21" aria-hidden="true">
      {pathsOf(shapes)}
    </svg>
  )
}

function glyphsOf(text: string): JSX.Element[] {
  return setLine(text).glyphs.map(({ d, x }) => <path d={d} transform={`translate(${x})`} />)
}

/** Words in our typeface, which wrap and are read aloud like any others. */
export function Lettering({ text }: { readonly text: string | number }): JSX.Element {
  return useMemo(() => letteringOf(text), [text])
}

function letteringOf(text: string | number): JSX.Element {
  const word = (letters: string): JSX.Element => {
    const width = setLine(letters).width + 2
    return (
      <svg
        viewBox={`-1 -1 ${width} ${CAP_HEIGHT + 2}`}
        style={{ width: `${width / (CAP_HEIGHT + 2)}em` }}
        aria-hidden="true"
      >
        {glyphsOf(letters)}
      </svg>
    )
  }
  return (
    <span class="lettering">
      <span class="unseen">{text}</span>
      {String(text).split(' ').map(word)}
    </span>
  )
}

/** Pac-Man is the C, and is blowing a bubble. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="-1.5 -1.5 42 9" role="img" aria-label="Pacgum">
      <g class="logo-pac">{glyphsOf('PA')}</g>
      <g transform="translate(15.7 3) scale(.4)">{pathsOf(pacmanFigure('right', 0.8))}</g>
      <g transform="translate(18.7 3) scale(.14)">
        <g class="logo-bubble">{pathsOf(BUBBLE)}</g>
      </g>
      <g class="logo-gum" transform="translate(21.7)">
        {glyphsOf('GUM')}
      </g>
    </svg>
  )
}
