/** Runs in the page. Lists, in words, what overlaps, is cut off, or is too small to read or to hit. */
export function findLayoutFaults() {
  const SMALLEST_TEXT = 11
  const SMALLEST_CONTROL = 24
  const SMALLEST_BOARD = 80
  /** The least that an ellipsis may leave of a text, and the longest word that must not be broken. */
  const SHORTEST_EXCERPT = 48
  const LONGEST_WHOLE_WORD = 12
  const SLACK = 1.5
  /** Each must hold its contents. */
  const BOXES = 'button, .panel, .badges > *, .notices, .toast, .caption, .prompt, .hud, .thoughts, .tools, .scores li'

  const faults = new Set()
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? element.parentElement.classList[0] ?? ''} "${element.textContent.trim().slice(0, 24)}"`
  const report = (element, fault) => faults.add(`${nameOf(element)} ${fault}`)
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, [inert]')
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown)
  const lineage = (element) => (element === document.body ? [] : [element, ...lineage(element.parentElement)])
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK
  const sticksOutSideways = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK
  const sticksOutUpright = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK
  /** What floats over the rest on purpose is compared only with itself. */
  const layerOf = (element) =>
    lineage(element).find(
      (it) => it.matches('.toast, .caption, .invitation') || getComputedStyle(it).position === 'sticky',
    )

  function linesOf(node, from = 0, to = node.length) {
    const range = new Range()
    range.setStart(node, from)
    range.setEnd(node, to)
    // A line's box is taller than its letters.
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 8,
      bottom: bottom - height / 8,
    }))
  }

  function readText(element, node) {
    const size = Number.parseFloat(getComputedStyle(element).fontSize)
    if (size < SMALLEST_TEXT) report(element, `is ${size.toFixed(1)} px`)
    for (const { 0: word, index } of node.data.matchAll(/[^\s/-]+/g)) {
      const isBroken = new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1
      if (isBroken && word.length <= LONGEST_WHOLE_WORD) report(element, `breaks the word ${word}`)
    }
    return linesOf(node).map((box) => ({ element, box }))
  }

  /** Reports what cuts it off, and returns what is left in sight. */
  function clip({ element, box }) {
    let shown = box
    let isScrolled = false
    for (const parent of lineage(element)) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(parent)
      const bounds = parent.getBoundingClientRect()
      const isExcerpt = overflowX === 'hidden' && (textOverflow === 'ellipsis' || webkitLineClamp !== 'none')
      const isHolder = overflowX !== 'visible' || parent.matches(`main, ${BOXES}`)
      if (!isHolder || !hasArea(shown)) continue
      const isBeyondScrolling = overflowY === 'auto' && shown.top < bounds.top - parent.scrollTop - SLACK
      isScrolled ||= overflowY === 'auto'
      const isCut =
        sticksOutSideways(shown, bounds) || (isScrolled ? isBeyondScrolling : sticksOutUpright(shown, bounds))
      if (isCut && !(isExcerpt && bounds.width >= SHORTEST_EXCERPT)) report(element, `sticks out of ${nameOf(parent)}`)
      if (overflowX !== 'visible' && !parent.matches('.sheet')) shown = meet(shown, bounds)
    }
    return { element, box: shown, layer: layerOf(element) }
  }

  function findOverlaps(parts) {
    for (const [index, a] of parts.entries()) {
      for (const b of parts.slice(0, index)) {
        const isApart = a.layer !== b.layer || a.element === b.element || !hasArea(meet(a.box, b.box))
        if (!isApart) report(a.element, `overlaps ${nameOf(b.element)}`)
      }
    }
  }

  const partOf = (element) => ({ element, box: element.getBoundingClientRect() })
  const texts = all('main *:not(svg *)').flatMap((element) =>
    [...element.childNodes].filter((node) => node.data?.trim()).flatMap((node) => readText(element, node)),
  )
  const controls = all('button, input').map(partOf)
  findOverlaps([...texts, ...all('svg, canvas, input').map(partOf)].map(clip))
  // A stepper's arrows lie on its button.
  findOverlaps(
    [...controls.filter(({ element }) => !element.matches('.stepper .arrow')), ...all('.badges > *').map(partOf)].map(
      clip,
    ),
  )
  for (const { element, box } of controls)
    if (Math.min(box.width, box.height) < SMALLEST_CONTROL) report(element, 'is too small to hit')
  for (const { element, box } of all('.board').map(partOf))
    if (Math.min(box.width, box.height) < SMALLEST_BOARD)
      report(element, `is ${Math.round(box.width)} x ${Math.round(box.height)}`)
  for (const { element, box } of all('.sheet :focus').map(partOf))
    if (sticksOutUpright(box, { top: 0, bottom: innerHeight })) report(element, 'has the focus out of sight')
  return [...faults]
}
