import type { API_StoryEntry } from 'storybook/internal/types'
import { addons } from 'storybook/manager-api'
import { unsetEmptiedControls } from './emptied-controls'
import { theme } from './theme'

addons.setConfig({ theme })

addons.register('emptied-controls', (api) => {
  unsetEmptiedControls(({ name }, value) =>
    api.updateStoryArgs(api.getCurrentStoryData() as API_StoryEntry, { [name]: value }),
  )
})
