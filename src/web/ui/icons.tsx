import type { JSX } from 'preact'

const SPEAKER = 'M3 9.5H7L12 5V19L7 14.5H3Z'

const ICONS = {
  pause: 'M8 5V19M16 5V19',
  play: 'M7 4.5L19 12L7 19.5Z',
  sound: `${SPEAKER}M15.5 9Q17.5 12 15.5 15M18.5 6Q23 12 18.5 18`,
  muted: `${SPEAKER}M16 9.5L21 14.5M21 9.5L16 14.5`,
  rewind: 'M11 6L3 12L11 18ZM21 6L13 12L21 18Z',
  quit: 'M6 6L18 18M18 6L6 18',
  thoughts: 'M2 12Q12 -1 22 12Q12 25 2 12ZM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0',
  autopilot: 'M7 8H17Q20 8 20 11V17Q20 20 17 20H7Q4 20 4 17V11Q4 8 7 8ZM12 8V4M9 13V15M15 13V15',
  speed: 'M5 19A9 9 0 1 1 19 19M12 14L8 9',
  slower: 'M5 12H19',
  faster: 'M5 12H19M12 5V19',
  stay: 'M6 6H18V18H6Z',
  left: 'M15 5L8 12L15 19',
  right: 'M9 5L16 12L9 19',
  skipBack: 'M6 5V19M18 5L10 12L18 19Z',
  skip: 'M18 5V19M6 5L14 12L6 19Z',
  scores: 'M7 4H17V10A5 5 0 0 1 7 10ZM12 15V20M8 20H16M7 6H3Q3 11 7 11M17 6H21Q21 11 17 11',
  instructions: 'M8 8Q8 4 12 4T16 8Q16 10 14 11.5T12 15M12 19.9V20',
  keys: 'M3 6H21V18H3ZM7 10H7.1M12 10H12.1M17 10H17.1M8 14.5H16',
  open: 'M3 6H9L11 8.5H21V19H3Z',
  download: 'M12 4V15M7 10.5L12 15.5L17 10.5M5 20H19',
  link: 'M9 15L15 9M11 6.5L13 4.5A4.5 4.5 0 0 1 19.5 11L17.5 13M13 17.5L11 19.5A4.5 4.5 0 0 1 4.5 13L6.5 11',
  colours: 'M12 3Q19 11 19 14.5A7 6.5 0 0 1 5 14.5Q5 11 12 3Z',
  motion: 'M13 3L5 13.5H11.5L11 21L19 10.5H12.5Z',
}

export type IconName = keyof typeof ICONS

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}
