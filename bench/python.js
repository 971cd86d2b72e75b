import { execFileSync } from 'node:child_process'
import { inProject } from './measure.js'

execFileSync(process.platform === 'win32' ? 'python' : 'python3', [inProject('bench/python.py')], {
  stdio: 'inherit',
  env: { ...process.env, PYTHONPATH: inProject('python') },
})
