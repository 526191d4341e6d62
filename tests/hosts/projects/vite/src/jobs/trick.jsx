import { MindReader } from 'react-guess-game'

export default function Trick() {
  return <MindReader storageKey="trick" />
}
