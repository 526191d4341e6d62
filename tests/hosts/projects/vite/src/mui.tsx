import Button from '@mui/material/Button'
import TextField from '@mui/material/TextField'
import type { ReactElement } from 'react'
import { Feedback, GuessHistory, useGuessControls, useGuessGame } from 'react-guess-game'
import type { GuessGameOptions } from 'react-guess-game'

export default function MuiGame(options: GuessGameOptions): ReactElement {
  const game = useGuessGame(options)
  const { inputProps, submitProps, restartProps } = useGuessControls(game)
  return (
    <div className="gg-game">
      <TextField
        label="Your guess"
        helperText={game.prompt}
        error={!!game.problem}
        slotProps={{ htmlInput: inputProps }}
      />
      <Button {...submitProps}>Guess</Button>
      <Feedback game={game} />
      {game.result && <Button {...restartProps}>Play again</Button>}
      <GuessHistory game={game} />
    </div>
  )
}
