// The shapes that each system's sandbox shares with its users.

/** What confined bots are let see of this machine. It is plain data, and can go to another thread. */
export interface Sandbox {
  /** The path of the system's tool. */
  readonly tool: string
  /** In order: a later one lies inside an earlier one, or beside it. */
  readonly places: readonly Place[]
  readonly env: Readonly<Record<string, string>>
}

export interface Place {
  readonly path: string
  readonly access: 'none' | 'read' | 'write'
}

/** Where one process is confined. */
export interface Cell {
  readonly places: readonly Place[]
  readonly cwd: string
  /** Its folder for temporary files, which is among those that it may write. */
  readonly temporary: string
}

/** What a confined process and all that it started hold at one moment. */
export interface Usage {
  readonly memoryBytes: number
  readonly processes: number
  /** In open files that have no name. */
  readonly unnamedBytes: number
}

/** One system's means of confining a process. */
export interface Confiner {
  readonly tool: string
  /** How to get it working. */
  readonly advice: string
  /** What any program needs to read. */
  systemPaths(): string[]
  /** The tool's arguments, up to the program that it is to run. */
  argumentsOf(cell: Cell): string[]
  /** Given the tool's process. */
  usageOf(pid: number): Usage
}

/** The built copy of an entrant, from which each game's is made. It is plain data, and can go to another thread. */
export interface Master {
  /** It holds the copy, and lies in a folder that is the entrant's alone. */
  readonly root: string
  /** Where the bot runs, from the top of a copy. */
  readonly cwd: string
  /** The npm packages that lie above the original. */
  readonly packages?: string
  readonly sandbox?: Sandbox
}
