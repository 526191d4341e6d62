// Loaded into a server's process before its own code, to tell the benchmark what it has used.
process.on('message', () => process.send(process.resourceUsage()))
process.on('disconnect', () => process.exit())
process.channel.unref()
