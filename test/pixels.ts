const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'
const MARKS = {
  16: '.',
  17: '.',
  20: '#',
  226: 'Y',
  196: 'R',
  213: 'P',
  51: 'C',
  214: 'O',
  69: 'F',
  231: 'w',
  21: '+',
  180: 'd',
  46: 'g',
}

/** What a player's terminal shows, with a mark for each quarter of a cell by its colour. Text is `t`. */
export async function pixelsOf(player) {
  await player.lines()
  const { cols, rows, buffer } = player.terminal
  return Array.from({ length: rows * 2 }, (_, y) => {
    const line = buffer.active.getLine(buffer.active.baseY + (y >> 1))
    const markAt = (_, x) => {
      const cell = line.getCell(x >> 1)
      const mask = QUADRANTS.indexOf(cell.getChars())
      const isFront = mask & (1 << ((y % 2) * 2 + (x % 2)))
      return mask < 0 ? 't' : (MARKS[isFront ? cell.getFgColor() : cell.getBgColor()] ?? '?')
    }
    return Array.from({ length: cols * 2 }, markAt).join('')
  })
}

/** The smallest part of a picture that holds all of a mark. */
export function cropTo(pixels, mark) {
  const [top, bottom] = [
    pixels.findIndex((row) => row.includes(mark)),
    pixels.findLastIndex((row) => row.includes(mark)),
  ]
  const left = Math.min(...pixels.filter((row) => row.includes(mark)).map((row) => row.indexOf(mark)))
  const right = Math.max(...pixels.map((row) => row.lastIndexOf(mark)))
  return { left, top, rows: pixels.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)) }
}

/** The board alone, without the panel beside it. */
export const boardOf = async (player) => cropTo(await pixelsOf(player), '#').rows
