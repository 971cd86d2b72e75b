export const BLINKY = 0
export const PINKY = 1
export const INKY = 2
export const CLYDE = 3

export const GHOST_NAMES: readonly string[] = ['Blinky', 'Pinky', 'Inky', 'Clyde']
