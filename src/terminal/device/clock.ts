/** Milliseconds that never go back. The first use of `performance` loads nine of Node's modules, which delays the first frame. */
export const nowMs = (): number => process.uptime() * 1000
