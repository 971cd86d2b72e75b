// Also run as `node scripts/start.js ARGS`, which works in every shell: PowerShell takes the `--` of `npm start -- ARGS`.
await import('./ready.js')

// npm runs scripts in the project's root, but file names are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? process.cwd())
await import('../dist/cli/pacgum.cjs')
