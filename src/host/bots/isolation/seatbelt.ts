import { spawnSync } from 'node:child_process'
import type { Confiner, Place } from './places.ts'

const SYSTEM = [
  '/usr',
  '/bin',
  '/sbin',
  '/Applications/Xcode.app',
  ...['Library', 'Cryptexes', 'Volumes/Preboot/Cryptexes'].map((name) => `/System/${name}`),
  ...['Apple', 'Developer', 'Frameworks', 'Java'].map((name) => `/Library/${name}`),
  ...['db/dyld', 'db/timezone', 'select'].map((name) => `/private/var/${name}`),
  '/private/etc/ssl/openssl.cnf',
]

/** The last rule that fits decides. */
const RULES = `(version 1) (deny default)
(allow process-exec process-fork file-read-metadata ipc-posix-sem sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`

const ACCESS: Readonly<Record<Place['access'], string>> = {
  none: 'deny file-read-data',
  read: 'allow file-read-data file-read* file-map-executable',
  write: 'allow file-read-data file-read* file-map-executable file-write*',
}

export const SEATBELT: Confiner = {
  tool: 'sandbox-exec',
  advice: 'It is a part of macOS, and does not work inside another sandbox.',
  systemPaths: () => SYSTEM,
  // As parameters, paths need no quoting.
  argumentsOf: ({ places }) => [
    ...places.flatMap(({ path }, index) => ['-D', `P${index}=${path}`]),
    '-p',
    [RULES, ...places.map(({ access }, index) => `(${ACCESS[access]} (subpath (param "P${index}")))`)].join('\n'),
  ],
  usageOf(pid) {
    const { stdout } = spawnSync('/bin/ps', ['-o', 'rss=', '-g', String(pid)], { encoding: 'latin1' })
    const kilobytes = (stdout?.match(/\d+/g) ?? []).map(Number)
    const memoryBytes = 1024 * kilobytes.reduce((sum, size) => sum + size, 0)
    return { processes: kilobytes.length, memoryBytes, unnamedBytes: 0 }
  },
}
