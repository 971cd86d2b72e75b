import { accessSync, constants, lstatSync, mkdirSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../core/errors.ts'

export const DISK_FULL = 'the disk is full'

/** A system error in plain words, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno, code } = error as NodeJS.ErrnoException
  if (code === 'ENOSPC') return DISK_FULL
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? messageOf(error)
}

/** Runs a file operation, and turns a system error into a message about the file. */
export function onFile<Value>(file: string, doing: string, operation: () => Value): Value {
  try {
    return operation()
  } catch (error) {
    throw fileError(file, doing, error)
  }
}

export function fileError(file: string, doing: string, error: unknown): InputError {
  return error instanceof InputError ? error : new InputError(`cannot ${doing}: ${causeOf(error)}`, { file })
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** Leaves out hidden files, such as the `._NAME` twins that macOS puts in archives. */
export function listFolder(folder: string): string[] {
  return onFile(folder, 'list it', () => readdirSync(folder)).filter((name) => !name.startsWith('.'))
}

/** The same, and none if there is no such folder. */
export const listIfThere = (folder: string): string[] => (isFolder(folder) ? listFolder(folder) : [])

/** Even by a link that leads nowhere. */
export const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined

/** The first of these paths, numbered from 1, that is free. */
export function firstFree(pathOf: (number: number) => string, isInTheWay = isTaken): string {
  let number = 1
  while (isInTheWay(pathOf(number))) number++
  return pathOf(number)
}

/** Makes it if need be, and throws unless files can be written in it. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true })
  accessSync(folder, constants.W_OK)
}

/** Where a path leads through any links, even if its last parts do not exist yet. */
export function realPathOf(given: string): string {
  const path = resolve(given)
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path)
  if (dirname(path) === path) return path
  const folder = realPathOf(dirname(path))
  return isTaken(path) ? realPathOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path))
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** For messages: a path in the working directory is given from there. */
export function shortPath(path: string): string {
  return isInside('.', path) ? relative('.', path) : path
}
