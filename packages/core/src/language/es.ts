import type { NumberRange } from '@engine/range'
import type { Label } from './words'
import type { Labels } from './en'

const tries: Label<number> = (count, n) => `${n(count)} intento${count === 1 ? '' : 's'}`

const span: Label<NumberRange> = ({ min, max }, n) => `del ${n(min)} al ${n(max)}`

const onlyLeft: Label<NumberRange> = ({ min }, n) => `Solo queda el ${n(min)}.`

const pick: Label<NumberRange> = (range, n) =>
  range.min < range.max ? `Elige un número ${span(range, n)}.` : onlyLeft(range, n)

/** Spanish, written by a language model. Use it with a `locale` such as `'es'` or `'es-MX'`. */
export const es: Labels = {
  history: 'Intentos hasta ahora',
  low: 'Demasiado bajo',
  high: 'Demasiado alto',
  correct: 'Correcto',
  empty: 'Primero escribe un número.',
  notANumber: 'Eso no es un número. Usa cifras.',
  notWhole: 'Eso no es un número entero.',
  ambiguous: 'Eso podría ser dos números distintos. Quita la coma o el punto.',
  guessField: 'Tu intento',
  guessButton: 'Probar',
  restartButton: 'Jugar otra vez',
  prompt: pick,
  pending: 'Comprobando tu intento…',
  ended: 'La partida ha terminado.',
  hint: (guess, n) => `Pista: prueba con el ${n(guess)}.`,
  tooLow: (guess, n) => `No, el ${n(guess)} es demasiado bajo.`,
  tooHigh: (guess, n) => `No, el ${n(guess)} es demasiado alto.`,
  range: (range, n) =>
    range.min < range.max ? `Es un número ${span(range, n)}.` : onlyLeft(range, n),
  guessesLeft: (count, n) => `${count === 1 ? 'Queda' : 'Quedan'} ${tries(count, n)}.`,
  won: ({ secret, guesses }, n) =>
    `¡Felicidades! Era el ${n(secret)}. Lo encontraste en ${tries(guesses, n)}.`,
  lost: (secret, n) => `Fin de la partida.${secret === null ? '' : ` Era el ${n(secret)}.`}`,
  predicted: (count, n) => `Predices ${tries(count, n)}.`,
  predictionResult: ({ prediction, guesses }, n) =>
    prediction === guesses
      ? `¡Tu predicción de ${n(prediction)} fue exacta!`
      : `Tu predicción de ${n(prediction)} quedó por ${
          prediction > guesses ? 'encima' : 'debajo'
        } del resultado.`,
  outOfRange: (range, n) => `Eso está fuera del rango. ${pick(range, n)}`,
  predictionOutOfRange: (counts, n) =>
    `Esa predicción está fuera de rango. Predice ${span(counts, n)}.`,
  repeat: (guess, n) => `Ya probaste el ${n(guess)}.`,
  judgeFailed: 'No se pudo comprobar tu intento. Prueba de nuevo.',

  secretField: (name) => `${name}, esconde un número`,
  secretNote: (range, n) => `Cualquier número ${span(range, n)}. No se ve mientras lo escribes.`,
  hideButton: 'Esconder',
  giveUpButton: 'Rendirse',
  rematchButton: 'Revancha',
  named: ({ name, text }) => `${name}: ${text}`,
  hidden: (name) => `${name} ha escondido un número.`,
  toHide: (name) => `Ahora esconde ${name}.`,
  toMove: (name) => `Turno de ${name}.`,
  lastReply: ({ finder, name }) =>
    `¡${finder} lo encontró! ${name} tiene un último intento para empatar.`,
  duelWon: ({ name, guesses }, n) => `¡${name} gana en ${tries(guesses, n)}!`,
  duelDrawn: (count, n) => `¡Empate! Ambos usaron ${tries(count, n)}.`,
  conceded: ({ loser, name }) => `¡${name} gana! ${loser} se rindió.`,
  revealed: ({ name, secret }, n) => `${name} escondió el ${n(secret)}.`,
  moveBadge: 'Su turno',
  winnerBadge: 'Gana',

  numberLine: ({ whole, range }, n) =>
    `Recta numérica ${span(whole, n)}. Aún es posible: ${
      range.min < range.max ? span(range, n) : `el ${n(range.min)}`
    }.`,
  numbersLeft: (count, n) => (count === 1 ? `Queda ${n(1)} número` : `Quedan ${n(count)} números`),
  found: 'Encontrado',

  predictionField: 'Tu predicción',
  predictionNote: ({ min, max }, n) => `¿Cuántos intentos necesitarás, de ${n(min)} a ${n(max)}?`,
  predictButton: 'Predecir',

  rulesForm: 'Reglas',
  minField: 'Límite inferior',
  maxField: 'Límite superior',
  maxGuessesField: 'Intentos permitidos',
  startButton: 'Empezar',
  allowed: (range, n) => `Usa un número entero ${span(range, n)}.`,
  notAllowed: 'Eso está fuera del rango.',
  alwaysEnough: (count, n) => `Jugando bien, siempre bastan ${tries(count, n)}.`,
  bestChance: ({ guesses, percent }, n) =>
    `Con ${tries(guesses, n)}, la mejor probabilidad de ganar es del ${percent}.`,

  records: 'Récords',
  noRecords: 'Aún no hay récords. Termina una partida y aparecerá aquí.',
  boardColumn: 'Juego',
  bestColumn: 'Mínimo de intentos',
  playedColumn: 'Jugadas',
  wonColumn: 'Ganadas',
  drawnColumn: 'Empates',
  lostColumn: 'Perdidas',
  currentRunColumn: 'Racha actual',
  longestRunColumn: 'Mejor racha',
  exactPredictionsColumn: 'Predicciones exactas',
  resetButton: 'Borrar',
  resetBoard: (name) => `Borrar ${name}`,
  resetAllButton: 'Borrar todo',
  confirmReset: (name) => `¿Borrar ${name} para siempre?`,
  confirmResetAll: '¿Borrar todos los récords para siempre?',
  confirmButton: 'Sí, borrar',
  cancelButton: 'Cancelar',
  resetDone: 'Se borraron los récords.',
  storageBlocked: 'Este navegador no deja guardar. Los récords nuevos se perderán al salir.',
  storageFull: 'No queda espacio. Los récords nuevos se perderán al salir.',
  storageUnreadable:
    'Algunos récords están dañados. No se muestran, y se conservan hasta que borres todo.',
  storageNewer: 'Algunos récords son de una versión más nueva. No se muestran, y se conservan.',

  review: '¿Habilidad o suerte?',
  skillAndLuck: ({ par, cost, luck, used, toGo }, n) =>
    `Quien juega perfecto necesita unos ${tries(par, n)}. Tus decisiones ${
      cost ? `sumaron ${n(cost)}` : 'no sumaron nada'
    } y la ${
      luck < 0
        ? `mala suerte sumó ${n(-luck)}`
        : `suerte ${luck ? `te ahorró ${n(luck)}` : 'no te ahorró nada'}`
    }, así que ${toGo ? `ibas camino de unos ${n(used + toGo)}, pero la partida acabó tras` : 'usaste'} ${n(used)}.`,
  nothingToReview: 'No hiciste ningún intento, así que no hay nada que puntuar.',
  whyBest:
    'Los mejores intentos están cerca de la mitad de lo que queda. Sean bajos o altos, descartan mucho.',
  bestGrade: 'Perfecto',
  goodGrade: 'Bueno',
  poorGrade: 'Flojo',
  wastedGrade: 'Desperdiciado',
  bestWere: ({ range, best }, n) =>
    range.min === range.max
      ? `Solo quedaba el ${n(range.min)}.`
      : `Quedaban ${span(range, n)}, y lo mejor era ${
          best.min < best.max ? `cualquiera ${span(best, n)}` : `el ${n(best.min)}`
        }.`,
  couldLeave: ({ yours, best }, n) =>
    `El tuyo podía dejar ${n(yours)} números, y uno perfecto, ${n(best)} como mucho.`,
  alreadyRuledOut: (guess, n) => `Ya sabías que no era el ${n(guess)}.`,
} satisfies Required<Labels>
