import fc from 'fast-check'
import { runs } from './fuzz.ts'

fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1980), numRuns: runs(100) })
