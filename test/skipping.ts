/** Whether a test may be skipped where a program that it needs is missing. In `.ci/run` it fails instead. */
export const MAY_SKIP = !process.env.PACGUM_NO_SKIPS
