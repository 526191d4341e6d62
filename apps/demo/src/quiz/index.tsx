import type { ReactElement } from 'react'
import 'react-guess-game/quiz.css'
import { Route } from 'wouter'
import { DeadEnd } from '../screens/dead-end'
import { Routes } from '../shell/routes'
import { useWords } from '../words/language'
import { LinkedQuiz, OwnQuiz, ReadyQuiz } from './alone'
import { QuizHome } from './home'
import { QuizMaker } from './maker'
import './quiz.css'

/** The routes of a quiz, but for its room. Links to them are public, so none may be renamed. */
export default function QuizScreens(): ReactElement {
  return (
    <Routes>
      <Route path="/quiz" component={QuizHome} />
      <Route path="/quiz/make/:id">{({ id }) => <QuizMaker id={id} />}</Route>
      <Route path="/quiz/try/:id">{({ id }) => <OwnQuiz id={id} />}</Route>
      <Route path="/quiz/ready/:name">{({ name }) => <ReadyQuiz name={name} />}</Route>
      <Route path="/quiz/play" component={LinkedQuiz} />
      <Route>
        <DeadEnd cause={useWords().site.deadEnd.noPage} />
      </Route>
    </Routes>
  )
}
