import type { Format } from 'react-guess-game'
import type * as english from '../en/online'

/** The words of the games that need a server. */
export const onlineWords = (n: Format): ReturnType<typeof english.onlineWords> => ({
  online: {
    needsServer:
      'تحتاج هذه اللعبة إلى خادم، ولا يمكن الوصول إلى أي خادم. ربما انقطع اتصالك، أو ليس لهذا الموقع خادم.',
    oneDevice: 'العب على جهاز واحد',
    notOpened: 'تعذّر فتح الغرفة. تحقّق من اتصالك وحاول مرة أخرى.',
    tooFrequent: 'محاولات كثيرة جدًا. انتظر دقيقة.',
    recentRooms: 'عُد إلى غرفة',
    room: (code) => `الغرفة ${code}`,
  },
  friend: {
    title: 'بارِز صديقًا',
    about: 'أرسل رابطًا، والعبا على هاتفين.',
    intro: 'يخفي كل منكما رقمًا على هاتفه. من يجد رقم الآخر أولًا؟',
    open: 'أنشئ رابطًا لترسله',
  },
  join: {
    title: 'ادخل غرفة',
    about: 'معك رمز؟ اكتبه هنا.',
    intro: 'اكتب الرمز الذي أعطاك إياه معلّمك أو صديقك.',
    code: 'رمز الغرفة',
    go: 'اذهب إلى الغرفة',
    noCode: 'اكتب الرمز. فيه أرقام وحروف إنجليزية.',
  },
  classRoom: {
    title: 'العب مع صف',
    about: 'الجميع يخمّن، وأنت ترى تقدّمهم.',
    intro: 'اصنع لغزًا. يدخل طلابك برمز، وتعرض هذه الشاشة تقدّمهم.',
    open: 'افتح الغرفة',
    startNew: 'ابدأ هذا اللغز',
    saveCorrection: 'احفظ',
    cancel: 'إلغاء',
    needsAnswer: 'اكتب الجواب، أو دع اللعبة تختاره.',
    letGamePick: 'دع اللعبة تختار',
    download: 'نزّل النتائج',
    won: 'وجده',
    lost: 'لم يجده',
    columns: {
      round: 'الجولة',
      question: 'السؤال',
      name: 'الاسم',
      result: 'النتيجة',
      guesses: 'التخمينات',
      answer: 'الجواب',
      place: 'المركز',
      distance: 'الفرق',
      guess: (number) => `التخمين ${n(number)}`,
    },
  },
})
