import type * as english from '../en/puzzles'

/** The words for making a puzzle and for playing one. */
export const puzzlesWords = (): ReturnType<typeof english.puzzlesWords> => ({
  make: {
    title: 'Crea un reto',
    about: 'Haz tu propia pregunta y compártela.',
    intro: 'Haz una pregunta que se responda con un número.',
    preview: 'Pruébalo',
    share: 'Compártelo',
    needsAnswer: 'Escribe la respuesta y tu enlace aparecerá aquí.',
    fix: (field) => `Primero corrige «${field}».`,
    html: 'HTML, para pegar en tu página web',
    react: 'React, para quien programa',
    codeShowsAnswer: 'Quien lea este código puede ver la respuesta.',
  },
  puzzleForm: {
    question: 'Pregunta',
    questionNote: 'Por ejemplo: ¿Cuántos caramelos hay en el frasco?',
    longQuestion: 'Esa pregunta es demasiado larga. Acórtala.',
    kind: '¿Qué hay que adivinar?',
    kinds: { number: 'Un número', price: 'Un precio', measure: 'Una medida', year: 'Un año' },
    currency: 'Moneda',
    unit: 'Unidad',
    decimals: 'Se escribe como',
    min: 'Mínimo',
    max: 'Máximo',
    secret: 'Respuesta',
    noAnswer: 'Escribe la respuesta.',
    optionalAnswer: 'Déjala vacía y el juego elige una.',
    maxGuesses: 'Intentos',
    guessesNote: 'Vacío es sin límite.',
    closeness: '¿Vale acercarse?',
    closenessNote: 'Di por cuánto se puede fallar, como 3 o 5%. Deja vacío lo que no quieras usar.',
    win: 'Gana a esta distancia',
    hot: 'Caliente hasta',
    warm: 'Tibio hasta',
    between: (from, to) => `Debe estar entre ${from} y ${to}.`,
    biggerThan: (field) => `Debe ser mayor que «${field}».`,
  },
  puzzle: {
    title: 'Un reto para ti',
    intro: '¿Puedes encontrar la respuesta?',
    makeYourOwn: 'Crea tu propio reto',
    damaged: 'Este enlace está cortado o cambiado. Pídelo otra vez y cópialo entero.',
    newer:
      'Este reto necesita una versión más nueva del juego. Cierra todas sus pestañas y abre el enlace otra vez.',
  },
})
