import type { Format } from 'react-guess-game'
import type { Headings } from '../../quiz/spreadsheet/headings'
import type * as english from '../en/spreadsheet'
import { plural } from './counts'

/** The headings that a spreadsheet's columns may have. The first of each is its name in the page. */
export const headings: Headings = {
  question: ['Question', 'Questions', 'Énoncé'],
  answer: ['Réponse', 'Réponses', 'Bonne réponse', 'Solution'],
  lowest: ['Minimum', 'Mini', 'Plus petit', 'Plus bas'],
  highest: ['Maximum', 'Maxi', 'Plus grand', 'Plus haut'],
  unit: ['Unité', 'Unités'],
  explanation: ['Explication', 'Explications'],
  picture: ['Image', 'Images', 'Photo'],
}

export const totalNames = ['Total', 'Totaux', 'Total général', 'Somme']

const SAVE =
  'Dans ton tableur, enregistre-le ou télécharge-le en « CSV UTF-8 ». Ou copie les cellules, et colle-les ici.'

/** The words for taking questions from a spreadsheet, and for a quiz's results file. */
export const spreadsheetWords = (n: Format): ReturnType<typeof english.spreadsheetWords> => ({
  spreadsheet: {
    headings,
    paste: 'Colle les cellules d’un tableur',
    pasteNote:
      'Une question et sa réponse par ligne. Avec des en-têtes, tu peux ajouter Minimum, Maximum, Unité, Explication et Image.',
    pickFile: 'Choisir un fichier CSV',
    problems: {
      workbook: `C’est un classeur, qui ne peut pas être lu ici. ${SAVE}`,
      'wrong-file': `Ce n’est pas un fichier CSV. ${SAVE}`,
      'not-utf8': `Certaines de ses lettres sont illisibles. ${SAVE}`,
      'too-large': 'C’est trop grand pour un quiz. Copie jusqu’à 50 lignes, et colle-les ici.',
      unreadable: 'Le fichier n’a pas pu être ouvert. Choisis-le de nouveau.',
      empty: 'Il ne contient aucune question.',
    },
    openQuote: (row) =>
      `La ligne ${n(row)} a un guillemet (") qui n’est pas fermé à la fin de sa cellule. Ferme-le, ou enlève-le.`,
    tooMany: (count, most) =>
      `Il y a ${n(count)} lignes, et un quiz en prend ${n(most)}. Colle seulement celles que tu veux.`,
    unknownHeadings: 'Choisis les colonnes des questions et des réponses.',
    pickColumns: 'Choisir les colonnes',
    hasHeadings: (row) => `La ligne ${n(row)} contient les en-têtes`,
    column: (number, top) => (top ? `${n(number)} : ${top}` : n(number)),
    noColumn: 'Aucune',
    unused: (columns) => `Colonnes ignorées : ${columns.join(' ; ')}`,
    decimalMark: 'Certains nombres se lisent de deux façons. Qu’y a-t-il avant les décimales ?',
    point: 'Un point, comme dans 2.5',
    comma: 'Une virgule, comme dans 2,5',
    preview: 'Comment chaque ligne a été lue',
    found: (count) => `${n(count)} question${plural(count)} trouvée${plural(count)}.`,
    rowsLeftOut: (rows) =>
      `De côté : ligne${plural(rows.length)} ${rows.map((row) => n(row)).join(', ')}.`,
    row: (row) => `Ligne ${n(row)}`,
    leftOut: (row) => `La ligne ${n(row)} est mise de côté`,
    later: 'Donnée plus tard',
    readAs: 'a été lu comme',
    needsBounds: 'Ensuite, on te demandera le minimum et le maximum.',
    fixes: {
      'not-a-number': 'Écris un seul nombre, comme 300 ou 2,5 kg.',
      'too-many-decimals': 'Arrondis-le à 3 décimales ou moins.',
      'too-big': 'Il a trop de chiffres. Prends une unité plus grande, comme 8,2 milliards.',
      'no-question': 'Elle n’a pas de question. Écris-en une.',
      'not-a-question':
        'On dirait un titre, une note ou un total. Si c’est une question, mets un point d’interrogation.',
      'long-question': 'Raccourcis-la à 200 caractères.',
      'long-explanation': 'Raccourcis-la à 1 000 caractères.',
      'not-a-unit': 'Écris une unité de 20 lettres au plus, comme kg ou bonbons.',
      'other-unit': 'Utilise la même unité dans toute la ligne.',
      'not-a-picture':
        'Donne l’adresse de l’image, qui commence par https://, ou laisse la cellule vide.',
      'bounds-reversed': 'Le maximum doit être plus grand que le minimum.',
      'outside-bounds': 'La réponse doit être entre le minimum et le maximum.',
      'split-cell':
        'Elle a trop de cellules. Mets entre guillemets (") une cellule qui a une virgule.',
    },
    use: (count) =>
      count === 1 ? 'Utiliser cette question' : `Utiliser ces ${n(count)} questions`,
  },
  quizResults: {
    place: 'Rang',
    name: 'Nom',
    repeated: 'Donné aussi par un autre',
    guess: (number, question) => `Estimation ${n(number)} : ${question}`,
    distance: (number) => `Écart ${n(number)}`,
    points: (number) => `Points ${n(number)}`,
    slip: (number) => `Sur papier ${n(number)}`,
    total: 'Total',
    yes: 'Oui',
  },
})
