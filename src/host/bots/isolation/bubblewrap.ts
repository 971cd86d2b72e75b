import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs'
import { release } from 'node:os'
import type { Confiner, Place, Usage } from './places.ts'

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/sys/devices/system/cpu']
/** Those in /etc that languages need. The rest is this machine's own business. */
const SETTINGS = /^(alternatives|ld\.so\.cache|localtime|java.*|crypto-policies|python.*|maven|mono|R)$/
/** Bubblewrap, and the first process inside. */
const OWN_PROCESSES = 2

/**
 * Stops a bot that forks faster than it can be counted. The kernel counts threads too, and before 5.14 it counted all
 * of the user's, in the sandbox or not.
 */
const BACKSTOP =
  release().localeCompare('5.14', 'en', { numeric: true }) >= 0 ? 'ulimit -u 2048 || ulimit -p 2048' : ':'
/** The first process inside. Nobody waits for bubblewrap's own, so a bot's processor time would be counted nowhere. */
const FIRST_PROCESS = ['/bin/sh', '-c', `{ ulimit -c 0; ${BACKSTOP}; } 2>/dev/null; "$@"; exit`, 'sh']

function mountOf({ path, access }: Place): string[] {
  if (access === 'none') return ['--tmpfs', path]
  // As /bin is on most systems. A link costs less than a mount.
  if (SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()) return ['--symlink', readlinkSync(path), path]
  return [access === 'read' ? '--ro-bind' : '--bind', path, path]
}

/** A process may end at any moment while it is looked at. */
function unlessGone<Value>(look: () => Value[]): Value[] {
  try {
    return look()
  } catch {
    return []
  }
}

/** Orphans stay in it, since the sandbox's first process adopts them. */
function treeOf(pid: string): string[] {
  const childrenOf = (thread: string): string[] =>
    unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'latin1').match(/\d+/g) ?? [])
  return [pid, ...unlessGone(() => readdirSync(`/proc/${pid}/task`).flatMap(childrenOf)).flatMap(treeOf)]
}

function bytesIn(file: string, fields: RegExp): number {
  const found = unlessGone(() => [...readFileSync(file, 'latin1').matchAll(fields)])
  return found.reduce((sum, [, kilobytes]) => sum + 1024 * Number(kilobytes), 0)
}

function usageOf(pid: number): Usage {
  const pids = treeOf(String(pid)).slice(OWN_PROCESSES)
  // Pages that several processes share count once. That takes longer to find out.
  const memoryOf = (own: string): number =>
    pids.length > 1
      ? bytesIn(`/proc/${own}/smaps_rollup`, /^(?:Pss|SwapPss):\s+(\d+)/gm)
      : bytesIn(`/proc/${own}/status`, /^(?:VmHWM|VmSwap):\s+(\d+)/gm)
  const files = pids
    .flatMap((own) => unlessGone(() => readdirSync(`/proc/${own}/fd`).map((file) => `/proc/${own}/fd/${file}`)))
    .flatMap((file) => unlessGone(() => [statSync(file)]))
  const unnamed = new Map(files.filter(({ nlink }) => nlink === 0).map(({ ino, size }) => [ino, size]))
  return {
    processes: pids.length,
    memoryBytes: pids.reduce((sum, own) => sum + memoryOf(own), 0),
    unnamedBytes: [...unnamed.values()].reduce((sum, size) => sum + size, 0),
  }
}

export const BUBBLEWRAP: Confiner = {
  tool: 'bwrap',
  advice:
    'Install bubblewrap, as with "sudo apt install bubblewrap". It needs user namespaces, which most containers lack, ' +
    'and which Ubuntu 24.04 allows once AppArmor has the profile bwrap-userns-restrict from the package apparmor-profiles.',
  systemPaths: () => [...SYSTEM, ...readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : []))],
  argumentsOf({ places, cwd, temporary }) {
    // These would be memory that it could fill unseen.
    const empty = [...places.flatMap(({ path, access }) => (access === 'none' ? path : [])), '/dev', '/']
    return [
      ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL', '--proc', '/proc', '--dev', '/dev'],
      ['/tmp', '/dev/shm'].flatMap((path) => ['--bind', temporary, path]),
      places.flatMap(mountOf),
      empty.flatMap((path) => ['--remount-ro', path]),
      ['--chdir', cwd, '--as-pid-1', '--', ...FIRST_PROCESS],
    ].flat()
  },
  usageOf,
}
