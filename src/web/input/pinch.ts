const NO_ZOOM = ', maximum-scale=1'

const isZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01

/** Undoes a pinch, which a menu may be read by but no game played or maze drawn in. Call the result to allow one again. */
export function zoomOut(): () => void {
  const tag = document.querySelector('meta[name=viewport]') as HTMLMetaElement
  const content = tag.content.replace(NO_ZOOM, '')
  if (isZoomed()) tag.content = content + NO_ZOOM
  return () => tag.setAttribute('content', content)
}

/** Some browsers ignore that limit. While the page is zoomed in, the styles then let a pinch on the board undo it. */
export function markZoom(): void {
  visualViewport?.addEventListener('resize', () => {
    document.documentElement.classList.toggle('zoomed', isZoomed())
  })
}
