import type { JSX } from 'preact'
import type { CastMember } from '../../games/definition.ts'
import { ghostFigure } from '../art/actors.ts'
import type { Style } from '../art/palette.ts'
import { Figure } from './graphics.tsx'

export function Cast({ cast, style }: { readonly cast: readonly CastMember[]; readonly style: Style }): JSX.Element {
  return (
    <ul class="cast" aria-label="The ghosts">
      {cast.map(({ name, nickname, habit, colour }, index) => (
        <li key={name} style={{ '--ghost': style.palette.ghosts[colour], '--turn': index }}>
          <Figure shapes={ghostFigure(style.palette.ghosts[colour], 'right', 3 * index)} />
          <p>
            <b>{name}</b> {nickname && <small>{nickname}</small>}
            <span>{habit}</span>
          </p>
        </li>
      ))}
    </ul>
  )
}
