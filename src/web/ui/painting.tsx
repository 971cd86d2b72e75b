import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

export type Paint = (pen: CanvasRenderingContext2D, elapsedMs: number) => void

const mounted = new Set<(elapsedMs: number) => void>()

/** Call this once a frame. */
export function paintAll(elapsedMs: number): void {
  for (const paint of mounted) paint(elapsedMs)
}

/** A canvas that has one pixel for each of the device's, whatever its size, and is painted every frame. */
export function Painting({ paint, label }: { readonly paint: Paint; readonly label?: string }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null)
  const latest = useRef(paint)
  latest.current = paint
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D
    let box = new DOMRectReadOnly()
    const paintNow = (elapsedMs: number): void => {
      // Checked here, since a move to another monitor changes the density and not the size.
      const width = Math.round(box.width * devicePixelRatio)
      const height = Math.round(box.height * devicePixelRatio)
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      if (width > 0 && height > 0) latest.current(pen, elapsedMs)
    }
    const observer = new ResizeObserver(([entry]) => {
      box = entry.contentRect
      paintNow(0)
    })
    observer.observe(canvas)
    mounted.add(paintNow)
    return () => {
      observer.disconnect()
      mounted.delete(paintNow)
    }
  }, [])
  return <canvas ref={element} role="img" aria-label={label} aria-hidden={label === undefined} />
}
