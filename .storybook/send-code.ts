import type { Decorator } from '@storybook/react-vite'
import { emitTransformCode, useEffect } from 'storybook/preview-api'

/**
 * Refreshes "Show code" after every render. Storybook does so only when the story's markup changes,
 * and a control such as `secret` changes none.
 */
export const sendCode: Decorator = function SendCode(Story, story) {
  useEffect(() => {
    // A story that runs as a test has no screen to show code on.
    if (!story.parameters.__isPortableStory) void emitTransformCode(story.id, story)
  })
  return Story()
}
