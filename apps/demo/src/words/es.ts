import type { Format } from 'react-guess-game'
import type { SiteWords } from './en'

export { es as labels } from 'react-guess-game/locales'

const tries = (count: number, n: Format): string => `${n(count)} intento${count === 1 ? '' : 's'}`

export const site = (n: Format): SiteWords => ({
  name: 'Adivina el número',
  back: 'Atrás',
  language: 'Idioma',
  range: ({ min, max }) => `${n(min)} a ${n(max)}`,
  rules: ({ min, max, maxGuesses }) =>
    `Encuentra el número del ${n(min)} al ${n(max)} ${
      maxGuesses === null ? 'con el menor número de intentos' : `en ${tries(maxGuesses, n)}`
    }.`,
  menu: {
    title: 'Más juegos',
    intro:
      'Cada juego esconde un número. Tras cada intento sabes si fue demasiado bajo o demasiado alto.',
  },
  play: {
    assist: 'Mostrar pistas',
    predict: 'Predice tu resultado',
    giveUp: 'Rendirse',
    anotherGame: 'Jugar a otro juego',
    newRecord: '¡Es un nuevo récord!',
    notSaved: 'No se pudo guardar esta partida. Exporta tus récords antes de salir.',
    record: (best) => (best === null ? 'Aún sin récord' : `Récord: ${tries(best, n)}`),
  },
  classic: { title: 'Clásico', about: `Del ${n(1)} al ${n(100)}, en diez intentos.` },
  levels: {
    title: 'Niveles',
    about: 'Cinco rangos, hasta un millón.',
    intro: 'Elige un rango. No hay límite de intentos, así que ve a por el récord.',
    quit: 'Salir al menú',
    names: {
      easy: 'Fácil',
      medium: 'Medio',
      hard: 'Difícil',
      difficult: 'Muy difícil',
      impossible: 'Imposible',
    },
  },
  custom: {
    title: 'Tu propio rango',
    about: 'Tú eliges los números y los intentos.',
    intro: 'Elige dónde puede esconderse el número y cuántos intentos tienes.',
    change: 'Cambiar las reglas',
    leave: 'Salir',
  },
  duel: {
    equalTurns: 'Mismos turnos: quien juega después tiene un último intento',
    start: 'Empezar',
    change: 'Cambiar los ajustes',
    leave: '¿Salir de este duelo? Se perderá.',
  },
  computer: {
    title: 'Contra la máquina',
    about: 'Encuentra su número antes de que encuentre el tuyo.',
    intro: `Esconde un número del ${n(1)} al ${n(1e6)} y juega por turnos. Gana quien encuentre antes el del otro.`,
    skill: 'Habilidad de la máquina',
    skills: { casual: 'Relajada', midpoint: 'Punto medio', perfect: 'Perfecta' },
    skillNotes: {
      casual: 'Prueba cualquier número que quede.',
      midpoint: 'Siempre prueba el del medio.',
      perfect: 'Siempre un intento perfecto, y nunca predecible.',
    },
    player: 'Jugador',
    computer: 'Máquina',
  },
  twoPlayers: {
    title: 'Dos jugadores',
    about: 'Por turnos en un solo dispositivo.',
    intro:
      'Cada uno esconde un número sin que el otro mire. Gana quien encuentre antes el del otro.',
    player: (number) => `Jugador ${n(number)}`,
    name: 'Nombre',
    sameNames: 'Elige dos nombres distintos.',
    longName: (most) => `Usa ${n(most)} caracteres como mucho.`,
  },
  mindReader: {
    title: 'Lector de mentes',
    about: 'Piensa un número y la máquina lo encuentra.',
    range: 'Rango',
  },
  hotAndCold: {
    title: 'Frío y caliente',
    about: 'Toca un número y descubre si estás cerca.',
  },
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
  daily: {
    title: 'Reto del día',
    about: 'Un número al día, el mismo para todos.',
    intro: (date) => `Todos tienen el mismo número el ${date}.`,
    streak: (days) => `Racha: ${n(days)} día${days === 1 ? '' : 's'}`,
    today: 'Jugar el reto de hoy',
    unfinished: 'Terminar el reto de ayer',
    result: 'Tu resultado, para compartir',
    withHints: 'Con pistas',
    badDate: 'La fecha de este enlace no existe. Debe ser como 2026-12-25.',
  },
  shared: {
    title: 'Partida compartida',
    intro: 'Todos los que tienen este enlace buscan el mismo número.',
    missing: (name) => `A este enlace le falta «${name}».`,
    twice: (name) => `Este enlace da «${name}» dos veces.`,
    badNumber: (name, { min, max }) =>
      `En este enlace, «${name}» debe ser un número entero del ${n(min)} al ${n(max)}.`,
    longSeed: (most) => `En este enlace, «seed» debe tener ${n(most)} caracteres como mucho.`,
  },
  share: {
    challenge: 'Compartir con alguien o con una clase',
    newGame:
      'Una partida nueva con estas reglas. Todos los que abran el enlace tendrán el mismo número.',
    link: 'Enlace',
    open: 'Jugarla tú',
    qr: 'Código QR del enlace',
    share: 'Compartir',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyByHand: 'El texto está seleccionado. Cópialo desde ahí.',
  },
  records: {
    title: 'Récords',
    about: 'Tus mejores partidas, guardadas en este navegador.',
    intro: 'Se guardan en este navegador. Ganar con pistas no cuenta para el récord de intentos.',
    play: 'Jugar una partida',
    export: 'Exportar a un archivo',
    import: 'Importar de un archivo',
    imported: (count) =>
      count
        ? `${count === 1 ? 'Se añadió' : 'Se añadieron'} ${n(count)} partida${count === 1 ? '' : 's'}.`
        : 'Ese archivo no tiene partidas nuevas.',
    importErrors: {
      unreadable: 'Ese archivo está dañado o no es de récords. No se cambió nada.',
      'newer-version': 'Ese archivo es de una versión más nueva del juego. No se cambió nada.',
      'too-large': 'Ese archivo pasa de 10 MB o no cabe en el espacio libre. No se cambió nada.',
    },
  },
  deadEnd: {
    title: 'Aquí no hay juego',
    noPage: 'Esta dirección no es ninguna página del juego.',
    notLoaded: 'No se pudo cargar esta página. Revisa tu conexión y recarga.',
    play: 'Jugar al clásico',
  },
})
