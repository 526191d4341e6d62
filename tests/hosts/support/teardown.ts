import { test } from '@playwright/test'
import { rm } from 'node:fs/promises'

test('the temporary folder is removed', () => rm(process.env.HOSTS_TEMP!, { recursive: true }))
