import type { Format } from 'react-guess-game'
import type { SiteWords } from './en'

export { ar as labels } from 'react-guess-game/locales'

const plurals = new Intl.PluralRules('ar')

/** A noun's forms by plural category. `#` stands for the count. */
const noun =
  (forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) =>
  (count: number, n: Format): string =>
    (forms[plurals.select(count)] ?? forms.other).replace('#', n(count))

const tries = noun({ one: 'محاولة واحدة', two: 'محاولتين', few: '# محاولات', other: '# محاولة' })
const games = noun({ one: 'لعبة واحدة', two: 'لعبتان', few: '# ألعاب', other: '# لعبة' })
const days = noun({ one: 'يوم واحد', two: 'يومان', few: '# أيام', many: '# يومًا', other: '# يوم' })

export const site = (n: Format): SiteWords => ({
  name: 'خمّن العدد',
  back: 'رجوع',
  language: 'اللغة',
  range: ({ min, max }) => `من ${n(min)} إلى ${n(max)}`,
  rules: ({ min, max, maxGuesses }) =>
    `اعثر على العدد من ${n(min)} إلى ${n(max)} في ${
      maxGuesses === null ? 'أقل عدد من المحاولات' : tries(maxGuesses, n)
    }.`,
  menu: {
    title: 'ألعاب أخرى',
    intro: 'كل لعبة تخفي عددًا. بعد كل تخمين تعرف هل كان أصغر من المطلوب أم أكبر.',
  },
  play: {
    assist: 'إظهار التلميحات',
    predict: 'توقّع نتيجتك',
    giveUp: 'استسلام',
    anotherGame: 'العب لعبة أخرى',
    newRecord: 'هذا رقم قياسي جديد!',
    notSaved: 'تعذّر حفظ هذه اللعبة. صدّر نتائجك قبل المغادرة.',
    record: (best) => (best === null ? 'لا رقم قياسي بعد' : `أفضل فوز: في ${tries(best, n)}`),
  },
  classic: { title: 'اللعبة الأصلية', about: `من ${n(1)} إلى ${n(100)}، في عشر محاولات.` },
  levels: {
    title: 'المستويات',
    about: 'خمسة نطاقات، حتى المليون.',
    intro: 'اختر نطاقًا. لا حد للمحاولات، فالعب من أجل الرقم القياسي.',
    quit: 'الخروج إلى القائمة',
    names: {
      easy: 'سهل',
      medium: 'متوسط',
      hard: 'صعب',
      difficult: 'صعب جدًا',
      impossible: 'مستحيل',
    },
  },
  custom: {
    title: 'نطاقك الخاص',
    about: 'أنت تختار الأعداد والمحاولات.',
    intro: 'اختر أين يمكن أن يختبئ العدد، وكم محاولة لديك.',
    change: 'تغيير القواعد',
    leave: 'خروج',
  },
  duel: {
    equalTurns: 'أدوار متساوية: لمن يلعب ثانيًا محاولة أخيرة',
    start: 'ابدأ',
    change: 'تغيير الإعدادات',
    leave: 'هل تريد مغادرة هذه المباراة؟ لن تُحفظ.',
  },
  computer: {
    title: 'ضد الحاسوب',
    about: 'اعثر على عدده قبل أن يعثر على عددك.',
    intro: `أخفِ عددًا من ${n(1)} إلى ${n(1e6)} ثم العبا بالدور. يفوز من يعثر أولًا على عدد الآخر.`,
    skill: 'مهارة الحاسوب',
    skills: { casual: 'هاوٍ', midpoint: 'المنتصف', perfect: 'مثالي' },
    skillNotes: {
      casual: 'يخمّن أي عدد مما بقي.',
      midpoint: 'يخمّن المنتصف دائمًا.',
      perfect: 'تخميناته هي الأفضل دائمًا، ولا يمكن توقعها.',
    },
    player: 'اللاعب',
    computer: 'الحاسوب',
  },
  twoPlayers: {
    title: 'لاعبان',
    about: 'بالدور على جهاز واحد.',
    intro: 'يخفي كل منكما عددًا دون أن يراه الآخر. يفوز من يعثر أولًا على عدد الآخر.',
    player: (number) => `اللاعب ${n(number)}`,
    name: 'الاسم',
    sameNames: 'اختر اسمين مختلفين.',
    longName: (most) => `أقصى عدد للحروف هو ${n(most)}.`,
  },
  mindReader: {
    title: 'قارئ الأفكار',
    about: 'فكّر في عدد، وسيعثر عليه الحاسوب.',
    range: 'النطاق',
  },
  hotAndCold: {
    title: 'ساخن وبارد',
    about: 'المس عددًا لتعرف كم أنت قريب.',
  },
  make: {
    title: 'اصنع لغزًا',
    about: 'اطرح سؤالك وشاركه.',
    intro: 'اطرح سؤالًا جوابه عدد.',
    preview: 'جرّبه',
    share: 'شاركه',
    needsAnswer: 'اكتب الجواب وسيظهر رابطك هنا.',
    fix: (field) => `صحّح «${field}» أولًا.`,
    html: 'شيفرة HTML، للصقها في موقعك',
    react: 'شيفرة React، للمبرمجين',
    codeShowsAnswer: 'من يقرأ هذه الشيفرة يستطيع أن يرى الجواب.',
  },
  puzzleForm: {
    question: 'السؤال',
    questionNote: 'مثلًا: كم قطعة حلوى في الوعاء؟',
    longQuestion: 'هذا السؤال طويل جدًا. اجعله أقصر.',
    kind: 'ماذا يخمّن اللاعبون؟',
    kinds: { number: 'عدد', price: 'سعر', measure: 'قياس', year: 'سنة' },
    currency: 'العملة',
    unit: 'الوحدة',
    decimals: 'يُكتب مثل',
    min: 'أصغر عدد',
    max: 'أكبر عدد',
    secret: 'الجواب',
    noAnswer: 'اكتب الجواب.',
    optionalAnswer: 'اتركه فارغًا لتختاره اللعبة.',
    maxGuesses: 'المحاولات',
    guessesNote: 'اتركها فارغة لتكون بلا حد.',
    closeness: 'هل يكفي الاقتراب؟',
    closenessNote: 'حدّد كم يمكن أن يبعد التخمين، مثل 3 أو 5%. اترك ما لا تريده فارغًا.',
    win: 'مسافة الفوز',
    hot: 'مسافة الساخن',
    warm: 'مسافة الدافئ',
    between: (from, to) => `يجب أن يكون من ${from} إلى ${to}.`,
    biggerThan: (field) => `يجب أن يكون أكبر من «${field}».`,
  },
  puzzle: {
    title: 'لغز لك',
    intro: 'هل تستطيع إيجاد الجواب؟',
    makeYourOwn: 'اصنع لغزك الخاص',
    damaged: 'هذا الرابط ناقص أو تغيّر. اطلبه مرة أخرى وانسخه كاملًا.',
    newer: 'يحتاج هذا اللغز إلى إصدار أحدث من اللعبة. أغلق كل صفحاتها ثم افتح الرابط من جديد.',
  },
  daily: {
    title: 'لغز اليوم',
    about: 'عدد واحد كل يوم، هو نفسه للجميع.',
    intro: (date) => `للجميع العدد نفسه في ${date}.`,
    streak: (count) => `السلسلة: ${days(count, n)}`,
    today: 'العب لغز اليوم',
    unfinished: 'أكمل لغز الأمس',
    result: 'نتيجتك للمشاركة',
    withHints: 'مع التلميحات',
    badDate: 'التاريخ في هذا الرابط غير صحيح. يجب أن يكون مثل \u20662026-12-25\u2069.',
  },
  shared: {
    title: 'لعبة مشتركة',
    intro: 'لكل من لديه هذا الرابط العدد نفسه.',
    missing: (name) => `ينقص هذا الرابط «${name}».`,
    twice: (name) => `هذا الرابط يذكر «${name}» مرتين.`,
    badNumber: (name, { min, max }) =>
      `في هذا الرابط، يجب أن يكون «${name}» عددًا صحيحًا من ${n(min)} إلى ${n(max)}.`,
    longSeed: (most) => `في هذا الرابط، أقصى عدد لحروف «seed» هو ${n(most)}.`,
  },
  share: {
    challenge: 'شارك مع صديق أو صف دراسي',
    newGame: 'لعبة جديدة بهذه القواعد. كل من يفتح الرابط يحصل على العدد نفسه.',
    link: 'الرابط',
    open: 'العبها بنفسك',
    qr: 'رمز QR للرابط',
    share: 'مشاركة',
    copy: 'نسخ',
    copied: 'تم النسخ.',
    copyByHand: 'النص محدد. انسخه من هناك.',
  },
  records: {
    title: 'الأرقام القياسية',
    about: 'أفضل ألعابك، محفوظة في هذا المتصفح.',
    intro: 'تُحفظ في هذا المتصفح. الفوز مع التلميحات لا يُحسب في أقل المحاولات.',
    play: 'العب لعبة',
    export: 'تصدير إلى ملف',
    import: 'استيراد من ملف',
    imported: (count) => (count ? `أُضيفت ${games(count, n)}.` : 'لا ألعاب جديدة في هذا الملف.'),
    importErrors: {
      unreadable: 'هذا الملف تالف أو ليس ملف نتائج. لم يتغير شيء.',
      'newer-version': 'هذا الملف من إصدار أحدث من اللعبة. لم يتغير شيء.',
      'too-large': 'هذا الملف أكبر من 10 ميغابايت أو من المساحة المتبقية. لم يتغير شيء.',
    },
  },
  deadEnd: {
    title: 'لا لعبة هنا',
    noPage: 'هذا العنوان ليس من صفحات اللعبة.',
    notLoaded: 'تعذّر تحميل هذه الصفحة. تحقق من اتصالك ثم أعد التحميل.',
    play: 'العب اللعبة الأصلية',
  },
})
