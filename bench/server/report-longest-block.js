// Loaded into a server's process, to tell how long its event loop was held up since it was last asked.
import { monitorEventLoopDelay } from 'node:perf_hooks'

const delays = monitorEventLoopDelay({ resolution: 1 })
delays.enable()

process.on('message', () => {
  process.send({ longestMs: delays.max / 1e6 })
  delays.reset()
})
process.on('disconnect', () => process.exit())
process.channel.unref()
