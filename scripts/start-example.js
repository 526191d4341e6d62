// The example installs the packed package, as a site would. That keeps Next.js out of the workspace.
import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'))
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' }
const run = (command) => execSync(command, { cwd: 'examples/server-judge', env, stdio: 'inherit' })

run('npm pack --silent --ignore-scripts ../..')
run(`npm install --no-save --no-package-lock --no-audit --no-fund ./${name}-${version}.tgz`)
run('npm run build')
run('npm start')
