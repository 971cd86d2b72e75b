/** FUZZ=100 makes every property test a hundred times as long, and FUZZ_SEED=7 sends it another way. */
export const runs = (usual) => usual * Number(process.env.FUZZ ?? 1)
