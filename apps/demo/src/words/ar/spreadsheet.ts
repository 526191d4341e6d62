import type { Format } from 'react-guess-game'
import type { Headings } from '../../quiz/spreadsheet/headings'
import type * as english from '../en/spreadsheet'

/** The headings that a spreadsheet's columns may have. The first of each is its name in the page. */
export const headings: Headings = {
  question: ['السؤال', 'سؤال', 'الأسئلة'],
  answer: ['الجواب', 'جواب', 'الإجابة', 'إجابة', 'الإجابة الصحيحة', 'الأجوبة', 'الحل'],
  lowest: ['أصغر عدد', 'الأصغر', 'الأدنى', 'الحد الأدنى'],
  highest: ['أكبر عدد', 'الأكبر', 'الأعلى', 'الأقصى', 'الحد الأعلى', 'الحد الأقصى'],
  unit: ['الوحدة', 'وحدة'],
  explanation: ['الشرح', 'شرح', 'التفسير', 'التوضيح'],
  picture: ['الصورة', 'صورة'],
}

export const totalNames = ['المجموع', 'الإجمالي', 'المجموع الكلي']

const SAVE = 'في برنامج الجداول، احفظه أو نزّله بصيغة «CSV UTF-8». أو انسخ الخلايا والصقها هنا.'

/** The words for taking questions from a spreadsheet, and for a quiz's results file. */
export const spreadsheetWords = (n: Format): ReturnType<typeof english.spreadsheetWords> => ({
  spreadsheet: {
    headings,
    paste: 'الصق خلايا من جدول',
    pasteNote:
      'في كل صف سؤال وجوابه. ومع العناوين يمكنك أن تضيف: أصغر عدد، أكبر عدد، الوحدة، الشرح، الصورة.',
    pickFile: 'اختر ملف CSV',
    problems: {
      workbook: `هذا مصنّف جداول، ولا يمكن قراءته هنا. ${SAVE}`,
      'wrong-file': `هذا ليس ملف CSV. ${SAVE}`,
      'not-utf8': `لا يمكن قراءة بعض حروفه. ${SAVE}`,
      'too-large': `هذا كبير جدًا. انسخ ${n(50)} صفًا على الأكثر، والصقها هنا.`,
      unreadable: 'تعذّر فتح الملف. اختره مرة أخرى.',
      empty: 'ليس فيه أي سؤال.',
    },
    openQuote: (row) =>
      `في الصف ${n(row)} علامة تنصيص (") لم تُغلق في آخر خليتها. أغلقها أو احذفها.`,
    tooMany: (count, most) =>
      `عدد الصفوف ${n(count)}، والحد الأقصى ${n(most)}. الصق الصفوف التي تريدها فقط.`,
    unknownHeadings: 'اختر عمود الأسئلة وعمود الأجوبة.',
    pickColumns: 'اختر الأعمدة',
    hasHeadings: (row) => `الصف ${n(row)} فيه العناوين`,
    column: (number, top) => (top ? `${n(number)}: ${top}` : n(number)),
    noColumn: 'لا شيء',
    unused: (columns) => `أعمدة لم تُستخدم: ${columns.join('؛ ')}`,
    decimalMark: 'بعض الأعداد يُقرأ بطريقتين. ما العلامة التي تسبق الكسر العشري؟',
    point: 'نقطة، مثل 2.5',
    comma: 'فاصلة، مثل 2,5',
    preview: 'كيف قُرئ كل صف',
    found: (count) => `عدد الأسئلة: ${n(count)}.`,
    rowsLeftOut: (rows) => `الصفوف المتروكة: ${rows.map((row) => n(row)).join('، ')}.`,
    row: (row) => `الصف ${n(row)}`,
    leftOut: (row) => `تُرك الصف ${n(row)}`,
    later: 'يُعطى لاحقًا',
    readAs: 'قُرئ على أنه',
    needsBounds: 'ستُسأل بعد ذلك عن أدنى تخمين وأعلاه.',
    fixes: {
      'not-a-number': `اكتب عددًا واحدًا، مثل ${n(300)} أو ${n(2.5)} كغم.`,
      'too-many-decimals': `قرّبه إلى ${n(3)} منازل عشرية أو أقل.`,
      'too-big': `أرقامه كثيرة جدًا. استخدم وحدة أكبر، مثل ${n(8.2)} مليار.`,
      'no-question': 'ليس فيه سؤال. اكتب سؤالًا.',
      'not-a-question': 'يبدو أنه عنوان أو ملاحظة أو مجموع. إن كان سؤالًا فأضف علامة استفهام.',
      'long-question': `اختصره إلى ${n(200)} حرف.`,
      'long-explanation': `اختصره إلى ${n(1000)} حرف.`,
      'not-a-unit': `اكتب وحدة من ${n(20)} حرفًا على الأكثر، مثل كغم أو قطعة.`,
      'other-unit': 'استخدم الوحدة نفسها في الصف كله.',
      'not-a-picture': 'اكتب رابطًا للصورة يبدأ بـ https، أو اترك الخلية فارغة.',
      'bounds-reversed': 'يجب أن يكون أكبر عدد فوق أصغر عدد.',
      'outside-bounds': 'يجب أن يكون الجواب بين أصغر عدد وأكبر عدد.',
      'split-cell': 'خلاياه أكثر من اللازم. ضع علامتي تنصيص (") حول الخلية التي فيها فاصلة.',
    },
    use: (count) => (count === 1 ? 'استخدم هذا السؤال' : `استخدم هذه الأسئلة (${n(count)})`),
  },
  quizResults: {
    place: 'المركز',
    name: 'الاسم',
    repeated: 'رد مكرر',
    guess: (number, question) => `التخمين ${n(number)}: ${question}`,
    distance: (number) => `الفرق ${n(number)}`,
    points: (number) => `النقاط ${n(number)}`,
    slip: (number) => `على ورقة ${n(number)}`,
    total: 'المجموع',
    yes: 'نعم',
  },
})
