import type { Format, NumberRange, Rules } from 'react-guess-game'

export { en as labels } from 'react-guess-game/locales'

const guesses = (count: number, n: Format): string => `${n(count)} guess${count === 1 ? '' : 'es'}`

/** Every word of the site that is not the library's. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- SiteWords is read from it
export const site = (n: Format) => ({
  name: 'Guess the number',
  back: 'Back',
  language: 'Language',
  range: ({ min, max }: NumberRange) => `${n(min)} to ${n(max)}`,
  rules: ({ min, max, maxGuesses }: Rules) =>
    `Find the number from ${n(min)} to ${n(max)}${
      maxGuesses === null ? ', in as few guesses as you can' : ` in ${guesses(maxGuesses, n)}`
    }.`,
  menu: {
    title: 'More games',
    intro: 'Every game hides a number. After each guess you learn if it was too low or too high.',
  },
  play: {
    assist: 'Show hints',
    predict: 'Predict your score',
    giveUp: 'Give up',
    anotherGame: 'Play another game',
    newRecord: 'That is a new record!',
    notSaved: 'This game could not be saved. Export your records before you leave.',
    record: (best: number | null) =>
      best === null ? 'No record yet' : `Record: ${guesses(best, n)}`,
  },
  classic: { title: 'Classic', about: 'From 1 to 100, in ten guesses.' },
  levels: {
    title: 'Levels',
    about: 'Five ranges, up to a million.',
    intro: 'Pick a range. There is no guess limit, so play for the record.',
    quit: 'Quit to the menu',
    names: {
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
      difficult: 'Difficult',
      impossible: 'Impossible',
    },
  },
  custom: {
    title: 'Your own range',
    about: 'You choose the numbers and the guesses.',
    intro: 'Choose where the number may hide, and how many guesses you get.',
    change: 'Change the rules',
    leave: 'Leave',
  },
  duel: {
    equalTurns: 'Equal turns: whoever moves second gets a last reply',
    start: 'Start',
    change: 'Change the settings',
    leave: 'Leave this duel? It will be lost.',
  },
  computer: {
    title: 'Against the computer',
    about: 'Find its number before it finds yours.',
    intro:
      'Hide a number from 1 to 1,000,000, then take turns. The first to find the other’s number wins.',
    skill: 'The computer’s skill',
    skills: { casual: 'Casual', midpoint: 'Midpoint', perfect: 'Perfect' },
    skillNotes: {
      casual: 'Guesses any number that is left.',
      midpoint: 'Always guesses the middle.',
      perfect: 'Always a best guess, and never predictable.',
    },
    player: 'Player',
    computer: 'Computer',
  },
  twoPlayers: {
    title: 'Two players',
    about: 'Take turns at one device.',
    intro:
      'Each of you hides a number while the other looks away. The first to find the other’s number wins.',
    player: (number: number) => `Player ${n(number)}`,
    name: 'Name',
    sameNames: 'Choose two different names.',
    longName: (most: number) => `Use at most ${n(most)} characters.`,
  },
  mindReader: {
    title: 'Mind reader',
    about: 'Think of a number, and the computer finds it.',
    range: 'Range',
  },
  hotAndCold: {
    title: 'Hot and cold',
    about: 'Tap a number, and learn how near you are.',
  },
  make: {
    title: 'Make a puzzle',
    about: 'Ask your own question, and share it.',
    intro: 'Ask a question that has a number for its answer.',
    preview: 'Try it',
    share: 'Share it',
    needsAnswer: 'Type the answer, and your link will be here.',
    fix: (field: string) => `First fix “${field}”.`,
    html: 'HTML, to paste into your website',
    react: 'React, for a programmer',
    codeShowsAnswer: 'Anyone who reads this code can see the answer.',
  },
  puzzleForm: {
    question: 'Question',
    questionNote: 'Like this: How many sweets are in the jar?',
    longQuestion: 'That question is too long. Make it shorter.',
    kind: 'What do people guess?',
    kinds: { number: 'A number', price: 'A price', measure: 'A measure', year: 'A year' },
    currency: 'Money',
    unit: 'Unit',
    decimals: 'Written like',
    min: 'Lowest',
    max: 'Highest',
    secret: 'Answer',
    noAnswer: 'Type the answer.',
    optionalAnswer: 'Leave it empty, and the game picks one.',
    maxGuesses: 'Guesses',
    guessesNote: 'Empty means no limit.',
    closeness: 'Does close count?',
    closenessNote: 'Say how far off a guess may be, like 3 or 5%. Leave a box empty to skip it.',
    win: 'Wins within',
    hot: 'Hot within',
    warm: 'Warm within',
    between: (from: string, to: string) => `This must be from ${from} to ${to}.`,
    biggerThan: (field: string) => `This must be more than “${field}”.`,
  },
  puzzle: {
    title: 'A puzzle for you',
    intro: 'Can you find the answer?',
    makeYourOwn: 'Make your own puzzle',
    damaged: 'This link was cut short or changed. Ask for it again, and copy all of it.',
    newer:
      'This puzzle needs a newer version of the game. Close all its tabs, then open the link again.',
  },
  daily: {
    title: 'Daily puzzle',
    about: 'One number a day, the same for everyone.',
    intro: (date: string) => `Everyone has the same number on ${date}.`,
    streak: (days: number) => `Streak: ${n(days)} day${days === 1 ? '' : 's'}`,
    today: 'Play today’s puzzle',
    unfinished: 'Finish yesterday’s puzzle',
    result: 'Your result, to share',
    withHints: 'With hints',
    badDate: 'The date in this link is not a real one. It should look like 2026-12-25.',
  },
  shared: {
    title: 'Shared game',
    intro: 'Everyone with this link has the same number.',
    missing: (name: string) => `This link has no “${name}”.`,
    twice: (name: string) => `This link gives “${name}” twice.`,
    badNumber: (name: string, { min, max }: NumberRange) =>
      `In this link, “${name}” must be a whole number from ${n(min)} to ${n(max)}.`,
    longSeed: (most: number) => `In this link, “seed” must have at most ${n(most)} characters.`,
  },
  share: {
    challenge: 'Share with a friend or a class',
    newGame: 'A new game with these rules. Everyone who opens the link gets the same number.',
    link: 'Link',
    open: 'Play it yourself',
    qr: 'QR code of the link',
    share: 'Share',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'The text is selected. Copy it from there.',
  },
  records: {
    title: 'Records',
    about: 'Your best games, kept in this browser.',
    intro: 'They are kept in this browser. A win with hints does not count for the fewest guesses.',
    play: 'Play a game',
    export: 'Export to a file',
    import: 'Import from a file',
    imported: (count: number) =>
      count ? `Added ${n(count)} game${count === 1 ? '' : 's'}.` : 'That file has no new games.',
    importErrors: {
      unreadable: 'That file is damaged, or is not a records file. Nothing was changed.',
      'newer-version': 'That file is from a newer version of the game. Nothing was changed.',
      'too-large': 'That file is over 10 MB, or too large for the space left. Nothing was changed.',
    },
  },
  deadEnd: {
    title: 'No game here',
    noPage: 'This address is not one of the game’s pages.',
    notLoaded: 'This page could not be loaded. Check your connection, then reload.',
    play: 'Play the classic game',
  },
})

export type SiteWords = ReturnType<typeof site>
