const PART = /\b[a-z]+-[0-9a-f]{12}\.[a-z]+/g

/** The parts of the page that this text names. The build names each by its content, so they tell builds apart. */
export function partsOf(text: string): string[] {
  return text.match(PART) ?? []
}

/** It is fetched only when it is needed, and by the service worker from the second visit. */
export const isImporter = (part: string): boolean => /\bimporter-\w+\.js$/.test(part)
