import type { Format } from 'react-guess-game'
import type * as english from '../en/online'

/** The words of the games that need a server. */
export const onlineWords = (n: Format): ReturnType<typeof english.onlineWords> => ({
  online: {
    needsServer:
      'Este juego necesita un servidor, y ninguno responde. Puede que no tengas conexión, o que este sitio no tenga servidor.',
    oneDevice: 'Jugar en un solo dispositivo',
    notOpened: 'No se pudo abrir la sala. Revisa tu conexión e inténtalo otra vez.',
    tooFrequent: 'Demasiados intentos. Espera un minuto.',
    recentRooms: 'Volver a una sala',
    room: (code) => `Sala ${code}`,
  },
  friend: {
    title: 'Duelo a distancia',
    about: 'Envía un enlace y juega en dos teléfonos.',
    intro: 'Cada uno esconde un número en su teléfono. ¿Quién encuentra antes el del otro?',
    open: 'Crear un enlace para enviar',
  },
  join: {
    title: 'Entrar en una sala',
    about: '¿Tienes un código? Escríbelo aquí.',
    intro: 'Escribe el código que te han dado.',
    code: 'Código de la sala',
    go: 'Ir a la sala',
    noCode: 'Escribe el código. Tiene cifras y letras de la A a la Z.',
  },
  classRoom: {
    title: 'Jugar con una clase',
    about: 'Todos adivinan, y tú ves cómo les va.',
    intro: 'Crea un reto. Tu clase entra con un código, y esta pantalla muestra cómo le va.',
    open: 'Abrir la sala',
    startNew: 'Empezar este reto',
    saveCorrection: 'Guardar',
    cancel: 'Cancelar',
    needsAnswer: 'Escribe la respuesta o deja que el juego elija una.',
    letGamePick: 'Que elija el juego',
    download: 'Descargar los resultados',
    won: 'Acertó',
    lost: 'No acertó',
    columns: {
      round: 'Partida',
      question: 'Pregunta',
      name: 'Nombre',
      result: 'Resultado',
      guesses: 'Intentos',
      answer: 'Respuesta',
      place: 'Puesto',
      distance: 'Distancia',
      guess: (number) => `Intento ${n(number)}`,
    },
  },
})
