// The example installs the packed package, as a site would. That keeps Next.js out of the workspace.
import { execa } from 'execa'
import { readFileSync } from 'node:fs'

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'))
const env = { NEXT_TELEMETRY_DISABLED: '1' }
const run = execa({ cwd: 'examples/server-judge', env, stdio: 'inherit' })

await run`npm pack --silent --ignore-scripts ../..`
await run`npm install --no-save --no-package-lock --no-audit --no-fund ./${name}-${version}.tgz`
await run`npm run build`
await run`npm start`
