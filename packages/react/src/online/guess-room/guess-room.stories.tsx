import { ar, es } from '@core/language/index'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useState } from 'react'
import { expect } from 'storybook/test'
import { createRoom, GuessRoom, type GuessRoomProps, type RoomSetup } from '../../online/index'
import { screenOf } from '../../testing/room-stories'
import { dark } from '../../testing/stories'
import { controls, languageControls } from '../../testing/story-controls'

export default {
  title: 'Components/GuessRoom',
  component: GuessRoom,
  args: { server: '/api/guess', link: 'https://school.example/room' },
  // Only this path leads to the server inside the page.
  argTypes: { server: { control: false }, ...languageControls },
} satisfies Meta<typeof GuessRoom>

type Story = StoryObj<typeof GuessRoom>

type Props = Omit<GuessRoomProps, 'code'>

function Screens({ setup, people, ...props }: Props & { setup: RoomSetup; people: string[] }) {
  const [code, setCode] = useState<string>()
  // A browser has one token for each path, so a path for each person puts them all on one page.
  const opener = `${props.server}/0`
  useEffect(() => {
    createRoom(opener, setup).then((room) => setCode(room.code))
  }, [opener, setup])
  if (!code) return <p>…</p>
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '1em' }}>
      {people.map((person, index) => (
        <fieldset key={person} style={{ flex: '1 1 18em', minWidth: 0, borderRadius: 12 }}>
          <legend>{person}</legend>
          <GuessRoom {...props} server={`${props.server}/${index}`} code={code} />
        </fieldset>
      ))}
    </div>
  )
}

const lesson: RoomSetup = { kind: 'class', puzzle: { maxGuesses: 7, secret: 42 } }

function Classroom(props: Props) {
  return <Screens {...props} setup={lesson} people={['Teacher', 'Pupil 1', 'Pupil 2']} />
}

/**
 * Whoever opened the room gets the board, and the others are asked for a name. Every screen here is
 * live: join as the second pupil, who comes late.
 */
export const Class: Story = {
  render: Classroom,
  async play({ canvasElement }) {
    const teacher = await screenOf(canvasElement, 'Teacher')
    const ada = await screenOf(canvasElement, 'Pupil 1')
    await ada.type('Your name', 'Ada')
    await teacher.shows('Players so far: 1.')
    await teacher.press('Start the round')
    await ada.type('Your guess', 50)
    await ada.shows('50 is too high')
    await teacher.shows('1 guess')
  },
}

const duel: RoomSetup = { kind: 'duel', max: 100 }

function TwoPhones(props: Props) {
  return <Screens {...props} setup={duel} people={['Phone 1', 'Phone 2']} />
}

/** Each gives a name and hides a number. The server holds both. */
export const Duel: Story = {
  render: TwoPhones,
  async play({ canvasElement }) {
    const ada = await screenOf(canvasElement, 'Phone 1')
    const ben = await screenOf(canvasElement, 'Phone 2')
    await ada.type('Your name', 'Ada')
    await ada.shows('Send this link to a friend')
    await ben.type('Your name', 'Ben')
    await ada.type('Ada, hide a number', 42)
    await ben.type('Ben, hide a number', 77)
    await ada.shows('Ada to move.')
    await ada.type('Ada: Your guess', 50)
    await ben.shows('Ada: Wrong, 50 is too low.')
  },
}

/** A site gives each visitor one `GuessRoom`, with the code from its link. */
export const WrongCode: Story = {
  args: { code: 'BCDFGH' },
  argTypes: controls({ code: 'text' }),
  async play({ canvas }) {
    await expect(await canvas.findByText('There is no room with this code.')).toBeVisible()
  },
}

function InSpanish(props: Props) {
  const people = ['Móvil 1', 'Móvil 2']
  return <Screens lang="es" locale="es" labels={es} {...props} setup={duel} people={people} />
}

/** `es` and `ar` bring the room's words too. */
export const Spanish: Story = {
  render: InSpanish,
  async play({ canvasElement }) {
    const ana = await screenOf(canvasElement, 'Móvil 1')
    await ana.type('Tu nombre', 'Ana')
    await ana.shows('Envía este enlace')
  },
}

function InArabic(props: Props) {
  const people = ['المعلمة', 'التلميذة']
  return (
    <div lang="ar" dir="rtl">
      <Screens locale="ar-EG" labels={ar} {...props} setup={lesson} people={people} />
    </div>
  )
}

export const Arabic: Story = {
  render: InArabic,
  async play({ canvasElement }) {
    const teacher = await screenOf(canvasElement, 'المعلمة')
    const layla = await screenOf(canvasElement, 'التلميذة')
    await layla.type('اسمك', 'ليلى')
    await teacher.shows('ليلى')
  },
}

export const Dark: Story = { ...Duel, decorators: [dark] }
