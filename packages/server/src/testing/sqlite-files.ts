import { execFileSync } from 'node:child_process'

/** Settings that a site's connection may have. */
export const SETTINGS = {
  "SQLite's defaults": '',
  WAL: 'PRAGMA journal_mode = WAL',
  'WAL that is never checkpointed': `PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0;
    PRAGMA secure_delete = OFF; PRAGMA busy_timeout = 60000`,
  'a journal that is kept': 'PRAGMA journal_mode = PERSIST; PRAGMA secure_delete = FAST',
  'auto_vacuum and large pages': 'PRAGMA page_size = 65536; PRAGMA auto_vacuum = FULL',
}

/**
 * The different matches in a SQLite file and in the files beside it. Another process reads them,
 * since a process that closes the file loses SQLite's locks on it.
 */
export function foundInFiles(file, pattern) {
  const bytes = execFileSync('sh', ['-c', 'cat "$0"*', file], { maxBuffer: Infinity })
  return [...new Set(bytes.toString('latin1').match(pattern))].sort()
}
