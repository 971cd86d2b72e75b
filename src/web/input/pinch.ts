const isZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01

/** Undoes a pinch, which a menu may be read by but a game cannot be played in. Call the result to allow one again. */
export function zoomOut(): () => void {
  const tag = document.querySelector('meta[name=viewport]') as HTMLMetaElement
  const { content } = tag
  if (isZoomed()) tag.content = `${content}, maximum-scale=1`
  return () => tag.setAttribute('content', content)
}

/** Some browsers ignore that limit. While the page is zoomed in, the styles then let a pinch on the game undo it. */
export function markZoom(): void {
  visualViewport?.addEventListener('resize', () => {
    document.documentElement.classList.toggle('zoomed', isZoomed())
  })
}
