import type { Format } from 'react-guess-game'
import type { Headings } from '../../quiz/spreadsheet/headings'
import type * as english from '../en/spreadsheet'

/** The headings that a spreadsheet's columns may have. The first of each is its name in the page. */
export const headings: Headings = {
  question: ['Pregunta', 'Preguntas', 'Enunciado'],
  answer: ['Respuesta', 'Respuestas', 'Respuesta correcta', 'Solución'],
  lowest: ['Mínimo', 'Mínima', 'Más bajo', 'Menor'],
  highest: ['Máximo', 'Máxima', 'Más alto', 'Mayor'],
  unit: ['Unidad', 'Unidades'],
  explanation: ['Explicación', 'Explicaciones'],
  picture: ['Imagen', 'Imágenes', 'Foto'],
}

export const totalNames = ['Total', 'Totales', 'Total general', 'Suma']

const SAVE =
  'En tu hoja de cálculo, guárdalo o descárgalo como «CSV UTF-8». O copia las celdas y pégalas aquí.'

/** The words for taking questions from a spreadsheet, and for a quiz's results file. */
export const spreadsheetWords = (n: Format): ReturnType<typeof english.spreadsheetWords> => ({
  spreadsheet: {
    headings,
    paste: 'Pega celdas de una hoja de cálculo',
    pasteNote:
      'Una pregunta y su respuesta en cada fila. Con encabezados, puedes añadir Mínimo, Máximo, Unidad, Explicación e Imagen.',
    pickFile: 'Elegir un archivo CSV',
    problems: {
      workbook: `Es un libro de hojas de cálculo, y aquí no se puede leer. ${SAVE}`,
      'wrong-file': `No es un archivo CSV. ${SAVE}`,
      'not-utf8': `Algunas de sus letras no se pueden leer. ${SAVE}`,
      'too-large': 'Es demasiado grande. Copia hasta 50 filas y pégalas aquí.',
      unreadable: 'No se pudo abrir el archivo. Elígelo otra vez.',
      empty: 'No tiene ninguna pregunta.',
    },
    openQuote: (row) =>
      `La fila ${n(row)} tiene unas comillas (") que no se cierran al final de su celda. Ciérralas o quítalas.`,
    tooMany: (count, most) =>
      `Hay ${n(count)} filas, y solo caben ${n(most)}. Pega solo las filas que quieras.`,
    unknownHeadings: 'Elige las columnas que tienen las preguntas y las respuestas.',
    pickColumns: 'Elegir las columnas',
    hasHeadings: (row) => `La fila ${n(row)} tiene los encabezados`,
    column: (number, top) => (top ? `${n(number)}: ${top}` : n(number)),
    noColumn: 'Ninguna',
    unused: (columns) => `Columnas sin usar: ${columns.join('; ')}`,
    decimalMark: 'Algunos números se pueden leer de dos maneras. ¿Qué va antes de los decimales?',
    point: 'Un punto, como en 2.5',
    comma: 'Una coma, como en 2,5',
    preview: 'Cómo se leyó cada fila',
    found: (count) => `Hay ${n(count)} pregunta${count === 1 ? '' : 's'}.`,
    rowsLeftOut: (rows) =>
      `${rows.length === 1 ? 'Queda fuera la fila' : 'Quedan fuera las filas'} ${rows.map((row) => n(row)).join(', ')}.`,
    row: (row) => `Fila ${n(row)}`,
    leftOut: (row) => `La fila ${n(row)} queda fuera`,
    later: 'Se dará después',
    readAs: 'se leyó como',
    needsBounds: 'Después te pediremos el mínimo y el máximo.',
    fixes: {
      'not-a-number': 'Escribe un solo número, como 300 o 2,5 kg.',
      'too-many-decimals': 'Redondéalo a 3 decimales o menos.',
      'too-big': 'Tiene demasiadas cifras. Usa una unidad mayor, como 8200 millones.',
      'no-question': 'No tiene pregunta. Escribe una.',
      'not-a-question':
        'Parece un título, una nota o un total. Si es una pregunta, ponle signos de interrogación.',
      'long-question': 'Acórtala a 200 caracteres.',
      'long-explanation': 'Acórtala a 1000 caracteres.',
      'not-a-unit': 'Escribe una unidad de hasta 20 letras, como kg o caramelos.',
      'other-unit': 'Usa la misma unidad en toda la fila.',
      'not-a-picture':
        'Pon la dirección de la imagen, que empieza por https://, o deja la celda vacía.',
      'bounds-reversed': 'El máximo debe ser mayor que el mínimo.',
      'outside-bounds': 'La respuesta debe estar entre el mínimo y el máximo.',
      'split-cell': 'Tiene demasiadas celdas. Pon entre comillas (") la celda que lleve una coma.',
    },
    use: (count) => (count === 1 ? 'Usar esta pregunta' : `Usar estas ${n(count)} preguntas`),
  },
  quizResults: {
    place: 'Puesto',
    name: 'Nombre',
    repeated: 'Dato repetido',
    guess: (number, question) => `Intento ${n(number)}: ${question}`,
    distance: (number) => `Distancia ${n(number)}`,
    points: (number) => `Puntos ${n(number)}`,
    slip: (number) => `En papel ${n(number)}`,
    total: 'Total',
    yes: 'Sí',
  },
})
