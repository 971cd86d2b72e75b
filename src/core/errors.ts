export interface FilePlace {
  readonly file?: string
  /** Lines and columns count from 1, as an editor shows them. */
  readonly line?: number
  readonly column?: number
}

/** A fault in what the user gave. Its message is complete, and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError'
  readonly reason: string
  readonly file: string | undefined
  readonly line: number | undefined
  readonly column: number | undefined

  constructor(reason: string, { file, line, column }: FilePlace = {}) {
    const position = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ')
    super([file, position, reason].filter(Boolean).join(': '))
    this.reason = reason
    this.file = file
    this.line = line
    this.column = column
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What the work gives, or if it throws an InputError, what `otherwise` makes of that. */
export function unlessRefused<Value>(work: () => Value, otherwise: (refusal: InputError) => Value): Value {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return otherwise(error)
  }
}

/** Says of any InputError from the work that it is about this file. */
export function aboutFile<Value>(file: string | undefined, work: () => Value): Value {
  return unlessRefused(work, ({ reason, line, column }) => {
    throw new InputError(reason, { file, line, column })
  })
}
