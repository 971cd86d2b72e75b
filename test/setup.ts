import fc from 'fast-check'

// FUZZ_RUNS=100000 FUZZ_SEED=7 turns the quick property tests into a long search.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1980), numRuns: Number(process.env.FUZZ_RUNS ?? 100) })
