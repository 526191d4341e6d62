import type { Decorator } from '@storybook/react-vite'
import { Component, type ReactNode } from 'react'
import { withoutEmpty } from './emptied-controls'

/** By story id, the message that is on show in place of that story. */
export const wrongOptions = new Map<string, string | undefined>()

interface Props {
  storyId: string
  /** The controls as they stand. A change gives the story another try. */
  controls: string
  children: ReactNode
}

interface State {
  controls?: string
  error: Error | null
}

const NOTICE = {
  maxWidth: '30em',
  padding: '1em 1.25em',
  borderInlineStart: '4px solid #b42334',
  borderRadius: 8,
  background: '#fdf1f2',
}

class WrongOption extends Component<Props, State> {
  state: State = { error: null }

  static getDerivedStateFromError = (error: Error) => ({ error })

  static getDerivedStateFromProps = ({ controls }: Props, state: State) =>
    controls === state.controls ? null : { controls, error: null }

  render() {
    const { error } = this.state
    wrongOptions.set(this.props.storyId, error?.message)
    if (!error) return this.props.children
    return (
      <div role="alert" data-wrong-option style={NOTICE}>
        <strong>{error.message}</strong>
        <div>Change the control, and the game comes back.</div>
      </div>
    )
  }
}

/** Shows the library's message in place of a story whose controls make no game. */
export const showWrongOption: Decorator = (Story, story) => (
  // These two are read only on mounting, so their controls would otherwise do nothing.
  <WrongOption
    key={JSON.stringify([story.args.defaultRules, story.args.initialTurns])}
    storyId={story.id}
    controls={JSON.stringify(story.args)}
  >
    <Story args={withoutEmpty(story)} />
  </WrongOption>
)
